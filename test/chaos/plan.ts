// All that the seed decides: who says what, what it takes to answer, and which fault comes when.

import { createHash } from "node:crypto";
import { FAULTS, type Fault, KILLS, TWISTS, type Twist } from "./faults.ts";

export type Entry = "HTTP" | "Slack" | "hook" | "/v1" | "WebSocket";
export type Place = "transcript" | "callback" | "Slack" | "client" | "parent";

/** The model does one of these before it answers a message. */
const PLAIN = ["nothing", "read", "write", "write", "write and read"] as const;
const ALONE = [...PLAIN, ...PLAIN, "sub-agent", "task"] as const;
/** These wait for a person. A later message would count as a no, so only a chat's last has one. */
const ASKING = ["approval", "approval", "question", "sub-agent's approval"] as const;

type Errand = (typeof ALONE | typeof ASKING)[number] | "schedule" | "written file";

export interface Message {
  id: number;
  errand: Errand;
  hasFile?: boolean;
  twist?: Twist;
  /** Armed as the message is sent. */
  faults?: Fault[];
  /** Whether it is sent before the message ahead of it has been answered. */
  hasty?: boolean;
}

/** The messages of one chat. */
export interface Conversation {
  entry: Entry;
  /** Where each answer must arrive. */
  places: Place[];
  assistant?: string;
  /** Happens to its last message. The chat has an assistant or an owner of its own for it. */
  twist?: Twist;
  messages: Message[];
}

export interface Size {
  messages: number;
  kills: number;
  /** How many more messages may be sent for what has yet to happen. */
  extra?: number;
}

/** Added to a message's id, it gives that of the sub-agent's task or the prompt that comes of it. */
export const OFFSPRING = 1_000_000;
export const DESK = "desk";
const MAX_MESSAGES_PER_CHAT = 6;

interface Kind extends Pick<Conversation, "entry" | "assistant"> {
  /** The places beside the transcript. */
  to: Place[];
  errands: readonly Errand[];
  last?: readonly Errand[];
  isTwisted?: boolean;
}

const LATER = [...ALONE, "schedule"] as const;
const AT_DESK = [...LATER, "written file", "written file"] as const;
const SLACK: Kind = { entry: "Slack", to: ["Slack"], errands: LATER };
const HTTP: Kind = { entry: "HTTP", to: ["callback"], errands: LATER, last: ASKING };
const HOOK: Kind = { entry: "hook", to: ["callback"], errands: PLAIN, last: ASKING };
const V1: Kind = { entry: "/v1", to: ["client"], errands: ALONE };
const SOCKET: Kind = { entry: "WebSocket", to: ["client"], errands: ALONE, last: ASKING };
const TWISTED: Kind = { ...HTTP, errands: PLAIN, last: ["write", "approval"], isTwisted: true };

/** Chats take these in turn. */
const KINDS: Kind[] = [
  SLACK,
  HTTP,
  { ...HOOK, to: ["callback", "Slack"] },
  TWISTED,
  V1,
  SOCKET,
  { entry: "HTTP", to: [], errands: AT_DESK, assistant: DESK },
  SLACK,
  HOOK,
  { ...HTTP, errands: AT_DESK, assistant: DESK },
  { ...V1, assistant: DESK },
  TWISTED,
  { ...SOCKET, assistant: DESK },
  HOOK,
  SLACK,
  HTTP,
];

/** A whole number below `limit`, the same whenever it is asked for by that seed and name. */
export function roll(seed: number, name: string, limit: number) {
  return createHash("sha256").update(`${seed}/${name}`).digest().readUInt32BE() % limit;
}

export function pick<T>(seed: number, name: string, among: readonly T[]) {
  return among[roll(seed, name, among.length)];
}

/** Kills are evenly spaced and take their kinds in turn. The other faults fall anywhere. */
function faultsByMessage(seed: number, { messages, kills }: Size) {
  const placed = [
    ...Array.from({ length: kills }, (_, n) => ({
      id: Math.floor(((n + 0.5) * messages) / (kills + 0.5)),
      fault: KILLS[(seed + n) % KILLS.length],
    })),
    ...Object.entries(FAULTS).flatMap(([fault, every]) =>
      Array.from({ length: Math.ceil(messages / every) }, (_, n) => ({
        id: roll(seed, `${fault} ${n}`, Math.ceil(messages * 0.9)),
        fault: fault as Fault,
      })),
    ),
  ];
  return Map.groupBy(placed, ({ id }) => id);
}

/** Has no end: past the planned messages come more, with no faults, for those still to strike. */
export function* plan(seed: number, size: Size): Generator<Conversation> {
  const faults = faultsByMessage(seed, size);
  for (let chat = 0, first = 0, twists = 0; ; chat++) {
    const { entry, assistant, to, errands, last = errands, isTwisted } = KINDS[chat % KINDS.length];
    const twist = isTwisted ? TWISTS[twists++ % TWISTS.length] : undefined;
    const wanted = 1 + roll(seed, `length of ${chat}`, MAX_MESSAGES_PER_CHAT);
    const length = first < size.messages ? Math.min(wanted, size.messages - first) : wanted;
    const messages = Array.from({ length }, (_, n): Message => {
      const [id, isLast] = [first + n, n === length - 1];
      return {
        id,
        errand: pick(seed, `errand of ${id}`, isLast ? last : errands),
        hasFile: entry === "HTTP" && roll(seed, `file of ${id}`, 4) === 0,
        twist: isLast ? twist : undefined,
        faults: faults.get(id)?.map(({ fault }) => fault) ?? [],
        hasty: roll(seed, `haste of ${id}`, 2) === 0,
      };
    });
    first += length;
    yield { entry, places: ["transcript", ...to], assistant, twist, messages };
  }
}
