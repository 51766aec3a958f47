// What the translation at /v1 adds to the time from a message to its first text. The two sides take
// turns in one deployment, so a busy machine slows both alike.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import type { Client } from "../support/client.ts";
import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { type Row, ratioRow } from "./report.ts";
import type { Stage } from "./stage.ts";

const TARGET = 1.2;
const WARM_UP_TURNS = 5;
const TURNS = 20;
const SETTLE_MS = 150;

/** Says `text`, and gives the reply and the time at which its first text came. */
type Talk = (text: string) => Promise<{ reply: string; firstAt: number }>;

async function open({ url, token }: Client, path: string, body?: object) {
  const headers = { authorization: `Bearer ${token}` };
  const sent = request(url + path, { method: body ? "POST" : "GET", headers });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  assert.ok(response.statusCode < 300, `${path} answered ${response.statusCode}`);
  return response.setEncoding("utf8");
}

function onData(response, hear: (data: any) => void) {
  const parser = createParser({
    onEvent: ({ data }) => data !== "[DONE]" && hear(JSON.parse(data)),
  });
  response.on("data", (text: string) => parser.feed(text));
}

function throughCompletions(admin: Client): Talk {
  const messages: object[] = [];
  let chatId: string | undefined;
  return async (content) => {
    const turn = { reply: "", firstAt: 0 };
    messages.push({ role: "user", content });
    const body = { model: "dunlin", stream: true, messages };
    const response = await open(admin, "/v1/chat/completions", body);
    onData(response, ({ choices: [{ delta }] }) => {
      if (delta.content) turn.firstAt ||= performance.now();
      turn.reply += delta.content ?? "";
    });
    await once(response, "end");
    chatId ??= response.headers["x-dunlin-chat-id"];
    assert.equal(response.headers["x-dunlin-chat-id"], chatId, "the conversation's chat");
    messages.push({ role: "assistant", content: turn.reply });
    return turn;
  };
}

/** Its stream of server-sent events is open before the message is sent. */
async function throughOwnStream(admin: Client, cleanup: DisposableStack): Promise<Talk> {
  const { id } = await admin.start();
  const stream = await open(admin, `/api/chats/${id}/stream`);
  cleanup.defer(() => stream.destroy());
  let turn = { reply: "", firstAt: 0, ended: Promise.withResolvers<void>() };
  onData(stream, ({ type, text, status }) => {
    if (type === "delta") {
      turn.firstAt ||= performance.now();
      turn.reply += text;
    }
    if (status === "waiting" && turn.reply) turn.ended.resolve();
  });
  return async (text) => {
    turn = { reply: "", firstAt: 0, ended: Promise.withResolvers() };
    (await open(admin, `/api/chats/${id}/messages`, { text })).resume();
    await turn.ended.promise;
    return turn;
  };
}

export async function* completionRows(stage: Stage, rounds: number): AsyncIterable<Row> {
  const bundle = await stage.bundle(dunlin, dunlin.entry);
  const { runtime, admin } = await deployDunlin(bundle, stage.setup(0));
  const samples: number[][][] = [[], []];
  try {
    for (let round = 0; round < rounds; round++) {
      using cleanup = new DisposableStack();
      const talks = [throughCompletions(admin), await throughOwnStream(admin, cleanup)];
      for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
        for (const side of turn % 2 ? [0, 1] : [1, 0]) {
          const { text, reply } = stage.model.prepare();
          // Each side's writes to D1 would otherwise fall into the other's time.
          await sleep(SETTLE_MS);
          const sentAt = performance.now();
          const heard = await talks[side](text);
          assert.equal(heard.reply, reply, "the streamed reply");
          if (turn >= WARM_UP_TURNS) (samples[side][round] ??= []).push(heard.firstAt - sentAt);
        }
      }
    }
  } finally {
    await runtime.close();
  }
  const title = "Time to first text through `/v1`, against the chat's own stream";
  yield ratioRow(title, samples, "ms", TARGET);
}
