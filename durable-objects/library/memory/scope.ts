// One scope of memories. D1 lists an actor before their first memory is stored, and until their
// last is deleted, so that nothing is ever kept about a person that they cannot find.

import * as z from "zod";
import { waitAtMost } from "../../../lib/async/deadline.ts";
import { fanOut } from "../../../lib/async/fan-out.ts";
import type { InOrder } from "../../../lib/async/in-order.ts";
import { askD1, describeD1Error } from "../../../lib/db/database.ts";
import { listActors, unlistOthers } from "../../../lib/db/memory-scopes.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { SCOPE_PREFIX } from "../../../lib/library/memories.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { log } from "../../../lib/runtime/log.ts";
import type { MemoryApi, MemoryChoice } from "../../../lib/runtime/memory-api.ts";
import { conflict } from "../../../lib/runtime/refusal.ts";
import { describeError } from "../../../lib/text/text.ts";
import { MAX_MEMORIES, Memory, MemoryText } from "../../../schema/memories.ts";
import { MemoryStore } from "./store.ts";

/** The rest of a recall is the newest, since "answer in German" shares no word with any question. */
const RECALL = { matches: 5, in_all: 8 };
/** A deletion waits this long for D1 and the chats, which are then told without it. */
const TIDY_MS = 1000;

const Added = z.object({
  memories: z.array(
    Memory.pick({ actor: true, chat_id: true }).extend({
      text: MemoryText.transform((text) => text.toWellFormed()),
      created_at: Memory.shape.created_at.optional(),
    }),
  ),
});

export function memoryScope(ctx: DurableObjectState, env: Env, inOrder: InOrder): MemoryApi {
  const id = ctx.id.name?.slice(SCOPE_PREFIX.length) ?? "";
  const store = new MemoryStore(ctx.storage, id);

  function chosen(choice: MemoryChoice): Memory[] {
    if ("id" in choice) return [store.find(choice.id) ?? []].flat();
    return store.list("actor" in choice ? { actor: choice.actor } : {});
  }

  /** D1 gets no deadline: a deletion that we gave up on could land after the actor's next save. */
  async function tidy(assistant: string): Promise<void> {
    const { actors } = store;
    if (actors.length === 0) await ctx.storage.deleteAll();
    await unlistOthers(env, { assistant, id }, actors).then(undefined, (error: unknown) =>
      log("warn", "D1 query failed", { error: describeD1Error(error) }),
    );
  }

  /** A chat that this misses finds out when it renews its hold. */
  function tell({ chat_id, ids }: { chat_id: string; ids: string[] }): Promise<void> {
    return env.CHAT.getByName(chat_id)
      .dropMemories(ids)
      .catch((error: unknown) =>
        log("warn", "chat not told of a deleted memory", { chat_id, error: describeError(error) }),
      );
  }

  return {
    add: (request) =>
      inOrder(async () => {
        const { memories } = parseInput(Added, request);
        const byText = new Map(memories.map((memory) => [memory.text, memory]));
        const fresh = [...byText.values()].filter(({ text }) => !store.withText(text));
        if (store.count + fresh.length > MAX_MEMORIES)
          throw conflict(
            "too_many_memories",
            `The limit is ${MAX_MEMORIES.toLocaleString("en")} memories. Forget one first.`,
          );
        const listed = new Set(store.actors);
        const actors = fresh.map(({ actor }) => actor).filter((actor) => !listed.has(actor));
        if (actors.length > 0) await askD1(listActors(env, { ...request.scope, id }, actors));
        if (fresh.length > 0) store.add(request.scope, fresh);
        return memories.flatMap(({ text }) => store.withText(text) ?? []);
      }),

    find: (request) => store.find(request.id) ?? null,
    list: (filter) => store.list(filter),
    search: ({ query, limit }) => store.search(query, limit),

    recall({ query, chat_id }) {
      const matches = store.search(query, RECALL.matches);
      const newest = store
        .list({ limit: RECALL.in_all })
        .filter((memory) => !matches.some((match) => match.id === memory.id));
      const memories = [...matches, ...newest].slice(0, RECALL.in_all);
      store.hold(
        chat_id,
        memories.map((memory) => memory.id),
      );
      return memories;
    },

    renew({ ids, chat_id }) {
      const kept = ids.filter((each) => store.find(each));
      store.hold(chat_id, kept);
      return kept;
    },

    // The memories go at once, whatever an earlier change is waiting for.
    async remove(request) {
      const memories = chosen(request);
      const holders = store.holdersOf(memories);
      store.remove(memories);
      const tidied = inOrder(() => tidy(request.assistant));
      await waitAtMost(TIDY_MS, Promise.all([tidied, fanOut(holders, tell)]));
      return memories.length;
    },
  };
}
