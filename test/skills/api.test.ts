import { describe, expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { pathsOf, putFolder, skillText } from "./support.ts";

const world = useDunlin();
const MIB = 2 ** 20;

const put = (path: string, body: string | Uint8Array, headers = {}) =>
  world.admin.request("PUT", `/api/skills/${path}`, body, headers);

test("a skill and its files are stored, listed, read and deleted", async () => {
  const { admin } = world;
  const text = skillText("weekly", "Writes the report");
  const { body: made } = await put("weekly", text);
  expect(made).toMatchObject({ name: "weekly", description: "Writes the report", file_count: 1 });
  expect((await put("weekly", text)).body).toEqual(made);
  await put("weekly/files/references/caf%C3%A9%20%231.md", "The API");
  await put("weekly/files/empty.py", "");
  await admin.ok("PUT", "/api/assistants/reporter", { skills: ["weekly"] });
  await world.restart();

  expect((await admin.get("/api/skills")).skills).toMatchObject([
    { name: "weekly", description: "Writes the report", file_count: 3, assistants: ["reporter"] },
  ]);
  expect(await admin.get("/api/skills/weekly")).toBe(text);
  expect(await pathsOf(admin, "weekly")).toEqual(["empty.py", "references/café #1.md"]);
  // As macOS spells it.
  expect(await admin.get("/api/skills/weekly/files/references/cafe%CC%81%20%231.md")).toBe(
    "The API",
  );
  expect(await admin.get("/api/skills/weekly/files/empty.py")).toBe("");

  await put("weekly", skillText("weekly", "Newer"));
  expect(await outcome(admin, "DELETE", "/api/skills/weekly/files/empty.py")).toBe("204");
  expect(await outcome(admin, "DELETE", "/api/skills/weekly/files/empty.py")).toMatch(/^404.*file/);
  expect(await outcome(admin, "DELETE", "/api/skills/weekly/files/SKILL.md")).toMatch(/^400 SKILL/);
  expect(await pathsOf(admin, "weekly")).toEqual(["references/café #1.md"]);

  await admin.ok("DELETE", "/api/skills/weekly");
  for (const request of ["GET weekly", "DELETE weekly", "GET weekly/files", "PUT weekly/files/a"]) {
    const [method, path] = request.split(" ");
    expect(await outcome(admin, method, `/api/skills/${path}`)).toBe("404 There is no such skill.");
  }
  await put("weekly", text);
  expect(await pathsOf(admin, "weekly")).toEqual([]);
});

test("a SKILL.md reads the same however it was saved", async () => {
  const clean = "---\nname: größe\ndescription: >\n  Two\n  lines\n---\nÜber\n";
  const windows = `\ufeff${clean.replaceAll("\n", "\r\n")}`;
  const { body: made } = await put("größe", clean);
  expect(made.description).toBe("Two lines");
  const savings = [
    windows,
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ];
  for (const saved of savings) expect((await put("größe", saved)).body).toEqual(made);
  expect(await world.admin.get("/api/skills/größe")).toBe(clean);
});

describe("what is refused changes nothing", () => {
  const withField = (line: string) => `---\nname: firm\ndescription: Fine\n${line}\n---\n`;
  const good = skillText("firm");

  async function whileUnchanged(send: () => Promise<{ status: number; body: any }>) {
    await putFolder(world.admin, "firm", { "SKILL.md": good, "kept.md": "Kept" });
    const before = await world.admin.get("/api/skills/firm/files");
    const { status, body } = await send();
    expect(await world.admin.get("/api/skills/firm/files")).toEqual(before);
    return `${status} ${body.error.message}`;
  }

  test.for([
    ["400 SKILL.md must begin with YAML", ""],
    ["400 SKILL.md is a binary file", Buffer.from([200, 0])],
    ["400 name is required", "---\n---\n"],
    ["400 name must be lowercase", skillText("Firm")],
    ["400 name must be that of the skill's folder, firm, and is other", skillText("other")],
    ["400 description is required", "---\nname: firm\n---\n"],
    ["400 description is longer than 1024", skillText("firm", "x".repeat(1025))],
    ["400 compatibility is longer than 500", withField(`compatibility: ${"x".repeat(501)}`)],
    ["400 metadata.tags must be of type string", withField("metadata:\n  tags: [a]")],
    ["at line 4", withField("license: a: b")],
    ["400 The frontmatter is not valid YAML", withField("x: *nowhere")],
    ["400 The frontmatter is not valid YAML", withField(`x: ${"[".repeat(20_000)}`)],
    ["400 The frontmatter is past the limit of 32 KiB", withField("a: b\n".repeat(100_000))],
    ["413 SKILL.md is larger than the limit of 1 MiB", good + "x".repeat(MIB)],
  ] as const)("a SKILL.md: %s", async ([problem, text]) => {
    expect(await whileUnchanged(() => put("firm", text))).toContain(problem);
  });

  const many = (count: number, size: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, "x".repeat(size)]));
  test.for([
    ["400 SKILL.md is required", () => ({ "a.md": "A" })],
    ["400 The path ../a.md must be names", () => ({ "SKILL.md": good, "../a.md": "A" })],
    ["413 f0 is larger than the limit of 1 MiB", () => ({ "SKILL.md": good, ...many(1, MIB + 1) })],
    ["413 A skill may have at most 200 files", () => ({ "SKILL.md": good, ...many(200, 1) })],
    ["413 The skill is larger than the limit of 8", () => ({ "SKILL.md": good, ...many(8, MIB) })],
    ["413 The skill is larger than the limit of 8", () => ({ "SKILL.md": good, ...many(12, MIB) })],
  ] as const)("a folder: %s", async ([problem, files]) => {
    expect(await whileUnchanged(() => putFolder(world.admin, "firm", files()))).toContain(problem);
  });

  test.for([
    ["400 name must be lowercase", "Firm", {}],
    ["400 path must be names", "firm/files/a%2F..%2Fb", {}],
    ["400 The URL must be percent-encoded", "firm/files/%ff", {}],
    [
      "400 The request body is not valid multipart",
      "firm",
      { "content-type": "multipart/form-data" },
    ],
    ["412 name firm is taken", "firm", { "if-none-match": "*" }],
    ["412 The skill was changed meanwhile", "firm", { "if-match": '"2020-01-01T00:00:00.000Z"' }],
  ] as const)("a request: %s", async ([problem, path, headers]) => {
    expect(await whileUnchanged(() => put(path, `${good}More`, headers))).toContain(problem);
  });

  test("a change or a deletion while D1 is down", async () => {
    for (const method of ["PUT", "DELETE"]) {
      const problem = await whileUnchanged(async () => {
        const mend = await world.breakTable("skills");
        return world.admin.request(method, "/api/skills/firm", `${good}More`).finally(mend);
      });
      expect(problem).toMatch(/^503/);
    }
  });
});

