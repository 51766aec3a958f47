// With DEBUG_BODIES=on, each model request and its reply are kept in the chat's own object. They
// are too large for a run's row in D1, and this way they go when the chat does.

import { clip } from "../../../../lib/text/text.ts";
import { MAX_DEBUG_BODY_BYTES } from "../../../../schema/limits.ts";
import type { Body } from "../../../../schema/runs.ts";
import { DAY_MS } from "../../../../schema/time.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat } from "../../core/chat.ts";
import type { HookEvent } from "../../core/hooks.ts";
import { sortable } from "../../store/documents.ts";
import type { Feature } from "../feature.ts";

/** With the limit on each body, at two bytes a character, a run's bodies fit one RPC answer. */
const MAX_BODIES_PER_RUN = 30;
/** A run of base64 this long is a file, and would crowd out everything worth reading. */
const FILE_DATA = /[A-Za-z0-9+/]{4000,}={0,2}/g;
const PREFIX = "bodies/";

function prefixOf(runId: string): string {
  return `${PREFIX}${runId}/`;
}

function asText({ redactor }: Chat, value: unknown): string {
  const text = redactor.data(JSON.stringify(value ?? null));
  return clip(
    text.replace(FILE_DATA, (data) => `[${data.length} characters of data]`),
    MAX_DEBUG_BODY_BYTES,
  );
}

/** Past the limit the run's oldest bodies go, as the last say most. */
function keep(
  chat: Chat,
  { run, step, request, reply }: HookEvent & { type: "model_answered" },
): void {
  const { documents, settings, clock } = chat;
  const prefix = prefixOf(run.id);
  const names = documents.names(prefix);
  const attempt = Number(names.at(-1)?.slice(prefix.length) ?? 0) + 1;
  const body: Body = { attempt, step, request: asText(chat, request), reply: asText(chat, reply) };
  chat.commit(() => {
    const at = clock.now() + settings.DEBUG_RETENTION_DAYS * DAY_MS;
    if (names.length === 0) chat.post({ type: "expire_bodies", run_id: run.id }, { at });
    if (names.length >= MAX_BODIES_PER_RUN && names[0]) documents.delete(names[0]);
    documents.put(prefix + sortable(attempt), body);
  });
}

export const debugBodies: Feature = {
  inReplay: {},
  inChat(chat) {
    const { documents, settings, state } = chat;
    return {
      onEvent(event) {
        if (event.type === "model_answered" && settings.DEBUG_BODIES && !state.deleted)
          keep(chat, event);
        // Requests hold the message as it was, and it may have been edited to take out a secret.
        if (event.type === "edited") documents.deleteRange(PREFIX);
      },
      jobs: {
        expire_bodies: ({ run_id }: { run_id: string }) => documents.deleteRange(prefixOf(run_id)),
      },
    };
  },
};

export const debugBodiesRpc: Rpc<"bodies"> = {
  bodies: (access, caller, runId) =>
    access.read(caller, ({ documents }) =>
      documents.names(prefixOf(runId)).flatMap((name) => documents.get<Body>(name) ?? []),
    ),
};
