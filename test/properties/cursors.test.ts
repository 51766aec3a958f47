// Each list here takes its cursor apart, or combines it with a filter. The others only compare it
// with a name or a number.

import * as fc from "fast-check";
import { expect } from "vitest";
import { makeRunId } from "../../lib/crypto/ids.ts";
import { indexEvents } from "../../lib/db/audit-index.ts";
import { listEvents } from "../../lib/db/audit-lists.ts";
import { listChats } from "../../lib/db/chats.ts";
import { addCollection } from "../../lib/db/collections.ts";
import { listKeys } from "../../lib/db/keys.ts";
import { publishChat } from "../../lib/db/publish.ts";
import { listRuns } from "../../lib/db/run-lists.ts";
import { parseInput } from "../../lib/http/input.ts";
import { listMemories } from "../../lib/library/memories.ts";
import { AuditQuery } from "../../schema/audit.ts";
import { BATCH_LENGTH } from "../../schema/backup.ts";
import { ChatQuery } from "../../schema/chat-requests.ts";
import { KeyQuery } from "../../schema/keys.ts";
import { CreateCollection } from "../../schema/knowledge.ts";
import { MemoryQuery, memoryId, parseMemoryId } from "../../schema/memories.ts";
import { RunQuery } from "../../schema/runs.ts";
import { DAY_MS, HOUR_MS, isoTime } from "../../schema/time.ts";
import { knowledgeSection } from "../../workers/api/backup/library.ts";
import { memoryD1 } from "../support/memory-d1.ts";
import { toolRun } from "../support/tool-run.ts";
import { orRefusal, property, textOf } from "./check.ts";

const START = Date.parse("2026-06-01T00:00Z");

interface Entry {
  id: string;
  time: number;
  /** Whether it passes the list's filter, if that is asked for. */
  isWanted: boolean;
}

/** Newest first. Many share a millisecond, and some lie at the edge of an hour. */
const entries = fc
  .array(fc.tuple(fc.constantFrom(0, 1, HOUR_MS - 1, HOUR_MS, 40 * DAY_MS), fc.boolean()), {
    maxLength: 14,
    size: "max",
  })
  .map((all) =>
    all
      .sort(([a], [b]) => a - b)
      .map(([ms, isWanted], n): Entry => ({ id: hex(n), time: START + ms, isWanted }))
      .reverse(),
  );

function hex(number: number) {
  return number.toString(16).padStart(24, "0");
}

const timedId = ({ id, time }: Entry) => makeRunId(time, id, 0);

interface List {
  /** Stores the entries, and gives their ids in the list's order. */
  store(d1: ReturnType<typeof memoryD1>, all: Entry[]): Promise<string[]>;
  read(env: any, query: object): Promise<any>;
  filters: object[];
}

const LISTS: Record<string, List> = {
  chats: {
    async store({ env }, all) {
      for (const { id, time, isWanted } of all) {
        const [title, owner] = isWanted ? ["Refund", "ada"] : ["Other", "bob"];
        const facts = { status: "waiting", archived: false, labels: {}, first_words: "" };
        const summary: any = { id, title, owner, updated_at: isoTime(time), ...facts };
        await publishChat(env, { summary, runs: [], version: 1 });
      }
      return all.map(({ id }) => id);
    },
    read: (env, query) => listChats(env, parseInput(ChatQuery, query)),
    filters: [{ owner: "ada" }, { q: "ref" }],
  },

  keys: {
    async store({ sql }, all) {
      const insert = `insert into keys (id, token_hash, owner, role, created_at)
        values (?, ?, 'ada', 'member', ?)`;
      for (const { id, time } of all) await sql(insert, id, id, time);
      return all.map(({ id }) => id);
    },
    read: (env, query) => listKeys(env, parseInput(KeyQuery, query)),
    filters: [],
  },

  runs: {
    async store({ env }, all) {
      const wanted = { status: "error", assistant: "desk", assistant_version: 1 } as const;
      const runs = all.map((each) =>
        toolRun(each.time, { id: timedId(each), ...(each.isWanted && wanted) }),
      );
      await publishChat(env, { summary: null, runs, version: 1 });
      return all.map(timedId);
    },
    read: (env, query) => listRuns(env, parseInput(RunQuery, query)),
    filters: [{ status: "error" }, { assistant: "desk" }],
  },

  events: {
    async store({ env, sql }, all) {
      const insert = "insert into audit_events values (?, ?, 'key:ada', ?, '', '{}')";
      for (const [n, each] of all.entries()) {
        await sql(insert, timedId(each), each.time, each.isWanted ? "key.create" : "hook.create");
        if (n === 5) await indexEvents(env);
      }
      return all.map(timedId);
    },
    read: (env, query) => listEvents(env, parseInput(AuditQuery, query)),
    filters: [{ action: "key.*" }],
  },

  // The entries of one time share a scope. Its object is a stand-in, which lists as the real one does.
  memories: {
    async store({ env, sql }, all) {
      const assistant = "help_desk-2";
      await sql(
        `insert into assistant_versions (slug, version, definition, created_at, updated_at, updated_by)
        values (?, 1, '{}', 0, 0, '')`,
        assistant,
      );
      const memories = all.map(({ time, isWanted }, n) => {
        const scope = hex(2 * START - time);
        // Each scope counts for itself, here through the place where a number gets a second digit.
        const number = 37 - n + all.findIndex((each) => each.time === time);
        const actor = isWanted ? "key:ada" : "key:bob";
        return { id: memoryId(scope, number), scope, number, assistant, actor };
      });
      for (const { scope, actor } of memories)
        await sql("replace into memory_scopes values (?, ?, ?, 0, null)", assistant, scope, actor);
      const listIn = (name: string, { actor, before = "", limit }) =>
        memories
          .filter((each) => name.endsWith(each.scope) && each.actor === (actor ?? each.actor))
          .filter(({ number }) => number < (parseMemoryId(before)?.number ?? Infinity))
          .slice(0, limit);
      env.LIBRARY = {
        getByName: (name) => ({
          askMemories: async (_, asked) => ({ value: listIn(name, asked) }),
        }),
      };
      return memories.map(({ id }) => id);
    },
    read: (env, query) => listMemories(env, parseInput(MemoryQuery, query)),
    filters: [{ actor: "key:ada" }],
  },
};

