// Dunlin alone, at the usual size and at ten times that.

import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/http.ts";
import { deployDunlin, dunlin } from "./dunlin-side.ts";
import { crowd, evict, LONG_TURN, TOOL_TURN, timedTurn, warmChat } from "./figures.ts";
import { heapMB, median } from "./meters.ts";
import { amount, type Row } from "./report.ts";
import type { Chat, Deployment } from "./side.ts";
import { repeat, type Stage } from "./stage.ts";

/** Ten times the work, and a quarter more for the noise between rounds. */
export const MAX_GROWTH = 12.5;
/** Half of what an isolate may hold. */
export const MAX_HEAP_MB = 64;
/** workerd evicts an object that has been idle for ten seconds. */
const ASLEEP_MS = 12_000;
const HEAP = "Live heap in mid-turn";

interface Workload {
  name: string;
  usual: number;
  maxGrowth?: number;
  servers(size: number): number;
  /** Gives each figure by its title. All are in milliseconds, but for the heap. */
  measure(stage: Stage, deployment: Deployment, size: number): Promise<Record<string, number>>;
}

async function medianOf(count: number, work: () => Promise<number>) {
  return median(await repeat(count, work));
}

/** The whole isolate's heap, while each of these chats is in the middle of a reply. */
async function heapInTurn(stage: Stage, { runtime }: Deployment, chats: Chat[]) {
  const stalls = chats.map((chat) => {
    const { text, nextArrival } = stage.model.prepare({ stall: true });
    void chat.say(text);
    return nextArrival();
  });
  await Promise.all(stalls);
  return heapMB(runtime);
}

/** Copies a chat's first two messages until it has `count`. Real turns would take a quarter hour. */
async function lengthen(deployment: Deployment, chat: Chat, count: number) {
  const sql = (query: string) => deployment.runtime.chatSql(chat.id, query);
  const last = 100 + count - 2;
  await evict(deployment, chat);
  await sql(`with recursive ids(n) as (select 101 union all select n + 1 from ids where n < ${last})
    insert into messages select n, role, size, json_set(body, '$.id', n)
    from ids join (select * from messages) on role = iif(n % 2, 'user', 'assistant')`);
  await sql(`update documents set text = json_set(text, '$.last_id', ${last}, '$.last_message_id', ${last})
    where name = 'state'`);
}

export const WORKLOADS: Workload[] = [
  {
    name: "servers",
    usual: 20,
    servers: (size) => size,
    async measure(stage, deployment, servers) {
      const chat = await warmChat(stage, deployment, { servers });
      const turn = (inChat: Chat) => timedTurn(stage, inChat, { servers });
      return {
        "Message to model request, warm chat": await medianOf(30, () => turn(chat)),
        "The same, new chat": await medianOf(15, () => turn(deployment.newChat())),
        [HEAP]: await heapInTurn(stage, deployment, [chat]),
      };
    },
  },
  {
    name: "messages",
    usual: 1000,
    servers: () => 0,
    async measure(stage, deployment, messages) {
      const chat = deployment.newChat();
      await stage.turn(chat, LONG_TURN);
      await lengthen(deployment, chat, messages);
      const turn = () => timedTurn(stage, chat, { ...LONG_TURN, messages });
      await repeat(10, turn);
      return {
        "Message to model request, warm chat": await medianOf(20, turn),
        "The same, woken chat": await medianOf(9, () => evict(deployment, chat).then(turn)),
        [HEAP]: await heapInTurn(stage, deployment, [chat]),
      };
    },
  },
  {
    name: "chats",
    usual: 50,
    maxGrowth: 11,
    servers: () => 1,
    async measure(stage, deployment, count) {
      const { chats, cpuOfTurnInAll } = await crowd(stage, deployment, count);
      // On one core, 500 chats fall asleep between their turns, and each turn is slow enough to
      // publish its run in progress. So 50 are made to do the same.
      async function slowTurnInAll() {
        await sleep(ASLEEP_MS);
        return cpuOfTurnInAll({ ...TOOL_TURN, delayMs: 3000 });
      }
      return {
        "CPU to wake all at once for a slow turn": await medianOf(3, slowTurnInAll),
        [HEAP]: await heapInTurn(stage, deployment, chats),
      };
    },
  },
];

async function measureAt(stage: Stage, workload: Workload, size: number) {
  const bundle = await stage.bundle(dunlin, dunlin.entry);
  const setup = stage.setup(workload.servers(size));
  const deployment = await deployDunlin(bundle, setup, await freePort());
  try {
    return await workload.measure(stage, deployment, size);
  } finally {
    await deployment.runtime.close();
  }
}

export async function* growthRows(stage: Stage, workload: Workload): AsyncIterable<Row> {
  const { name, usual, maxGrowth = MAX_GROWTH } = workload;
  const small = await measureAt(stage, workload, usual);
  const large = await measureAt(stage, workload, usual * 10);
  for (const title of Object.keys(small)) {
    const growth = large[title] / small[title];
    const unit = title === HEAP ? "MB" : "ms";
    yield {
      cells: [
        `${amount(usual)} and ${amount(usual * 10)} ${name}`,
        title,
        ...[small, large].map((figures) => `${amount(figures[title])} ${unit}`),
        `${amount(growth)}×`,
      ],
      met: growth <= maxGrowth && (title !== HEAP || large[title] <= MAX_HEAP_MB),
    };
  }
}
