// What the features cost a chat that has them all, and what the built-in tools cost one that has none.

import assert from "node:assert/strict";
import { serve } from "../support/http.ts";
import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { LONG_TURN, timedTurn, warmChat } from "./figures.ts";
import { type Row, ratioRow } from "./report.ts";
import type { Chat } from "./side.ts";
import { repeat, type Stage } from "./stage.ts";

const MAX_ASSISTANT_RATIO = 1.15;
/** What `toolBytes` gives for 0.1.0. */
const FIRST_TOOL_BYTES = 3792;
const SKILL = "---\nname: refunds\ndescription: Handles a refund\n---\nCheck the order first.";

async function offeredTools(stage: Stage, chat: Chat) {
  const { text, arrivals } = stage.model.prepare({ keepsTools: true });
  await chat.say(text);
  return arrivals[0].tools;
}

async function toolBytes(stage: Stage, chat: Chat) {
  return Buffer.byteLength(JSON.stringify(await offeredTools(stage, chat)));
}

export async function* definitionRows(stage: Stage): AsyncIterable<Row> {
  const deployment = await deployDunlin(await stage.bundle(dunlin, dunlin.entry), stage.setup(0));
  const bytes = await toolBytes(stage, deployment.newChat()).finally(deployment.runtime.close);
  const title = "Bytes of tool definitions for a new chat with no servers, against 0.1.0";
  yield ratioRow(title, [[[bytes]], [[FIRST_TOOL_BYTES]]], "bytes", 0.5);
}

async function deployAssistant(stage: Stage, collectorUrl: string) {
  const deployment = await deployDunlin(await stage.bundle(dunlin, dunlin.entry), {
    ...stage.setup(0),
    settings: { OTEL_EXPORTER_OTLP_ENDPOINT: collectorUrl },
  });
  const { admin } = deployment;
  await admin.ok("PUT", "/api/knowledge/handbook/documents/refunds.md", "Refunds take ten days.");
  await admin.ok("PUT", "/api/skills/refunds", SKILL);
  const assistant = { knowledge: ["handbook"], skills: ["refunds"], memory: "person" };
  await admin.ok("PUT", "/api/assistants/helpdesk", assistant);

  const names = (await offeredTools(stage, deployment.newChat({ assistant: "helpdesk" }))).map(
    (tool) => tool.function.name,
  );
  for (const name of ["knowledge__search", "memory__save", "read_skill"])
    assert.ok(names.includes(name), `the assistant lacks ${name}`);
  return deployment;
}

/** Tracing is set for a whole deployment, so each side has its own. They take turns. */
export async function* assistantRows(stage: Stage, rounds: number): AsyncIterable<Row> {
  await using cleanup = new AsyncDisposableStack();
  let exports = 0;
  const collector = await serve((_request, response) => {
    exports++;
    response.end("{}");
  });
  cleanup.defer(collector.close);
  const plain = await deployDunlin(await stage.bundle(dunlin, dunlin.entry), stage.setup(0));
  const sides = [
    { deployment: await deployAssistant(stage, collector.url), sending: { assistant: "helpdesk" } },
    { deployment: plain, sending: {} },
  ];
  for (const { deployment } of sides) cleanup.defer(deployment.runtime.close);
  const newChats = () =>
    Promise.all(
      sides.map(({ deployment, sending }) => warmChat(stage, deployment, LONG_TURN, sending)),
    );
  await repeat(15, newChats);

  const samples: number[][][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const chats = await newChats();
    for (let turn = 0; turn < 20; turn++)
      for (const side of turn % 2 ? [0, 1] : [1, 0])
        (samples[side][round] ??= []).push(await timedTurn(stage, chats[side], LONG_TURN));
  }
  assert.ok(exports > 0, "no trace was exported");
  const title =
    "Message to model request, warm assistant with knowledge, memory, skills and tracing, against a plain chat";
  yield ratioRow(title, samples, "ms", MAX_ASSISTANT_RATIO);
}
