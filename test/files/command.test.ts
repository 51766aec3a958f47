import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { callOf, PNG } from "../support/files.ts";
import { commandEnv, runCommand, scratchFolder, writeFiles } from "../support/process.ts";

const world = useDunlin();

const chat = (args: string[], input?: string) =>
  runCommand(["chat", ...args], { env: commandEnv(world.admin), input });

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = writeFiles(scratchFolder(), files);
  return (name = "") => join(folder, name);
}

test("--file sends files and standard input, and says which the model went without", async () => {
  const path = folderWith({ "a b.csv": "x,y", "shot.png": PNG });
  world.model.next({ status: 400, error: "This model does not support images" }, { text: "OK" });
  const files = ["--file", path("a b.csv"), "--file", path("shot.png"), "--file", "-"];
  const { code, stdout, stderr } = await chat(files, "piped");
  expect([code, stdout]).toEqual([0, "OK\n"]);
  expect(stderr).toContain('could not read "shot.png"');
  expect(world.model.last().lastUser).toMatch(/"a b.csv" follows]\nx,y.*"stdin" follows]\npiped/s);
});

test("a file that is missing, too large or binary is named, and nothing is asked", async () => {
  const path = folderWith({
    big: Buffer.alloc(21 * 1024 * 1024),
    core: new Uint8Array([0, 0, 1, 255]),
  });
  for (const [name, problem] of [
    ["gone", /gone: there is no such file/],
    ["big", /big: .*20 MiB/],
    ["core", /"core" is a binary/],
  ] as const)
    expect(await chat(["--file", path(name), "Look"])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(problem),
    });
  expect(world.model.requests).toEqual([]);
});

test("a written file is linked, or with --save is saved beside what is there", async () => {
  await world.admin.ok("PUT", "/api/assistants/clerk", {});
  const path = folderWith({ "a.md": "mine" });
  const write = (name: string) => callOf("write_file", { name, content: "theirs" });
  expect((await chat(["--assistant", "clerk", write("a.md")])).stderr).toMatch(
    /a.md is at http.*\/files\/\d+-0/,
  );
  const text = `${write("a.md")}\n${write("../.profile")}`;
  const { stdout } = await chat(["--assistant", "clerk", "--json", "--save", path(), text]);
  expect(JSON.parse(stdout).files).toContainEqual(
    expect.objectContaining({ saved_as: path("a-2.md") }),
  );
  expect(
    readdirSync(path())
      .sort()
      .map((name) => `${name}: ${readFileSync(path(name), "utf8")}`),
  ).toEqual(["_profile: theirs", "a-2.md: theirs", "a.md: mine"]);
});
