// Chats that share real scopes of memories, each on SQLite in memory. Nothing here needs workerd.

import { DatabaseSync } from "node:sqlite";
import { setImmediate as tick } from "node:timers/promises";
import { vi } from "vitest";
import { assistantsFrom } from "../../durable-objects/chat/features/assistants/feature.ts";
import type { Feature } from "../../durable-objects/chat/features/feature.ts";
import { memory } from "../../durable-objects/chat/features/memory/feature.ts";
import { dropMemories } from "../../durable-objects/chat/features/memory/recall.ts";
import { memoryScope } from "../../durable-objects/library/memory/scope.ts";
import { runCommand } from "../../lib/runtime/commands.ts";
import { AssistantDefinition } from "../../schema/assistants.ts";
import { type Desk, openDesk } from "./desk.ts";

function objectStorage() {
  let database = new DatabaseSync(":memory:");
  const kv = new Map<string, unknown>();
  return {
    sql: {
      exec(query: string, ...values: any[]) {
        if (/^\s*create/.test(query)) return database.exec(query);
        const rows = database.prepare(query).all(...values);
        return Object.assign(rows.values(), { toArray: () => rows, one: () => rows[0] });
      },
    },
    kv: { get: (key: string) => kv.get(key), put: kv.set.bind(kv) },
    transactionSync: (work: () => unknown) => work(),
    async deleteAll() {
      database = new DatabaseSync(":memory:");
      kv.clear();
    },
  };
}

/** D1 takes every write. What it then lists is tested in workerd. */
const DB = { prepare: () => ({ bind: () => ({ run: async () => ({}) }) }) };

export function openTeam(definition: object = { memory: "person" }, features: Feature[] = []) {
  const scopes = new Map<string, ReturnType<typeof memoryScope>>();
  const desks = new Map<string, Desk>();
  let version = 0;

  const team = {
    assistant: null as any,
    /** The Library's calls so far, by name. */
    asked: [] as string[],
    /** Stands between a chat and the Library's answer. */
    through: (answer: () => Promise<unknown>, _name: string) => answer(),
    /** While false, a scope's word of a deletion reaches no chat. */
    tellsChats: true,
    env: {} as any,

    save(fields: object, created_at = "2027-01-01T00:00:00.000Z") {
      const made = { version: ++version, created_at, updated_at: new Date(version).toISOString() };
      team.assistant = { slug: "desk", ...made, ...AssistantDefinition.parse(fields) };
    },

    async open({ owner = "ada", id = String(desks.size).padStart(24, "0"), ...setup }: any = {}) {
      const desk = await openDesk({
        id,
        env: team.env,
        setup: { assistant: "desk", ...setup },
        features: [assistants, ...features, memory],
      });
      desk.chat.configure({ owner });
      desks.set(id, desk);
      return desk;
    },

    desks,

    /** Lets everything run that waits for no timer. A hash is worked out on another thread. */
    async settle() {
      for (let calm = 0; calm < 2; ) {
        const before = digests.mock.calls.length;
        await Promise.all(digests.mock.results.map(({ value }) => value));
        await tick();
        for (const { clock } of desks.values()) await clock.advance(0);
        calm = digests.mock.calls.length === before ? calm + 1 : 0;
        if (calm > 0) digests.mockClear();
      }
    },
  };
  const digests = vi.spyOn(crypto.subtle, "digest");
  const assistants = assistantsFrom({
    find: async () => team.assistant,
    mayRun: async () => true,
    hasServer: async () => true,
  });

  function scope(name: string) {
    let last: Promise<unknown> = Promise.resolve();
    const inOrder = (change: any) => (last = last.then(change, change)) as any;
    const ctx = { id: { name }, storage: objectStorage() } as any;
    if (!scopes.has(name)) scopes.set(name, memoryScope(ctx, team.env, inOrder));
    return scopes.get(name)!;
  }

  Object.assign(team.env, {
    DB,
    MODEL: "offline/offline",
    LIBRARY: {
      getByName: (object: string) => ({
        askMemories(name: any, request: any) {
          team.asked.push(name);
          return team.through(() => runCommand(scope(object), name, request), name);
        },
      }),
    },
    CHAT: {
      getByName: (id: string) => ({
        async dropMemories(ids: string[]) {
          if (team.tellsChats) dropMemories(desks.get(id)!.chat, ids);
        },
      }),
    },
  });
  team.save(definition);
  return team;
}

export type Team = ReturnType<typeof openTeam>;
