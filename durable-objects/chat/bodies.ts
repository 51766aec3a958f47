import { clip } from "../../lib/text/text.ts";
import { MAX_DEBUG_BODY_BYTES } from "../../schema/limits.ts";
import type { Body, Run } from "../../schema/runs.ts";
import { DAY_MS } from "../../schema/time.ts";
import type { LiveChat } from "./live-chat.ts";
import { sortable } from "./store/documents.ts";

// With DEBUG_BODIES=on, each model request and its reply are kept in the chat's own object: they
// are too large for a run's row in D1, and they go when the chat does.

/** With the limit on each body, at two bytes a character, a run's bodies fit one RPC answer. */
const MAX_BODIES_PER_RUN = 30;
/** A run of base64 this long is a file, and would crowd out everything worth reading. */
const FILE_DATA = /[A-Za-z0-9+/]{4000,}={0,2}/g;

function prefixOf(runId: string): string {
  return `bodies/${runId}/`;
}

function asText(chat: LiveChat, value: unknown): string {
  const text = chat.redactor.data(JSON.stringify(value ?? null));
  return clip(
    text.replace(FILE_DATA, (data) => `[${data.length} characters of data]`),
    MAX_DEBUG_BODY_BYTES,
  );
}

/** Keeps one attempt's bodies. Past the limit the run's oldest go, as the last say most. */
export function keepBodies(
  chat: LiveChat,
  run: Run,
  exchange: { step: number; request: unknown; reply: unknown },
): void {
  if (!chat.settings.DEBUG_BODIES || chat.state.deleted) return;
  const prefix = prefixOf(run.id);
  const names = chat.documents.names(prefix);
  if (names.length === 0)
    chat.post(
      { type: "expire_bodies", run_id: run.id },
      Date.now() + chat.settings.DEBUG_RETENTION_DAYS * DAY_MS,
    );
  if (names.length >= MAX_BODIES_PER_RUN && names[0]) chat.documents.delete(names[0]);

  const attempt = Number(names.at(-1)?.slice(prefix.length) ?? 0) + 1;
  const body: Body = {
    attempt,
    step: exchange.step,
    request: asText(chat, exchange.request),
    reply: asText(chat, exchange.reply),
  };
  chat.documents.put(prefix + sortable(attempt), body);
  chat.save();
}

export function bodiesOf({ documents }: LiveChat, runId: string): Body[] {
  return documents.names(prefixOf(runId)).flatMap((name) => documents.get<Body>(name) ?? []);
}

export function expireBodies({ documents }: LiveChat, runId: string): void {
  documents.deleteRange(prefixOf(runId));
}
