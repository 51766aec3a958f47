// The figures that are taken of both sides.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Counts } from "./counted/counter.ts";
import { countsSince, cpuMeter, median, settledCounts } from "./meters.ts";
import type { Plan } from "./model.ts";
import type { Chat, Deployment, Sending } from "./side.ts";
import { repeat, type Stage } from "./stage.ts";

export interface Figure {
  name: string;
  title: string;
  unit: "ms" | "writes";
  /** Dunlin's figure should be at most this share of the peer's. */
  target?: [number, number];
  servers: number;
  /** Whether it needs the Worker that counts its storage. */
  counted?: boolean;
  /** Where a round takes the peer most of a minute, there are no more than these. */
  maxRounds?: number;
  /** Sets a deployment up and warms it, and returns what takes one round's samples. */
  prepare(stage: Stage, deployment: Deployment): Promise<() => Promise<number[]>>;
}

const SERVERS = 20;
const WITH_TOOLS = { servers: SERVERS };
export const TOOL_TURN = { call: true, tokens: 200, servers: 1 };
/** The pause before a timed turn, so that it does not wait behind the end of the last. */
const REST_MS = 100;
/** Turns that are not timed, while V8 compiles the code. */
const WARM_UP = 20;

export async function timedTurn(stage: Stage, chat: Chat, plan = {}) {
  await sleep(REST_MS);
  return stage.turn(chat, plan);
}

/** Evicts a chat's object, once what follows its last turn is over. It must be awake. */
export async function evict({ runtime }: Deployment, chat: Chat) {
  await sleep(4 * REST_MS);
  await runtime.evict(chat.id);
}

export async function warmChat(stage: Stage, deployment: Deployment, plan = {}, sending?: Sending) {
  const chat = deployment.newChat(sending);
  await repeat(WARM_UP, () => stage.turn(chat, plan));
  return chat;
}

/** Messages of 200 characters, from the user and the model alike. */
export const LONG_TURN = { length: 200, tokens: 50 };
const IN_LONG_CHAT = { ...LONG_TURN, messages: 1000 };

async function longChat(stage: Stage, deployment: Deployment, sending?: Sending) {
  const chat = deployment.newChat(sending);
  await repeat(IN_LONG_CHAT.messages / 2, () => stage.turn(chat, LONG_TURN));
  return chat;
}

/** Makes `count` chats, each of which has had a turn. */
export async function crowd(stage: Stage, deployment: Deployment, count: number) {
  const chats = Array.from({ length: count }, () => deployment.newChat());
  const cpu = cpuMeter(deployment.runtime);
  const turnInAll = (plan: Plan = TOOL_TURN) =>
    Promise.all(chats.map((chat) => stage.turn(chat, plan)));
  await turnInAll();
  async function cpuOfTurnInAll(plan?: Plan) {
    const [before, calls] = [await cpu(), stage.servers.calls()];
    await turnInAll(plan);
    assert.equal(stage.servers.calls() - calls, count, "calls that reached the server");
    return (await cpu()) - before;
  }
  return { chats, turnInAll, cpuOfTurnInAll };
}

/** What one turn with a tool call adds to a counting Worker's counts. */
export async function countTurn(stage: Stage, { runtime }: Deployment, chat: Chat) {
  const before = await settledCounts(runtime);
  await stage.turn(chat, TOOL_TURN);
  return countsSince(before, await settledCounts(runtime));
}

export function writesOf(counts: Counts) {
  return counts.object_rows + counts.object_keys + counts.alarms + counts.d1_rows;
}

const WARM_FIGURES: ((sending?: Sending) => Figure)[] = [
  (sending) => ({
    name: "warm",
    title: "The same, warm chat",
    unit: "ms",
    target: [1, 7],
    servers: SERVERS,
    async prepare(stage, deployment) {
      const chat = await warmChat(stage, deployment, WITH_TOOLS, sending);
      return () => repeat(20, () => timedTurn(stage, chat, WITH_TOOLS));
    },
  }),
  (sending) => ({
    name: "short",
    title: "Warm chat, few messages, no servers",
    unit: "ms",
    target: [4, 5],
    servers: 0,
    async prepare(stage, deployment) {
      // It gets as many turns as the long chat, so that V8 has compiled as much.
      await repeat(25, async () => (await warmChat(stage, deployment, LONG_TURN, sending)).close());
      return async () => {
        const chat = deployment.newChat(sending);
        await stage.turn(chat, LONG_TURN);
        return repeat(10, () => timedTurn(stage, chat, LONG_TURN));
      };
    },
  }),
  (sending) => ({
    name: "history",
    title: "Warm chat, 1,000 messages of 200 characters, no servers",
    unit: "ms",
    target: [2, 3],
    servers: 0,
    async prepare(stage, deployment) {
      const chat = await longChat(stage, deployment, sending);
      return () => repeat(10, () => timedTurn(stage, chat, IN_LONG_CHAT));
    },
  }),
];

