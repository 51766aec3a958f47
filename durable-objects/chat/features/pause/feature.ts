// An admin's pause of everything, or of one assistant. A chat goes by its isolate's copy of the
// pauses, so it pays nothing while there is none. One that has stopped joins the gate's line and
// sleeps. From then on only the gate lets it go on, so neither a restart nor an outage of D1 does.

import { type PauseCache, pauseCache } from "../../../../lib/chat/pauses.ts";
import { askGate, GATE_OBJECT } from "../../../../lib/chat/services.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import type { GateCommands, PlaceInLine } from "../../../../lib/runtime/pause-api.ts";
import type { Service } from "../../../../lib/runtime/service-api.ts";
import type { TurnState } from "../../../../schema/chat-state.ts";
import { covers, type Pause } from "../../../../schema/pause.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat, Host } from "../../core/chat.ts";
import type { ChatHooks } from "../../core/hooks.ts";
import { unpark } from "../../core/lifecycle.ts";
import { Recorder } from "../../core/run.ts";
import type { Feature } from "../feature.ts";
import { Gate, gateHost } from "./gate.ts";

/** A look reads only memory, unless the isolate's copy is due. */
const LOOK_MS = 1000;
const JOIN = "join_line";

export interface PauseSource {
  cache: PauseCache;
  joinLine(env: Env, place: PlaceInLine): Promise<void>;
}

/** A turn keeps its assistant when its chat is given another. */
function applies({ config, state }: Chat, pause: Pause): boolean {
  return (
    covers(pause, config.assistant ?? null) || covers(pause, state.turn?.run.assistant ?? null)
  );
}

/** The pause that the chat is in line for. */
function awaited(chat: Chat): Pause | undefined {
  const last = chat.state.last_pause;
  return last && last.resumed_at === undefined && applies(chat, last.pause)
    ? last.pause
    : undefined;
}

function joinLine(chat: Chat, pause: Pause): void {
  const isInLine = awaited(chat)?.assistant === pause.assistant;
  chat.commit((state) => {
    state.last_pause = { pause };
    if (!isInLine)
      chat.post({ type: JOIN, assistant: pause.assistant ?? chat.config.assistant ?? null });
  });
}

/** A message that was queued behind a parked turn has waited for the pause just as much. */
function explainQueue(chat: Chat, { run }: TurnState): void {
  const last = chat.state.last_pause;
  if (!last || !applies(chat, last.pause)) return;
  const recorder = new Recorder(run, chat.clock);
  const start_ms = recorder.elapsed(Date.parse(last.pause.since));
  const duration_ms = recorder.elapsed(last.resumed_at) - start_ms;
  if (duration_ms > 0) recorder.addSpan({ kind: "wait", name: "pause", start_ms, duration_ms });
}

function cachedPause(chat: Chat, cache: PauseCache): Pause | undefined {
  return cache.pauses.find((pause) => applies(chat, pause));
}

/** What a chat does when the gate lets it go on. */
export async function resumeChat(chat: Chat, cache: PauseCache): Promise<void> {
  // Or else an isolate that has not heard of the resume would park the chat again.
  if (cachedPause(chat, cache)) await cache.renew(chat.env);
  const last = chat.state.last_pause;
  if (!last || last.resumed_at !== undefined) return;
  chat.commit(() => {
    last.resumed_at = chat.clock.now();
    unpark(chat);
  });
}

function hooksFor(chat: Chat, source: PauseSource): ChatHooks {
  const { cache } = source;
  let reading: Promise<void> | undefined;
  let cancelLook: (() => void) | undefined;

  const renew = (): Promise<void> =>
    (reading ??= cache.renew(chat.env).finally(() => (reading = undefined)));
  const cached = (): Pause | undefined => cachedPause(chat, cache);
  // An old copy may hold a pause that has ended, of which nobody should be told.
  const known = (): Pause | undefined => (cache.isFresh ? cached() : undefined) ?? awaited(chat);

  /** Keeps the copy fresh while the turn runs, so that no step has to wait for it. */
  function look(): void {
    cancelLook?.();
    if (!chat.isAtWork) return;
    if (!awaited(chat) && (cache.isDue || !cache.isUsable)) void renew();
    // A tool that waits for other chats learns of it only so.
    if (known()) chat.wakeWaiters();
    cancelLook = chat.clock.after(LOOK_MS, look);
  }

  return {
    brake: {
      known,
      async ask() {
        const isInDoubt = !cache.isUsable || (!cache.isFresh && cached());
        if (isInDoubt && !awaited(chat)) await renew();
        return awaited(chat) ? known() : cached();
      },
    },
    onEvent(event) {
      if (event.type === "turn_started") explainQueue(chat, event.turn);
      if (event.type === "parked") joinLine(chat, event.pause);
      if (["turn_running", "turn_stopped", "parked"].includes(event.type)) look();
    },
    jobs: {
      [JOIN]: ({ assistant }: Pick<PlaceInLine, "assistant">) =>
        source.joinLine(chat.env, { chat_id: chat.config.id, assistant }),
    },
  };
}

function openGate({ ctx, env }: Host): Service<GateCommands> {
  const gate = new Gate(ctx.storage, gateHost(env));
  return {
    setPause: ({ actor, change }) => gate.set(actor, change),
    describeGate: () => gate.describe(),
    knownPauses: async () => gate.pauses,
    joinLine: (place) => gate.join(place),
    alarm: () => gate.step(),
  };
}

export function pauseFrom(source: PauseSource): Feature {
  return { inChat: (chat) => hooksFor(chat, source), services: { [GATE_OBJECT]: openGate } };
}

export const pause = pauseFrom({
  cache: pauseCache,
  joinLine: (env, place) => askGate(env, "joinLine", place),
});

export const pauseRpc: Rpc<"resume"> = {
  async resume(access) {
    const chat = await access.wake();
    if (chat) await resumeChat(chat, pauseCache);
  },
};