test("a folder replaces all of a skill's files, up to the limits, which single files keep too", async () => {
  const { admin } = world;
  const main = { "SKILL.md": skillText("whole") };
  await putFolder(admin, "whole", { ...main, "old.md": "Old", "資料/a b.md": "One" });
  await putFolder(admin, "whole", { ...main, "資料/a b.md": "Two" });
  expect(await pathsOf(admin, "whole")).toEqual(["資料/a b.md"]);
  expect(await admin.get("/api/skills/whole/files/資料/a b.md")).toBe("Two");

  const full = Array.from({ length: 199 }, (_, n) => [`f${n}`, "x".repeat(n < 7 ? MIB : 5000)]);
  const { body } = await putFolder(admin, "whole", { ...main, ...Object.fromEntries(full) });
  expect(body.file_count).toBe(200);
  expect((await put("whole/files/more", "x")).body.error.message).toContain("200 files");
  expect((await put("whole/files/f9", "x".repeat(MIB))).body.error.message).toContain("8 MiB");
});

test("of two edits of one version, one is refused", async () => {
  const { body } = await put("raced", skillText("raced"));
  const headers = { "if-match": `"${body.updated_at}"` };
  const answers = await Promise.all(
    ["A", "B"].map((x) => put("raced", skillText("raced", x), headers)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 412]);
});

test("a stored file is never served as a page, nor to a member", async () => {
  const { admin } = world;
  await put("pages", skillText("pages"));
  await put("pages/files/it's.html", "<script>alert(1)</script>", { "content-type": "text/html" });
  const { headers } = await admin.request("GET", "/api/skills/pages/files/it's.html");
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename="it_s.html"; filename*=UTF-8''it%27s.html`,
    "x-content-type-options": "nosniff",
    "content-security-policy": expect.stringContaining("sandbox"),
  });
  const ada = await admin.member("ada");
  for (const path of ["", "/pages", "/pages/files", "/pages/files/it's.html"])
    expect(await outcome(ada, "GET", `/api/skills${path}`)).toMatch(/^403/);
});

test("an assistant may name only stored skills, and a config that names another applies nothing", async () => {
  const { admin } = world;
  await put("known", skillText("known"));
  expect(await outcome(admin, "PUT", "/api/assistants/a", { skills: ["known", "typo"] })).toMatch(
    /^400 skills names typo, which is not a stored skill/,
  );
  const assistants = [
    { slug: "first", skills: ["known"] },
    { slug: "second", skills: ["typo"] },
  ];
  expect(await outcome(admin, "PUT", "/api/config", { assistants })).toMatch(
    /^400 assistants.1.skills names typo/,
  );
  expect(await outcome(admin, "GET", "/api/assistants/first")).toMatch(/^404/);

  await admin.ok("PUT", "/api/config", { assistants: [assistants[0]] });
  await admin.ok("DELETE", "/api/skills/known");
  const exported = await admin.get("/api/config");
  expect(await admin.ok("PUT", "/api/config", exported)).toEqual({ changes: [] });
});

test("the list is paged, and a deployment holds 500 skills", async () => {
  const { admin, sql } = world;
  await sql(`with recursive n(i) as (select count(*) from skills union all select i + 1 from n where i < 499)
             insert into skills select 'z' || i, 'Filler', 1, 1, 1 from n`);
  expect(await outcome(admin, "PUT", "/api/skills/more", skillText("more"))).toMatch(/^409.*500/);
  const { skills, next_cursor } = await admin.get("/api/skills?limit=2");
  const [next] = (await admin.get(`/api/skills?cursor=${next_cursor}`)).skills;
  expect([...skills, next]).toEqual((await admin.get("/api/skills?limit=3")).skills);
  await sql("delete from skills where description = 'Filler'");
});
