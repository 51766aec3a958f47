// What memory and skills cost a chat while all is well, and while the Library is not.

import { beforeEach, expect, test } from "vitest";
import { remember, saving, untilRecalled } from "../memory/support.ts";
import { outcome } from "../support/client.ts";
import { dunlinForTest, modelSettings } from "../support/dunlin.ts";
import { useGatedDunlin, withoutLibrary } from "../support/gated-library.ts";
import { reading, skillText } from "./support.ts";

const { world, gates } = useGatedDunlin();

beforeEach(async () => {
  await world.admin.ok("PUT", "/api/skills/refund", skillText("refund", "Gives money back"));
  await world.admin.ok("PUT", "/api/assistants/clerk", { skills: ["refund"], memory: "person" });
});

test("a warm turn asks the Library nothing, and waits for no answer from D1", async () => {
  const { admin, model } = world;
  await remember(admin, "clerk", "Likes tea");
  const { id } = await untilRecalled(model, "Likes tea", () =>
    admin.chat("hello", { assistant: "clerk" }),
  );
  Object.assign(gates, { asked: [], d1Hangs: true });
  const { run_id } = await admin.say(id, "again");
  gates.d1Hangs = false;
  expect(model.last().text).toMatch(/Gives money back.*Likes tea/);
  const { timeline } = await admin.run(run_id);
  const preparations = timeline.filter(({ kind }) => kind === "preparation");
  expect([gates.asked, preparations.map(({ name }) => name)]).toEqual([[], ["tools"]]);
});

test("a Library that hangs costs a chat only its own tools", async () => {
  const { admin, model } = world;
  gates.libraryHangs = true;
  const calls = [reading("refund"), saving("Likes tea"), "/call notes__recall"];
  const [{ outcome: ending, run_id }, download] = await Promise.all([
    admin.chat(`Go\n${calls.join("\n")}`, { assistant: "clerk" }),
    outcome(admin, "GET", "/api/skills/refund"),
  ]);
  expect([ending, download]).toEqual(["completed", expect.stringMatching(/^503 The library/)]);
  expect(model.last().lastResults).toEqual([
    expect.stringContaining("refund was not read. The library timed out"),
    expect.stringContaining("outcome is unknown"),
    "There are no notes.",
  ]);
  expect((await admin.run(run_id)).summary.explanation).toContain("in vain for memories");
});

test("a project without the Library is told which lines to add, and its chats go on", async () => {
  const { admin, sql } = await dunlinForTest(modelSettings(world.model), withoutLibrary());
  const requests = ["GET memories", "DELETE memories/x", "GET skills", "PUT skills/a"];
  for (const [method, path] of requests.map((request) => request.split(" ")))
    expect(await outcome(admin, method, `/api/${path}`)).toMatch(/^501 .*Add two lines/);
  expect(await outcome(admin, "PUT", "/api/assistants/a", { skills: ["a"] })).toMatch(/^501/);

  await admin.ok("PUT", "/api/assistants/a", { memory: "person" });
  // As after the binding was taken out again.
  await sql("insert into skills values ('a', 'Listed', 1, 1, 1)");
  await sql(
    `update assistant_versions set definition = json_set(definition, '$.skills', json('["a"]'))`,
  );
  await admin.chat(`Go\n${reading("a")}\n${saving("x")}`, { assistant: "a" });
  expect(world.model.last().lastResults).toEqual(
    Array(2).fill(expect.stringContaining("Add two lines")),
  );
});
