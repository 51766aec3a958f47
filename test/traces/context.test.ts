import { expect, test } from "vitest";
import { addHook } from "../hooks/support.ts";
import { Client } from "../support/client.ts";
import { callerSpan, useTracing } from "./support.ts";

const { world, arrived, traceOfRun } = useTracing();

test("a hook's turn joins the trace of its first event, and links those of the others", async () => {
  const hook = await addHook(world, { chat_key: "all", paused: true });
  const [first, second] = [callerSpan(), callerSpan()];
  await hook.send({ text: "one" }, first.context);
  await hook.send({ text: "two" }, second.context);
  await hook.change({ paused: false });
  expect((await arrived(first.traceId))[0]).toMatchObject({
    parentSpanId: first.spanId,
    links: [{ traceId: second.traceId, spanId: second.spanId }],
  });
});

test("/mcp takes the context in _meta, and else the one in the headers", async () => {
  const [meta, header] = [callerSpan(), callerSpan()];
  for (const _meta of [meta.context, { traceparent: "no such thing" }]) {
    const params = { name: "start_chat", arguments: { text: "Hi" }, _meta };
    const headers = { "content-type": "application/json", ...header.context };
    await world.admin.post(
      "/mcp",
      { jsonrpc: "2.0", id: 1, method: "tools/call", params },
      headers,
    );
  }
  for (const { traceId, spanId } of [meta, header])
    expect((await arrived(traceId))[0].parentSpanId).toBe(spanId);
});

test("an invalid traceparent and a visitor's are ignored", async () => {
  const { admin } = world;
  await admin.ok("PUT", "/api/assistants/shop", {});
  const { token } = await admin.post("/api/tokens", { assistant: "shop", visitor: "v1" });
  const { traceId, context } = callerSpan();
  const askers = [
    [admin, { traceparent: `${context.traceparent}-x` }],
    [new Client(world.url, token), context],
  ] as const;
  for (const [asker, headers] of askers) {
    const answer = await asker.post("/api/chats?wait=60", { text: "Hi" }, headers);
    const [turn] = await traceOfRun((await admin.get(`/api/chats/${answer.id}/runs`)).runs[0].id);
    expect([turn.traceId === traceId, turn.parentSpanId, turn.traceState]).toEqual([
      false,
      undefined,
      undefined,
    ]);
  }
});

test("a request that is repeated from another span is still the same request", async () => {
  const { id } = await world.admin.start();
  const spans = [callerSpan(), callerSpan()];
  for (const { context } of spans)
    await world.admin.post(
      `/api/chats/${id}/messages?wait=60`,
      { text: "Hi" },
      { ...context, "idempotency-key": "once" },
    );
  await arrived(spans[0].traceId);
  expect(await world.admin.lines(id)).toHaveLength(2);
});
