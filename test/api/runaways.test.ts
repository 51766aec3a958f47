import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin({ FALLBACK_MODEL: "compatible/spare" });

test("a model that streams 40 MiB ends its turn at the limit, and the chat stays readable", async () => {
  world.model.next({ text: Array(40).fill("x".repeat(2 ** 20)) });
  const { id, error } = await world.admin.chat("go");
  expect(error).toMatchObject({ kind: "reply_limit", message: expect.stringContaining("2 MiB") });
  expect(await world.admin.lines(id)).toEqual(["user: go"]);
  expect((await world.admin.say(id, "again")).reply).toBe("You said: again");
});

test("of 300 calls in one step, the model and the run are told of those that were not run", async () => {
  world.model.next({ calls: Array(300).fill({ name: "notes__recall" }) });
  const { run_id } = await world.admin.chat("go");
  const results = world.model.last().lastResults;
  expect(results.filter((text) => text === "There are no notes.")).toHaveLength(256);
  expect(results.at(-1)).toContain("the first of 44 past that limit");
  expect((await world.admin.run(run_id)).summary.dropped_calls).toBe(44);
});

test("a call that fails five times in a row is not made again: the model is told, and then the turn ends", async () => {
  const mcp = await startMcp({ onCall: () => ({ content: [], isError: true }) });
  await world.admin.addServer("broken", mcp.url);
  world.model.rule = () => ({
    calls: [
      {
        name: "broken__echo",
        input: world.model.requests.length % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 },
      },
    ],
  });
  const { error } = await world.admin.chat("go");
  expect(mcp.seen("tools/call")).toHaveLength(5);
  expect(world.model.requests).toHaveLength(7);
  expect(world.model.last().lastResults).toEqual([
    expect.stringContaining("failed 5 times in a row"),
  ]);
  expect(error).toMatchObject({
    kind: "step_limit",
    message: expect.stringContaining("broken__echo"),
  });
});

test("a call that succeeds, or that changes, may be made more often", async () => {
  const step = (index: number) => ({
    calls: [{ name: "notes__recall" }, { name: "missing", input: { index } }],
  });
  world.model.next(...Array.from({ length: 8 }, (_, index) => step(index)));
  expect((await world.admin.chat("go")).status).toBe("waiting");
  expect(JSON.stringify(world.model.last().body)).not.toContain("in a row");
});

test("a safety stop ends the turn as declined, and the fallback model is not asked", async () => {
  world.model.next({
    events: [
      { type: "response.failed", response: { error: { code: "bio_policy", message: "No." } } },
    ],
  });
  expect((await world.admin.chat("go", { model: "openai/m" })).error.kind).toBe("declined");
  expect(world.model.requests).toHaveLength(1);
});

test("Dunlin's own schemas state no length that breaks a grammar, and the lengths still hold", async () => {
  const text = "x".repeat(2001);
  world.model.next({
    calls: [
      { name: "notes__remember", input: { text } },
      { name: "schedule__set", input: { prompt: text, in_minutes: 5 } },
      {
        name: "report_task",
        input: { state: "idle", summary: "", link: `https://a.example/${text}${text}` },
      },
    ],
  });
  const { id } = await world.admin.chat("go");
  expect(JSON.stringify(world.model.last().body.tools)).not.toMatch(/"max(Length|Items)":\d{4}/);
  expect((await world.admin.results(id)).map(({ is_error }) => is_error)).toEqual([
    true,
    true,
    true,
  ]);
});
