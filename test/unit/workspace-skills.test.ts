import { symlinkSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { readSkill } from "../../cli/agent/read-skill.ts";
import { type Folder, find, STDIO, scratchWorkspace, skillText } from "../workspace/support.ts";

let folder: Folder;
beforeEach(() => {
  folder = scratchWorkspace();
});

describe("skills", () => {
  beforeEach(() => {
    folder.plugin("kit", { tool: STDIO });
    folder.skill("plugins/kit", "good");
  });

  test("are the folders right under skills/ that hold a SKILL.md", () => {
    folder.write("plugins/kit/skills/group/deep/SKILL.md", skillText("deep"));
    folder.write("plugins/kit/skills/lower/skill.md", skillText("lower"));
    folder.write("plugins/kit/skills/SKILL.md", skillText("skills"));
    expect(find(folder).resources.filter(({ kind }) => kind === "skill")).toMatchObject([
      { source: "kit/good", plugin: "kit", status: "ok" },
    ]);
  });

  test("read the same however they were saved", () => {
    const text =
      "\ufeff---\r\nname: saved\r\ndescription: >\r\n  Two\r\n  lines\r\nmetadata:\r\n  version: 1.0\r\nmodel: any\r\n---\r\nBody\r\n---\r\nMore";
    folder.skill("plugins/kit", "saved", Buffer.from(text, "utf16le"));
    const skill = find(folder).skills[1];
    expect(skill).toMatchObject({ name: "saved", description: "Two lines" });
    expect(readSkill(skill).text).toBe("Body\n---\nMore");
  });

  test.each([
    ["must begin with YAML", "Just text"],
    ["not valid YAML", "---\nname: [bad\n---\n"],
    ["name is required", "---\n---\n"],
    ["description is required", "---\nname: bad\n---\n"],
    ["lowercase", skillText("Bad")],
    ["single hyphens", skillText("b--ad")],
    ["the skill's folder", skillText("other")],
    ["1024 characters", skillText("bad", "x".repeat(1025))],
    ["1 MiB", skillText("bad", "Big", "x".repeat(2 ** 20))],
  ])("a bad one costs only itself: %s", (problem, text) => {
    folder.skill("plugins/kit", "bad", text);
    expect(find(folder).resource("kit/bad")?.error).toContain(problem);
    expect(find(folder)).toMatchObject({ skillNames: ["good"], started: ["kit/tool"] });
  });

  test("neither a skill nor skills/ may lead outside the plugin, or be of the wrong kind", () => {
    folder.skill("outside", "far");
    symlinkSync(folder.path("outside/skills/far"), folder.path("plugins/kit/skills/far"));
    folder.plugin("linked", { other: STDIO });
    symlinkSync(folder.path("outside/skills"), folder.path("plugins/linked/skills"));
    folder.plugin("flat");
    folder.write("plugins/flat/skills", "A file");
    const found = find(folder);
    expect(found.resource("kit/far")?.error).toContain("outside the plugin");
    expect(found.resource("linked/skills")?.error).toContain("outside the plugin");
    expect(found.resource("flat/skills")?.error).toContain("not a directory");
    expect(found).toMatchObject({ skillNames: ["good"], started: ["kit/tool", "linked/other"] });
  });

  test("one whose name is taken is offered under its source", () => {
    folder.plugin("later");
    folder.skill("plugins/later", "good");
    expect(find(folder).skillNames).toEqual(["good", "later/good"]);
  });

  test("past 100 the rest are reported and not offered", () => {
    for (let n = 100; n < 200; n++) folder.skill("plugins/kit", `s${n}`);
    expect(find(folder).skills).toHaveLength(100);
    expect(find(folder).resource("kit/s199")?.error).toContain("limit of 100");
  });

  test("their files can be read, and nothing else", () => {
    const at = "plugins/kit/skills/good";
    folder.write(`${at}/references/api.md`, "The API");
    folder.write(`${at}/logo.png`, Buffer.from([137, 80]));
    folder.write(`${at}/tool.bin`, Buffer.from([200, 0]));
    folder.write("private.txt", "Private");
    symlinkSync(folder.path("private.txt"), folder.path(`${at}/leak.txt`));
    const [skill] = find(folder).skills;

    expect(readSkill(skill).text).toMatch(
      /^How to good\n\n.*\n- logo.png\n- tool.bin\n- references\/api.md$/,
    );
    expect(readSkill(skill, "references/api.md").text).toBe("The API");
    expect(readSkill(skill, "logo.png").attachments).toEqual([
      { media_type: "image/png", data: "iVA=" },
    ]);
    expect(() => readSkill(skill, "tool.bin")).toThrow("neither text");
    expect(() => readSkill(skill, "none.md")).toThrow("does not exist");
    for (const path of ["leak.txt", "../../mcp.json", folder.path("private.txt")])
      expect(() => readSkill(skill, path)).toThrow("leads outside");
  });
});
