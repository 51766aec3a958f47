import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";

const world = useDunlin({ MODEL: "anthropic/main", FALLBACK_MODEL: "openai/spare" });

const DOWN = { status: 529, error: "Overloaded", headers: { "retry-after": "0" } };
const asked = () => world.model.requests.map(({ body }) => body.model);

test("after two retries the turn goes on with the fallback, mid-turn and across providers", async () => {
  world.model.next({ calls: [{ name: "notes__recall" }] }, DOWN, DOWN, DOWN, {
    calls: [{ name: "notes__recall" }],
  });
  const chat = await world.admin.chat("go");
  expect(chat.reply).toBe("Results: There are no notes.");
  expect(asked()).toEqual(["main", "main", "main", "main", "spare", "spare"]);

  const run = await world.admin.run(chat.run_id);
  expect(run).toMatchObject({
    model: "openai/spare",
    summary: { fallback_from: "anthropic/main" },
  });
  expect(run.summary.explanation).toMatch(
    /on failed attempts to reach `anthropic\/main`.*The fallback `openai\/spare` took over/,
  );
  expect(run.timeline.filter(({ kind }) => kind === "model").at(-1).name).toBe("openai/spare");
  await world.admin.say(chat.id, "and now?");
  expect(asked().at(-1)).toBe("main");
});

test("a model that recovers within two retries, or that refuses, is not replaced", async () => {
  world.model.next(DOWN, DOWN, { status: 401, error: "bad key" });
  expect((await world.admin.chat("go")).error.kind).toBe("model_auth");
  expect(asked()).toEqual(["main", "main", "main"]);
});

test("a long Retry-After goes to the fallback at once, and the turn fails only when that is down too", async () => {
  world.model.next({ ...DOWN, headers: { "retry-after": "3600" } }, ...Array(9).fill(DOWN));
  expect((await world.admin.chat("go")).error).toMatchObject({
    kind: "model_unavailable",
    message: expect.stringContaining("openai/spare"),
  });
  expect(asked()).toEqual(["main", ...Array(9).fill("spare")]);
});
