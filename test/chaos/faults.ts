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
const WORK_BETWEEN_OUTAGES = 8;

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

  /** Whether a kill is still armed, or some kind has never struck. */
  get owing() {
    return (
      KILLS.some((kill) => this.#armed.includes(kill)) || Object.values(this.struck).includes(0)
    );
  }
}
