import { globSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { commandEnv, runCommand, scratchFolder, writeFiles } from "../support/process.ts";
import { pathsOf, reading, skillText } from "./support.ts";

const world = useDunlin();

const sync = (...args: string[]) =>
  runCommand(["skills", "sync", ...args], { env: commandEnv(world.admin) });
const names = async () => (await world.admin.get("/api/skills")).skills.map(({ name }) => name);

const folderOf = (files: Record<string, string>, root = scratchFolder()) => writeFiles(root, files);

test("the skills that Playwright publishes are stored, and the model reads them as they are on disk", async () => {
  const { admin, model } = world;
  const root = "node_modules/playwright-core/lib/tools/skills";
  const skills = globSync(`${root}/*/SKILL.md`).map((path) => basename(dirname(path)));
  expect(await sync(root)).toMatchObject({ code: 0, stderr: "" });
  expect(await names()).toEqual(skills.sort());

  await admin.ok("PUT", "/api/assistants/tester", { skills });
  const [path] = await pathsOf(admin, "playwright-cli");
  await admin.chat(reading("playwright-cli", path), { assistant: "tester" });
  expect(model.last().lastResults).toEqual([
    readFileSync(`${root}/playwright-cli/${path}`, "utf8"),
  ]);
  await admin.ok("DELETE", "/api/assistants/tester");
});

test("it makes the deployment match a folder, and prunes only when asked and nothing needs the skill", async () => {
  const { admin } = world;
  const root = folderOf({
    "a/SKILL.md": skillText("a"),
    "a/old.md": "Old",
    "a/.env": "KEY=1",
    "a/scripts/__pycache__/x.pyc": "",
    "b/SKILL.md": skillText("b"),
    "c/SKILL.md": skillText("c"),
    "drafts/notes.md": "No skill",
  });
  symlinkSync(join(root, "drafts/notes.md"), join(root, "a/outside.md"));
  symlinkSync(".", join(root, "a/circle"));
  const first = await sync(root, "--prune");
  expect(first.stdout).toMatch(
    /drafts: it has no SKILL.md.\na: added, 2 files\n.*circle.*\n.*outside.md/,
  );
  expect([await names(), await pathsOf(admin, "a")]).toEqual([["a", "b", "c"], ["old.md"]]);

  for (const path of ["a", "c"]) rmSync(join(root, path), { recursive: true });
  folderOf({ "a/SKILL.md": skillText("a"), "a/new.md": "New" }, root);
  expect((await sync(root)).stdout).toContain("a: updated, 2 files\nb: unchanged, 1 file\n");
  expect([await names(), await pathsOf(admin, "a")]).toEqual([["a", "b", "c"], ["new.md"]]);

  await admin.ok("PUT", "/api/assistants/user", { skills: ["c"] });
  expect((await sync(root, "--prune")).stderr).toContain("c cannot be pruned, because user");
  expect((await sync(join(root, "a"), "--prune")).stderr).toContain("is one skill");
  expect(await names()).toEqual(["a", "b", "c"]);
});

test("it names every bad skill, and sends none", async () => {
  const root = folderOf({
    "fine/SKILL.md": skillText("fine"),
    "large/SKILL.md": skillText("large"),
    "large/data.csv": "x".repeat(2 ** 20 + 1),
    "misnamed/SKILL.md": skillText("other"),
  });
  const before = await names();
  const { code, stdout, stderr } = await sync(root);
  expect(stdout).toMatch(/large: data.csv is larger than .*\n.*misnamed: name must be that of/);
  expect([code, stderr]).toEqual([
    1,
    "dunlin: 2 of 3 skills cannot be stored, so none was sent.\n",
  ]);
  expect(await names()).toEqual(before);
});
