import { createHash } from "node:crypto";
import { FAULTS, type Fault, KILLS } from "./faults.ts";

// All that the seed decides: who says what, which tools it takes, and which fault comes when.

export type Entry = "HTTP" | "Slack" | "hook";
export type Place = "transcript" | "callback" | "Slack";

export interface Message {
  id: number;
  /** The calls that the model makes for it, all in one step. */
  calls: { server: string; tool: "read" | "write" }[];
  /** Armed as the message is sent. */
  faults: Fault[];
  /** Whether it is sent before the message ahead of it has been answered. */
  hasty: boolean;
}

/** The messages of one chat. */
export interface Conversation {
  entry: Entry;
  /** Where each answer must arrive. */
  places: Place[];
  messages: Message[];
}

export interface Size {
  messages: number;
  kills: number;
}

export const SERVERS = ["north", "south"];
const MAX_MESSAGES_PER_CHAT = 6;
/** Each fault but the kills is armed once for this many messages. */
const MESSAGES_PER_FAULT = 50;

/** Chats take these in turn. */
const KINDS: Omit<Conversation, "messages">[] = [
  { entry: "Slack", places: ["transcript", "Slack"] },
  { entry: "HTTP", places: ["transcript", "callback"] },
  { entry: "hook", places: ["transcript", "callback", "Slack"] },
  { entry: "Slack", places: ["transcript", "Slack"] },
  { entry: "HTTP", places: ["transcript"] },
  { entry: "hook", places: ["transcript", "callback"] },
];

/** A whole number below `limit`, the same whenever it is asked for by that seed and name. */
export function roll(seed: number, name: string, limit: number) {
  return createHash("sha256").update(`${seed}/${name}`).digest().readUInt32BE() % limit;
}

function messageFor(seed: number, id: number): Message {
  const tools = [[], ["read"], ["write"], ["write", "read"]] as const;
  return {
    id,
    calls: tools[roll(seed, `tools of ${id}`, tools.length)].map((tool) => ({
      server: SERVERS[roll(seed, `server for ${tool} of ${id}`, SERVERS.length)],
      tool,
    })),
    faults: [],
    hasty: roll(seed, `haste of ${id}`, 2) === 0,
  };
}

/** Kills are evenly spaced and take their kinds in turn. The other faults fall anywhere. */
function faultsByMessage(seed: number, { messages, kills }: Size) {
  const times = Math.ceil(messages / MESSAGES_PER_FAULT);
  const placed = [
    ...Array.from({ length: kills }, (_, n) => ({
      id: Math.floor(((n + 0.5) * messages) / (kills + 0.5)),
      fault: KILLS[(seed + n) % KILLS.length],
    })),
    ...FAULTS.flatMap((fault) =>
      Array.from({ length: times }, (_, n) => ({
        id: roll(seed, `${fault} ${n}`, Math.ceil(messages * 0.9)),
        fault,
      })),
    ),
  ];
  return Map.groupBy(placed, ({ id }) => id);
}

/** Has no end: past the planned messages come more, with no faults, for those still to strike. */
export function* plan(seed: number, size: Size): Generator<Conversation> {
  const faults = faultsByMessage(seed, size);
  for (let chat = 0, id = 0; ; chat++) {
    const wanted = 1 + roll(seed, `length of ${chat}`, MAX_MESSAGES_PER_CHAT);
    const length = id < size.messages ? Math.min(wanted, size.messages - id) : wanted;
    const messages = Array.from({ length }, (_, n) => ({
      ...messageFor(seed, id + n),
      faults: faults.get(id + n)?.map(({ fault }) => fault) ?? [],
    }));
    id += length;
    yield { ...KINDS[chat % KINDS.length], messages };
  }
}
