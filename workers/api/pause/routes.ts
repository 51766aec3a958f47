import { pauseCache } from "../../../lib/chat/pauses.ts";
import { askGate } from "../../../lib/chat/services.ts";
import { readVersions } from "../../../lib/db/assistants.ts";
import { route } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import type { GateState } from "../../../lib/runtime/pause-api.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { PauseQuery, PauseState, SetPause } from "../../../schema/pause.ts";

function stateOf(gate: GateState, assistant: string | null = null): PauseState {
  const own = gate.pauses.find((pause) => pause.assistant === assistant);
  const about = { reason: own?.reason ?? undefined, assistant: assistant ?? undefined };
  return { paused: own !== undefined, ...about, ...gate };
}

/** A misspelt slug must not pass for a stopped assistant. One that was deleted can still be resumed. */
async function checkAssistant(env: Env, slug: string): Promise<void> {
  if ((await readVersions(env, slug, { limit: 1 })).length > 0) return;
  const { pauses } = await askGate(env, "describeGate", null);
  if (!pauses.some(({ assistant }) => assistant === slug)) throw notFound("assistant");
}

export const pauseRoutes = [
  route({
    method: "GET",
    path: "/api/pause",
    access: "admin",
    viewers: true,
    summary: "Say what is paused, and how many chats wait",
    query: PauseQuery,
    response: PauseState,
    handle: async ({ env, query }) =>
      stateOf(await askGate(env, "describeGate", null), query.assistant),
  }),

  route({
    method: "PUT",
    path: "/api/pause",
    access: "admin",
    summary: "Pause or resume everything, or one assistant",
    body: SetPause,
    response: PauseState,
    async handle({ env, caller: { actor }, body: change }) {
      if (change.assistant) await checkAssistant(env, change.assistant);
      const gate = await askGate(env, "setPause", { actor, change });
      pauseCache.replace(gate.pauses);
      return stateOf(gate, change.assistant);
    },
  }),
];
