// A model on a real wire format whose endpoint is a function, so that these tests need no server.

import { Recorder, startRun } from "../../durable-objects/chat/core/run.ts";
import { anthropic } from "../../durable-objects/chat/models/anthropic/request.ts";
import { completions } from "../../durable-objects/chat/models/completions/request.ts";
import { readFailure } from "../../durable-objects/chat/models/failures.ts";
import { generateUnlessSilent } from "../../durable-objects/chat/models/generate.ts";
import { requireStream } from "../../durable-objects/chat/models/post.ts";
import { quirksOf } from "../../durable-objects/chat/models/quirks.ts";
import { responses } from "../../durable-objects/chat/models/responses/request.ts";
import { askWithRetries } from "../../durable-objects/chat/models/retry.ts";
import { systemClock } from "../../lib/async/clock.ts";
import { Redactor } from "../../lib/text/redact.ts";
import { WIRES } from "../support/model-wires.ts";

/** Events to stream, or a refusal. Nothing stands for a plain "OK". */
type Answer =
  Iterable<object> | AsyncIterable<object> | { status: number; error: unknown } | undefined;

const FORMATS = { completions, responses, messages: anthropic };
export type Format = keyof typeof FORMATS;

export const chunk = (delta: object, finish_reason?: string) => ({
  choices: [{ delta, finish_reason }],
});
export const user = (text: string) => ({ role: "user", content: { text } });

async function* encode(events: Iterable<object> | AsyncIterable<object>) {
  for await (const event of events)
    yield Buffer.from(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
}

let serial = 0;

export function scriptedModel(
  format: Format,
  answer: (body: any) => Answer,
  name = `m${++serial}`,
) {
  const bodies: any[] = [];
  const options: any[] = [];
  const wire = FORMATS[format](name, async (_path, params, given) => {
    const body = JSON.parse(JSON.stringify(params));
    bodies.push(body);
    options.push(given);
    const { start, text, end } = WIRES[format];
    const script = answer(body) ?? [...start(), ...text("OK"), ...end("OK", [])];
    if (!("status" in script)) return new Response(ReadableStream.from(encode(script)));
    const error =
      typeof script.error === "string" ? { error: { message: script.error } } : script.error;
    return requireStream(
      Response.json(error, { status: script.status, headers: { "retry-after": "0" } }),
    );
  });
  const model = {
    ...wire,
    id: `${format}/${name}`,
    window: 100_000,
    maxTools: Infinity,
    accepts: () => true,
  };

  /** One step of a chat, whose quirks `chat` keeps. Files are left out as a turn would leave them. */
  async function ask(
    { history = [user("Hello")], tools = [], silenceMs = 60_000, ...asked }: any = {},
    chat: any = {},
  ) {
    const run = startRun({ chat_id: "c", serial: 1, started_at: Date.now() } as any);
    const shown: string[] = [];
    const prompt = (limits: any) => {
      const omit = (key: string, value: unknown) =>
        key === "attachments"
          ? (value as any[]).filter((file) => limits.takesFile(file, 1))
          : value;
      const sent = JSON.parse(JSON.stringify(history, omit));
      return {
        system: "Be brief.",
        history: sent,
        tools: tools.slice(0, limits.maxTools),
        estimatedTokens: 0,
        ...asked,
      };
    };
    const outcome: any = await askWithRetries(
      { prompt },
      {
        model,
        recorder: new Recorder(run, systemClock),
        signal: new AbortController().signal,
        thinking: true,
        patience: { retries: 2, pauseMs: 0 },
        quirks: quirksOf(model, chat.quirks),
        lastMessageId: 1,
        attempt: (request) =>
          generateUnlessSilent(model, model.toBody(request), request, {
            silenceMs,
            onText: (text) => shown.push(text),
            onProgress() {},
          }).catch((error) => readFailure(error, new Redactor([]), request.tools)),
        onLearned: (quirks) => (chat.quirks = quirks),
      },
    );
    const textOf = (type: string) =>
      outcome.parts?.map((part) => (part.type === type ? part.text : "")).join("");
    return {
      ...outcome,
      text: textOf("text"),
      reasoning: textOf("reasoning"),
      shown,
      adaptations: run.summary.adaptations,
    };
  }
  return { ask, bodies, options };
}
