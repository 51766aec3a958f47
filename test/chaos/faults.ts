// A fault is armed by the plan, and strikes the next request that it fits. Only then is it counted.

/** Each holds a request of Dunlin's unanswered until the process is dead. */
export const KILLS = [
  "kill -9 mid-reply",
  "kill -9 mid-call",
  "kill -9 mid-post to Slack",
  "kill -9 mid-callback",
] as const;

export const FAULTS = [
  "HTTP request sent twice",
  "Slack event sent twice",
  "hook event sent twice",
  "old message sent again",
  "Slack follow-up ahead of its mention",
  "model 429",
  "model stream ended early",
  "model connection reset",
  "MCP server down",
  "MCP server silent",
  "MCP sessions forgotten",
  "MCP call made, answer lost",
  "Slack down",
  "Slack 429",
  "Slack post made, answer lost",
  "Slack stream or edit made, answer lost",
  "callback receiver down",
  "callback taken, answer lost",
] as const;

/** These come of the traffic itself, and a run without them proves too little. */
export const HAPPENINGS = [
  "HTTP message into a busy chat",
  "Slack message into a busy chat",
  "hook message into a busy chat",
  "request resent after a failure",
] as const;

export type Kill = (typeof KILLS)[number];
export type Fault = Kill | (typeof FAULTS)[number];
export type Happening = (typeof HAPPENINGS)[number];

const OUTAGE_MS = 1500;

export class Faults {
  readonly struck = Object.fromEntries(
    [...KILLS, ...FAULTS, ...HAPPENINGS].map((name) => [name, 0]),
  ) as Record<Fault | Happening, number>;
  readonly #armed: Fault[] = [];

  arm(...faults: Fault[]) {
    this.#armed.push(...faults);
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

  /** Like `strikes`, for a fault that goes on for a while from the first request that it meets. */
  outage(fault: Fault) {
    let until = 0;
    return () => {
      if (Date.now() < until) return true;
      // As long again in good health, so that outages never run together.
      if (Date.now() < until + OUTAGE_MS || !this.strikes(fault)) return false;
      until = Date.now() + OUTAGE_MS;
      return true;
    };
  }

  /** Whether a kill is still armed, or some kind has never struck. */
  get owing() {
    return (
      KILLS.some((kill) => this.#armed.includes(kill)) || Object.values(this.struck).includes(0)
    );
  }
}
