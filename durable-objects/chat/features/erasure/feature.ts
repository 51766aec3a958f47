// Erases what a person has in objects and in D1, a batch at a time. The progress is in their row,
// and an object of its own keeps the alarm, so the work goes on after a restart.

import { ERASER_PREFIX } from "../../../../lib/chat/services.ts";
import { audited } from "../../../../lib/db/audit.ts";
import { FRESH_MS } from "../../../../lib/db/cache.ts";
import { askD1 } from "../../../../lib/db/database.ts";
import { erasureUpdate } from "../../../../lib/db/erasure.ts";
import { findPerson } from "../../../../lib/db/people.ts";
import { ADMIN_OWNER, parseActor } from "../../../../lib/identity/actor.ts";
import type { ErasedShare } from "../../../../lib/runtime/chat-api.ts";
import { type Env, settingsOf } from "../../../../lib/runtime/env.ts";
import type { EraserCommands, Service } from "../../../../lib/runtime/service-api.ts";
import { redactorFor } from "../../../../lib/text/redact.ts";
import {
  ERASURE_STEPS,
  MAX_NAMED_CHATS,
  Removed,
  type StoredErasure,
} from "../../../../schema/people.ts";
import { isoTime, MINUTE_MS } from "../../../../schema/time.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat, Host } from "../../core/chat.ts";
import { interrupt } from "../../core/inbox.ts";
import { deleteChat } from "../../core/manage.ts";
import { indexUpdated } from "../../core/publish.ts";
import { withdraw } from "../../core/queue.ts";
import type { Feature } from "../feature.ts";
import { type Progress, STEPS } from "./steps.ts";

/** Between two batches, D1 is left to the turns. */
const PAUSE_MS = 100;
const RETRY_MS = 10_000;
/** By then every isolate turns them away, and the last chat that they began is in the index. */
const SETTLED_MS = FRESH_MS + 5000;
/** It is woken before an erasure is stored, and a write to D1 may take half of this. */
const WAKE_MS = MINUTE_MS;
const AWAKE_UNTIL = "awake_until";

function advanced(
  erasure: StoredErasure,
  { removed = {}, left = [], after }: Progress,
): StoredErasure {
  const counts = { ...erasure.removed };
  for (const kind of Removed.keyof().options) counts[kind] += removed[kind] ?? 0;
  const step =
    after === null ? ERASURE_STEPS[ERASURE_STEPS.indexOf(erasure.step) + 1] : erasure.step;
  return {
    ...erasure,
    ...(step ? { step } : { status: "done", finished_at: isoTime(Date.now()) }),
    after: after ?? "",
    problem: null,
    removed: counts,
    shared_chats: {
      count: erasure.shared_chats.count + left.length,
      ids: [...erasure.shared_chats.ids, ...left].slice(0, MAX_NAMED_CHATS),
    },
  };
}

/** Returns how long until the next batch, or null if there is none. */
async function eraseBatch(env: Env, id: string): Promise<number | null> {
  const person = await findPerson(env, id);
  if (person?.erasure?.status !== "running") return null;
  const { erasure, identities: actors } = person;
  const unsettledMs = Date.parse(erasure.started_at) + SETTLED_MS - Date.now();
  if (erasure.step === "late_chats" && unsettledMs > 0) return unsettledMs;

  const caller = { owner: ADMIN_OWNER, actor: erasure.by, role: "admin" } as const;
  const now = await STEPS[erasure.step]({ env, actors, caller }, erasure.after).then(
    (progress) => advanced(erasure, progress),
    (error: unknown) => ({ ...erasure, problem: redactorFor(settingsOf(env)).error(error) }),
  );
  const update = erasureUpdate(env, id, now);
  if (now.status === "running") {
    await askD1(update);
    return now.problem ? RETRY_MS : PAUSE_MS;
  }
  await audited(
    { env, caller },
    { action: "person.erased", target: id, detail: now.removed },
    update,
  );
  return null;
}

async function eraseAuthors(chat: Chat, actors: string[], by: string): Promise<ErasedShare> {
  const queued = chat.state.queue.filter(({ actor }) => actors.includes(actor));
  const writers = actors.filter((actor) => chat.transcript.authors().has(actor));
  // A direct message is the person's own, though a Slack team or a channel owns it. Whoever wrote
  // in one with a key is an admin, in somebody else's.
  const speakers = [...writers, ...queued.map(({ actor }) => actor)];
  const cameThroughChannel = speakers.some((actor) => parseActor(actor).kind !== "key");
  if (chat.config.audience === "direct_message" && cameThroughChannel) {
    await deleteChat(chat, by);
    return "deleted";
  }
  for (const { id } of queued) withdraw(chat, id);
  chat.notify({ type: "erasing", actors });
  // A turn that waits would write its run again as it ended, long after the erasure.
  if (chat.state.turn && actors.includes(chat.state.turn.actor)) {
    interrupt(chat);
    await indexUpdated(chat);
  }
  return writers.length > 0 ? "kept" : "none";
}

function openEraser({ ctx: { storage }, env }: Host, personId: string): Service<EraserCommands> {
  return {
    erase() {
      storage.kv.put(AWAKE_UNTIL, Date.now() + WAKE_MS);
      return storage.setAlarm(Date.now());
    },
    async alarm() {
      const pause = await eraseBatch(env, personId).catch(() => RETRY_MS);
      if (pause === null && Date.now() >= (storage.kv.get<number>(AWAKE_UNTIL) ?? 0)) return;
      await storage.setAlarm(Date.now() + (pause ?? RETRY_MS));
    },
  };
}

export const erasure: Feature = { services: { [ERASER_PREFIX]: openEraser } };

export const erasureRpc: Rpc<"eraseAuthors"> = {
  async eraseAuthors(access, actors, by) {
    const chat = await access.wake();
    return chat ? eraseAuthors(chat, actors, by) : "none";
  },
};
