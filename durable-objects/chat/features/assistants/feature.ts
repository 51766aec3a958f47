// A chat's assistant. A turn keeps the version that it began with, of which the chat stores a copy.
// Its rights are those of both that version and the current one, so taking one away holds at once.

import { withDeadline } from "../../../../lib/async/deadline.ts";
import { effectiveMode, isPlanApproved } from "../../../../lib/chat/effective.ts";
import { findAssistant, isAssistantCached } from "../../../../lib/db/assistants.ts";
import { serverCatalog } from "../../../../lib/db/servers.ts";
import { mayRunAssistant } from "../../../../lib/identity/assistants.ts";
import { isWithinServers } from "../../../../lib/identity/servers.ts";
import { isToolAllowed } from "../../../../lib/identity/tools.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import type { Assistant } from "../../../../schema/assistants.ts";
import type { Chat } from "../../core/chat.ts";
import type { HookEvent } from "../../core/hooks.ts";
import { TurnFailure } from "../../core/run.ts";
import { deniesResources } from "../../tools/offers.ts";
import { modeAllows } from "../../turn/modes.ts";
import type { TurnHooks } from "../../turn/parts.ts";
import type { Turn } from "../../turn/turn.ts";
import type { Feature } from "../feature.ts";

/** With a copy to go on with, a slow D1 holds a turn up no longer than this. */
const DEADLINE_MS = 1000;

/** Each throws if D1 cannot be read. */
export interface AssistantSource {
  find(env: Env, slug: string): Promise<Assistant | null>;
  mayRun(env: Env, assistant: Assistant, actor: string): Promise<boolean>;
  hasServer(env: Env, assistant: Assistant, slug: string): Promise<boolean>;
}

const FROM_D1: AssistantSource = {
  find(env, slug) {
    // The turn reads the servers next. Reading both side by side costs it one round trip, not two.
    if (!isAssistantCached(slug)) serverCatalog(env).catch(() => {});
    return findAssistant(env, slug);
  },
  mayRun: mayRunAssistant,
  async hasServer(env, { servers }, slug) {
    if (servers) return servers.includes(slug);
    return (await serverCatalog(env)).some(
      (each) => each.slug === slug && isWithinServers(null, each),
    );
  },
};

/** A replay keeps to the version or the draft that it was given. Its route has checked who asks. */
function only(assistant: Assistant | undefined): AssistantSource {
  return {
    find: async () => assistant ?? null,
    mayRun: async () => true,
    hasServer: async () => true,
  };
}

function notAllowed(reason: string): TurnFailure {
  return new TurnFailure({ kind: "not_allowed", message: `${reason}, so the turn was stopped.` });
}

/** The newest version that is known. It ends the turn of an actor who may not use that version. */
async function currentVersion(
  { chat, state }: Turn,
  slug: string,
  source: AssistantSource,
): Promise<Assistant> {
  const copy = chat.config.assistant_copy?.slug === slug ? chat.config.assistant_copy : undefined;
  const promptly = <T>(ask: () => Promise<T>): Promise<T> =>
    copy ? withDeadline({ ms: DEADLINE_MS, what: "Reading the assistant" }, ask) : ask();

  const found = await promptly(() => source.find(chat.env, slug)).catch((error: unknown) => {
    if (copy) return copy;
    const message = `The assistant ${slug} could not be read. Retry in a moment.`;
    throw new TurnFailure({ kind: "preparation", message, detail: chat.redactor.error(error) });
  });
  if (!found) throw notAllowed(`The assistant ${slug} was deleted`);
  // The copy may have come from an isolate whose cache was newer than this one's.
  const current = copy && copy.updated_at >= found.updated_at ? copy : found;
  // Only an actor whom the assistant leaves out needs D1, to learn whether they are an admin.
  if (!(await promptly(() => source.mayRun(chat.env, current, state.actor)).catch(() => false)))
    throw notAllowed(`${state.actor} may not use the assistant ${slug}`);
  return current;
}

function pin(turn: Turn, assistant: Assistant): void {
  const { chat } = turn;
  turn.assistant = assistant;
  if (!turn.isReal) return;
  turn.commit(({ run }) => {
    if (chat.config.assistant_copy !== assistant) {
      const plan_approved = isPlanApproved(chat.config, assistant);
      chat.configure({ assistant_copy: assistant, plan_approved });
    }
    const { model, mode } = turn.effective;
    Object.assign(run, { assistant: assistant.slug, assistant_version: assistant.version, model });
    run.summary.mode = mode === "normal" ? undefined : mode;
  });
}

function hooksFor(source: AssistantSource): TurnHooks {
  return {
    async beforeSteps(turn) {
      const slug = turn.assistant?.slug ?? turn.chat.config.assistant;
      if (!slug) {
        // The chat's channel has taken its assistant away since the message was accepted.
        if (turn.state.run.assistant) turn.commit(({ run }) => delete run.assistant);
        return;
      }
      const start_ms = turn.recorder.elapsed();
      const current = await currentVersion(turn, slug, source).finally(() =>
        turn.notePreparation("assistant", start_ms),
      );
      if (!turn.assistant) pin(turn, current);
    },

    withholds: ({ assistant }, { name }) =>
      assistant && !isToolAllowed(assistant, name) ? "assistant" : undefined,

    async refusesCall(turn, tool) {
      if (!turn.assistant) return undefined;
      const current = await currentVersion(turn, turn.assistant.slug, source);
      turn.currentAssistant = current;
      const hasServer =
        tool.source !== "admin" ||
        current === turn.assistant ||
        (await source.hasServer(turn.chat.env, current, tool.server ?? "").catch(() => true));
      const isAllowed =
        hasServer &&
        isToolAllowed(current, tool.name) &&
        !(tool.method && deniesResources(current, tool.server ?? "")) &&
        modeAllows(effectiveMode(turn.chat.config, current), tool);
      return isAllowed ? undefined : `the assistant may no longer use ${tool.name}`;
    },
  };
}

/** A pause is often for mending the assistant, so a turn with no reply yet reads it afresh. */
function unpinIfParked({ state: { turn } }: Chat, { type }: HookEvent): void {
  if (type === "parked" && turn?.parked_at !== undefined && turn.reply_id === null)
    turn.run.assistant_version = undefined;
}

export function assistantsFrom(source: AssistantSource): Feature {
  const hooks = hooksFor(source);
  return {
    inChat: (chat) => ({ ...hooks, onEvent: (event) => unpinIfParked(chat, event) }),
    inReplay: { inChat: ({ config }) => hooksFor(only(config.assistant_copy)) },
  };
}

export const assistants = assistantsFrom(FROM_D1);
