import { expect, test } from "vitest";
import { deleteChat } from "../../durable-objects/chat/core/manage.ts";
import { VISIBLE_AFTER_MS } from "../../durable-objects/chat/core/run.ts";
import { never, openDesk } from "./desk.ts";

const A_MOMENT_MS = 50;

/** A chat that was made for its first message, and whether each of its writes to D1 held a finished run. */
async function newChat(...replies) {
  const desk = await openDesk({ draft: true });
  const writes: string[] = [];
  desk.publish = async ({ run }) => void writes.push(run ? "finished" : "in progress");
  desk.replies.push(...replies);
  await desk.say("Hello");
  return { desk, writes };
}

test("a new chat asks the model first, and enters the index a moment later", async () => {
  const { desk, writes } = await newChat(() => never);
  expect(desk.prompts).toHaveLength(1);
  expect(writes).toEqual([]);
  await desk.clock.advance(A_MOMENT_MS);
  expect(writes).toEqual(["in progress"]);
});

test("the features hear that a draft has become a chat, as of any other change to its config", async () => {
  const heard: object[] = [];
  function onEvent(event) {
    if (event.type === "configured") heard.push(event.changes);
  }
  const desk = await openDesk({ draft: true, features: [{ inChat: () => ({ onEvent }) }] });
  await desk.say("Hello");
  expect(heard).toEqual([{}, { draft: false }]);
});

test("a first turn that ends at once is written to D1 at once, and only then", async () => {
  const { desk, writes } = await newChat();
  expect(writes).toEqual(["finished"]);
  await desk.clock.advance(60_000);
  expect(writes).toEqual(["finished"]);
});

test("a new chat enters the index although it crashed before that moment", async () => {
  const { desk, writes } = await newChat(
    () => never,
    () => never,
  );
  desk.crash();
  await desk.clock.advance(VISIBLE_AFTER_MS);
  expect(writes).toEqual(["in progress"]);
});

test("a new chat that is deleted before that moment does not come back into the index", async () => {
  const { desk, writes } = await newChat(() => never);
  void deleteChat(desk.chat, "key:ada");
  await desk.clock.advance(60_000);
  expect(writes).toEqual(["finished"]);
});