/** The peer keeps its WebSocket, so this has no target. */
function overHttp(make: (sending: Sending) => Figure): Figure {
  const figure = make({ overHttp: true });
  const title = "The same, with Dunlin's message as an HTTP request";
  return { ...figure, name: `${figure.name}-http`, title, target: undefined };
}

export const FIGURES: Figure[] = [
  {
    name: "new",
    title: "Message to model request, new chat, 20 servers",
    unit: "ms",
    target: [1, 25],
    servers: SERVERS,
    async prepare(stage, deployment) {
      async function firstTurn() {
        const chat = deployment.newChat();
        const ms = await timedTurn(stage, chat, WITH_TOOLS);
        chat.close();
        return ms;
      }
      await repeat(WARM_UP, firstTurn);
      return () => repeat(10, firstTurn);
    },
  },
  {
    name: "woken",
    title: "The same, woken chat",
    unit: "ms",
    target: [1, 30],
    servers: SERVERS,
    async prepare(stage, deployment) {
      const chat = await warmChat(stage, deployment, WITH_TOOLS);
      async function wokenTurn() {
        await evict(deployment, chat);
        return timedTurn(stage, chat, WITH_TOOLS);
      }
      await repeat(3, wokenTurn);
      return async () => {
        // It may have fallen asleep by itself during the other side's round.
        await stage.turn(chat, WITH_TOOLS);
        return repeat(5, wokenTurn);
      };
    },
  },
  ...WARM_FIGURES.flatMap((figure) => [figure(), overHttp(figure)]),
  {
    name: "transcript",
    title: "That chat, with the whole transcript sent to the peer, as its React client does",
    unit: "ms",
    target: [2, 3],
    servers: 0,
    async prepare(stage, deployment) {
      const chat = await longChat(stage, deployment);
      async function turn() {
        await chat.loadTranscript?.();
        return timedTurn(stage, chat, IN_LONG_CHAT);
      }
      await repeat(WARM_UP, turn);
      return () => repeat(10, turn);
    },
  },
  {
    name: "dead",
    title: "Added to each later turn by a server that never answers",
    unit: "ms",
    target: [1, 500],
    servers: SERVERS,
    maxRounds: 1,
    async prepare(stage, deployment) {
      return async () => {
        const chat = await warmChat(stage, deployment, WITH_TOOLS);
        const healthy = median(await repeat(10, () => timedTurn(stage, chat, WITH_TOOLS)));
        stage.servers.dead.add("s0");
        // Each side is made to meet the dead server: the peer only does when its chat wakes.
        deployment.recheck?.("s0");
        await evict(deployment, chat);
        const [, ...later] = await repeat(6, () => timedTurn(stage, chat));
        stage.servers.dead.clear();
        return later.map((ms) => Math.max(0, ms - healthy));
      };
    },
  },
  {
    name: "cpu",
    title: "CPU per turn: 50 chats at once, one tool call, 200 tokens",
    unit: "ms",
    target: [1, 12],
    servers: 1,
    async prepare(stage, deployment) {
      const { chats, turnInAll, cpuOfTurnInAll } = await crowd(stage, deployment, 50);
      return async () => {
        // They have fallen asleep during the other side's round, and this figure is of warm ones.
        await turnInAll();
        return [(await cpuOfTurnInAll()) / chats.length];
      };
    },
  },
  {
    name: "writes",
    title: "Storage writes for that turn in a warm chat",
    unit: "writes",
    target: [1, 4],
    servers: 1,
    counted: true,
    async prepare(stage, deployment) {
      const chat = await warmChat(stage, deployment, TOOL_TURN);
      return async () => [writesOf(await countTurn(stage, deployment, chat))];
    },
  },
  {
    name: "resumption",
    title: "Unprompted resumption after `kill -9`",
    unit: "ms",
    target: [1, 25],
    servers: 1,
    maxRounds: 3,
    async prepare(stage, deployment) {
      const { runtime } = deployment;
      return async () => {
        const chat = deployment.newChat();
        await stage.turn(chat);
        const { text, arrivals, nextArrival } = stage.model.prepare({ stall: true });
        const stalled = nextArrival();
        chat.say(text).catch(() => {});
        await stalled;
        await sleep(REST_MS);
        const resumed = nextArrival();
        await runtime.restart();
        await (await fetch(`${runtime.url}/healthz`)).text();
        const answeredAt = performance.now();
        await resumed;
        await sleep(10 * REST_MS);
        return [Math.max(0, arrivals[1].at - answeredAt)];
      };
    },
  },
];