for (const [name, { store, read, filters }] of Object.entries(LISTS)) {
  const idsOf = (page): string[] => page[name].map(({ id }) => id);

  property(
    `following the cursors of ${name} gives each once and in order, at any size of page`,
    fc.tuple(entries, fc.integer({ min: 1, max: 4 })),
    async ([all, limit]) => {
      const d1 = memoryD1();
      const ids = await store(d1, all);
      for (const filter of [undefined, ...filters]) {
        const found: string[] = [];
        let cursor: string | undefined;
        do {
          const page = await read(d1.env, { ...filter, limit, cursor });
          found.push(...idsOf(page));
          cursor = page.next_cursor ?? undefined;
        } while (cursor && found.length <= ids.length);
        expect(found).toEqual(ids.filter((_, n) => !filter || all[n].isWanted));
      }
    },
    20,
  );

  const slip = fc.tuple(
    fc.nat(),
    fc.nat(30),
    textOf([..."09fz-.%' é".split(""), "9".repeat(20)], 2),
  );

  property(
    `a damaged cursor of ${name} is refused by its name, or gives the rest from some place on`,
    fc.tuple(entries, fc.array(slip, { minLength: 10 })),
    async ([all, slips]) => {
      const d1 = memoryD1();
      const ids = await store(d1, all);
      const sound: string = (await read(d1.env, { limit: 1 })).next_cursor ?? "";
      for (const [place, removed, added] of slips) {
        const at = place % (sound.length + 1);
        const cursor = sound.slice(0, at) + added + sound.slice(at + removed);
        const page = await orRefusal(() => read(d1.env, { cursor }));
        if (page.refused) expect(page.refused).toMatch(/^cursor /);
        else expect(idsOf(page)).toEqual(ids.slice(ids.length - idsOf(page).length));
      }
    },
    10,
  );
}

const paths = fc.uniqueArray(textOf(["a", "b/a", ".md", "\u2028"], 3, 1), { maxLength: 5 });

property(
  "following the cursors of a backup's knowledge gives each document of each collection once",
  fc.dictionary(fc.constantFrom("a", "a-b", "b"), paths),
  async (collections) => {
    // Two documents fill a page.
    const described = (path: string) => ({ path, size: BATCH_LENGTH / 2 });
    const getByName = (name: string) => ({
      async listDocuments({ cursor }) {
        const rest = collections[name.split(":")[1]].filter((path) => path > cursor);
        return { documents: rest.sort().map(described), next_cursor: null };
      },
      exportDocument: async (path) => ({ document: described(path), bytes: [], passages: [] }),
    });
    const { env } = memoryD1({ LIBRARY: { getByName } });
    const names = Object.keys(collections).sort();
    for (const name of names)
      await addCollection({ env, caller: { actor: "key:ada" } }, CreateCollection.parse({ name }));

    const meant = names.flatMap((name) => collections[name].toSorted().map((path) => [name, path]));
    const found: string[][] = [];
    let cursor: string | undefined;
    do {
      const page = await knowledgeSection.read({ env } as any, cursor);
      for await (const { row } of page.rows as any) found.push([row.collection, row.document.path]);
      cursor = page.next_cursor ?? undefined;
    } while (cursor && found.length <= meant.length);
    expect(found).toEqual(meant);
  },
  20,
);
