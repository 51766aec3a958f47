// The steps of erasing a person. Each takes one batch, and is harmless when a crash repeats it.

import { withDeadline } from "../../../../lib/async/deadline.ts";
import { fanOut } from "../../../../lib/async/fan-out.ts";
import { chatObject } from "../../../../lib/chat/client.ts";
import { askDirectory } from "../../../../lib/chat/services.ts";
import {
  accountsOf,
  chatIdsAfter,
  deleteRunsOf,
  type Holders,
  memoriesOf,
  scheduleIdsAfter,
  unlistAccounts,
} from "../../../../lib/db/erasure.ts";
import { unpublishChat } from "../../../../lib/db/publish.ts";
import { readServerConfigs, targetOf } from "../../../../lib/db/servers.ts";
import { formatActor, isVisitor, ownersAmong, parseActor } from "../../../../lib/identity/actor.ts";
import { askScope } from "../../../../lib/library/memories.ts";
import type { Env } from "../../../../lib/runtime/env.ts";
import type { Caller } from "../../../../schema/keys.ts";
import type { ErasureStep, Removed } from "../../../../schema/people.ts";
import { parseScheduleId } from "../../../../schema/schedules.ts";

/** Far inside an invocation's subrequests. */
const OBJECTS_IN_A_BATCH = 100;
const RUNS_IN_A_BATCH = 5000;
const CHAT_DEADLINE = { ms: 15_000, what: "A chat" };

export interface Subject {
  env: Env;
  actors: string[];
  /** The admin who asked. */
  caller: Caller;
}

export interface Progress {
  removed?: Partial<Removed>;
  /** Other people's chats that hold their messages. */
  left?: string[];
  /** Where the next batch begins. Null when the step is done. */
  after: string | null;
}

function holdersOf(actors: string[]): Holders {
  const visitors = actors.map(parseActor).filter((actor) => actor.kind === "visitor");
  return { owners: ownersAmong(actors), visitors };
}

function next(ids: string[]): string | null {
  return ids[OBJECTS_IN_A_BATCH - 1] ?? null;
}

async function removeChats({ env, caller }: Subject, ids: string[]): Promise<Progress> {
  await fanOut(ids, async (chatId) => {
    const answer = await withDeadline(CHAT_DEADLINE, () =>
      chatObject({ env, chatId }).remove(caller),
    );
    // The chat has gone already, as a sub-agent does with its parent, or D1 is out of date.
    if (!("value" in answer)) await unpublishChat(env, chatId);
  });
  return { removed: { chats: ids.length }, after: next(ids) };
}

async function ownChats(subject: Subject, after: string): Promise<Progress> {
  const batch = { after, limit: OBJECTS_IN_A_BATCH };
  return removeChats(subject, await chatIdsAfter(subject.env, batch, holdersOf(subject.actors)));
}

/** The chats of their OpenAI clients' side requests, which only their directories know. */
async function sideChats(subject: Subject, after: string): Promise<Progress> {
  const lists = await fanOut(ownersAmong(subject.actors), (owner) =>
    askDirectory(subject.env, owner, "emptyDirectory", { after, limit: OBJECTS_IN_A_BATCH }),
  );
  return removeChats(subject, lists.flat().toSorted().slice(0, OBJECTS_IN_A_BATCH));
}

/** The index does not say who has written in a chat, so each is asked. */
async function otherChats({ env, actors, caller }: Subject, after: string): Promise<Progress> {
  // A visitor writes in no chat but their own.
  if (actors.every(isVisitor)) return { after: null };
  const ids = await chatIdsAfter(env, { after, limit: OBJECTS_IN_A_BATCH });
  const shares = await fanOut(ids, (chatId) =>
    withDeadline(CHAT_DEADLINE, () =>
      chatObject({ env, chatId }).eraseAuthors(actors, caller.actor),
    ),
  );
  return {
    removed: { chats: shares.filter((share) => share === "deleted").length },
    left: ids.filter((_, index) => shares[index] === "kept"),
    after: next(ids),
  };
}

/** Those that they set in chats which stay. */
async function schedules({ env, actors, caller }: Subject, after: string): Promise<Progress> {
  const ids = await scheduleIdsAfter(env, { after, limit: OBJECTS_IN_A_BATCH }, actors);
  const addresses = ids.map(parseScheduleId).filter((address) => address?.kind === "chat");
  await fanOut(addresses, ({ chat_id: chatId, number }) =>
    withDeadline(CHAT_DEADLINE, () =>
      chatObject({ env, chatId }).changeSchedule(caller, number, "delete"),
    ),
  );
  return { removed: { schedules: addresses.length }, after: next(ids) };
}

/** With their visitors'. An emptied scope stops listing the actor, so each batch begins at the start. */
async function memories({ env, actors }: Subject): Promise<Progress> {
  if (!env.LIBRARY) return { after: null };
  const prefixes = ownersAmong(actors).map((owner) =>
    formatActor({ kind: "visitor", owner, id: "" }),
  );
  const places = await memoriesOf(env, { actors, prefixes }, OBJECTS_IN_A_BATCH);
  const counts = await fanOut(places, ({ id, ...whose }) => askScope(env, id, "remove", whose));
  return {
    removed: { memories: counts.reduce((sum, count) => sum + count, 0) },
    after: places.length > 0 ? "" : null,
  };
}

/** Their tokens are revoked at the provider too, where it allows that. */
async function accounts({ env, actors }: Subject): Promise<Progress> {
  const [held, servers] = await Promise.all([accountsOf(env, actors), readServerConfigs(env)]);
  await fanOut(held, async ({ actor, upstream }) => {
    const server = servers.find((each) => each.upstream === upstream);
    const target = server && targetOf(server, actor);
    if (target) await env.UPSTREAM.getByName(target.upstream).disconnect(target);
  });
  await unlistAccounts(env, actors);
  return { removed: { accounts: held.length }, after: null };
}

/** Those in chats which stay. A deleted chat has taken its own along. */
async function runs({ env, actors }: Subject, after: string): Promise<Progress> {
  const { count, last } = await deleteRunsOf(env, { after, limit: RUNS_IN_A_BATCH }, actors);
  return { removed: { runs: count }, after: last };
}

export const STEPS: Record<ErasureStep, (subject: Subject, after: string) => Promise<Progress>> = {
  accounts,
  own_chats: ownChats,
  memories,
  other_chats: otherChats,
  schedules,
  runs,
  late_chats: ownChats,
  late_memories: memories,
  side_chats: sideChats,
};
