// A fault is armed by the plan, and strikes the next request that it fits. Only then is it counted.

import { setTimeout as sleep } from "node:timers/promises";

/** Each holds a request of Dunlin's unanswered until the process is dead. */
export const KILLS = [
  "kill -9 mid-reply",
  "kill -9 mid-call",
  "kill -9 mid-post to Slack",
  "kill -9 mid-callback",
  "kill -9 mid-answer to a question",
  "kill -9 mid-poll of a task",
  "kill -9 mid-write of usage",
  "kill -9 mid-write of an audit event",
] as const;

/** Each is armed once for this many messages. Those that Dunlin backs off from are the rarest. */
export const FAULTS = {
  "HTTP request sent twice": 50,
  "Slack event sent twice": 50,
  "hook event sent twice": 50,
  "/v1 request sent twice": 50,
  "WebSocket frame sent twice": 50,
  "old message sent again": 50,
  "Slack follow-up ahead of its mention": 100,
  "model 429": 50,
  "model stream ended early": 50,
  "model connection reset": 50,
  "MCP server down": 200,
  "MCP server silent": 400,
  "MCP sessions forgotten": 50,
  "MCP call made, answer lost": 50,
  "Slack down": 100,
  "Slack 429": 50,
  "Slack post made, answer lost": 100,
  "Slack stream or edit made, answer lost": 50,
  "callback receiver down": 100,
  "callback taken, answer lost": 50,
  "D1 down": 200,
  "D1 down as the server starts": 500,
  "D1 slow": 400,
  "usage written, answer lost": 50,
  "audit event written, answer lost": 50,
  "pause, with a kill in it": 1000,
} as const;

/** What an admin does to a turn that is about to make a call. */
export const TWISTS = [
  "tool denied in mid-turn",
  "key revoked in mid-turn",
  "person suspended in mid-turn",
] as const;

/** These come of the traffic itself, and a run without them proves too little. */
const HAPPENINGS = [
  "HTTP message into a busy chat",
  "Slack message into a busy chat",
  "hook message into a busy chat",
  "WebSocket message into a busy chat",
  "request resent after a failure",
  "/v1 answer streamed",
  "/v1 answer in one piece",
  "WebSocket resumed",
  "approved call made",
  "call denied",
  "sub-agent answered",
  "sub-agent's approval decided in its parent",
  "chat's schedule fired",
  "assistant's schedule fired",
  "answer reached the server that asked",
  "task finished",
  "file read by the model",
  "file written by the model",
  "message accepted in a pause",
  "key rotated",
  ...TWISTS,
] as const;

export type Kill = (typeof KILLS)[number];
export type Fault = Kill | keyof typeof FAULTS;
export type Twist = (typeof TWISTS)[number];
type Happening = (typeof HAPPENINGS)[number];

export const OUTAGE_MS = 1500;
const WORK_BETWEEN_OUTAGES = 8;

export class Faults {
  readonly struck = Object.fromEntries(
    [...KILLS, ...Object.keys(FAULTS), ...HAPPENINGS].map((name) => [name, 0]),
  ) as Record<Fault | Happening, number>;
  readonly #armed: Fault[] = [];

  arm(...faults: Fault[]) {
    this.#armed.push(...faults);
  }

  isArmed(fault: Fault) {
    return this.#armed.includes(fault);
  }

  /** Disarms one such fault, for a caller that has yet to see whether it strikes. */
  take(fault: Fault) {
    const index = this.#armed.indexOf(fault);
    if (index >= 0) this.#armed.splice(index, 1);
    return index >= 0;
  }

  count(name: Fault | Happening) {
    this.struck[name]++;
  }

  /** Whether the request in hand is to suffer this fault. */
  strikes(fault: Fault) {
    const taken = this.take(fault);
    if (taken) this.count(fault);
    return taken;
  }

  /**
   * Outages of one service, each lasting a while from the first request that it meets. The function
   * gives the one in force. Only requests that do the service's `work` start one, and only after
   * some have got through, or Dunlin's backoff would keep the service away for most of the run.
   */
  outages(...kinds: Fault[]) {
    let current = { kind: kinds[0], until: 0 };
    let served = 0;
    return ({ work } = { work: true }) => {
      if (Date.now() < current.until) return current.kind;
      if (!work || ++served <= WORK_BETWEEN_OUTAGES) return undefined;
      const kind = this.#armed.find((fault) => kinds.includes(fault));
      if (!kind || !this.strikes(kind)) return undefined;
      [current, served] = [{ kind, until: Date.now() + OUTAGE_MS }, 0];
      return kind;
    };
  }

  /** Disarms all that have not struck, and waits out the outages in force. */
  async end() {
    this.#armed.length = 0;
    await sleep(OUTAGE_MS);
  }

  /** Whether a kill is still armed, or some kind has never struck. */
  get owing() {
    return KILLS.some((kill) => this.isArmed(kill)) || Object.values(this.struck).includes(0);
  }
}
