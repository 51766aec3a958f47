import { ProtocolError } from "@modelcontextprotocol/client";
import { backoff, DeadlineError, sleep, withDeadline } from "../../../lib/deadline.ts";
import { explainMcpError, failureOutcome, wasRefused } from "../../../lib/mcp/errors.ts";
import { OversizedError } from "../../../lib/mcp/fetch.ts";
import { healthSince, listedOutcome, REFRESH_MS } from "../../../lib/mcp/health.ts";
import { displayUrl } from "../../../lib/mcp/placeholders.ts";
import type { Redactor } from "../../../lib/redact.ts";
import { describeError } from "../../../lib/text.ts";
import type { AgentAnswer } from "../../../schema/agent.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { TIMEOUTS_BEFORE_SUSPENSION } from "../../../schema/limits.ts";
import type { Listing } from "../../../schema/servers.ts";
import type { Launch } from "../discovery/found.ts";
import { print } from "../print.ts";
import type { Secrets } from "../secrets.ts";
import { openHttp } from "./http-session.ts";
import type { Session, SessionHost } from "./session.ts";
import { openStdio } from "./stdio-session.ts";

/** Longer than a remote server gets, as `npx` may first download it. No turn waits for this. */
const START_BUDGET_MS = 30_000;
const RETRY_MS = { first: 1000, max: 60_000 };
const TOO_LARGE = new OversizedError().message;

export function refusal(text: string): AgentAnswer {
  return { result: { text, is_error: true } };
}

/** Each word is redacted by itself, so that a long one cannot hide those behind it. */
function describeLaunch(launch: Launch, redactor: Redactor): string {
  if (launch.kind === "http") return redactor.error(displayUrl(launch.url));
  const quote = (word: string): string => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));
  return [launch.command, ...launch.args].map((word) => quote(redactor.error(word))).join(" ");
}

export type ServerState = Pick<Listing, "health" | "tools">;

interface ServerSetup {
  source: string;
  launch: Launch;
  secrets: Secrets;
  onChange(): void;
}

/** Keeps one server running, from its first start until it is stopped. */
export class Server {
  /** Null until the first start has ended, one way or the other. */
  listing: ServerState | null = null;

  readonly #setup: ServerSetup;
  readonly #redactor: Redactor;
  readonly #stopped = new AbortController();
  readonly #running: Promise<void>;
  /** Aborted to cut the present pause short, between listings or between starts. */
  #pause = new AbortController();
  /** Aborted to end the present session, with the reason. */
  #life = new AbortController();
  #session: Session | null = null;
  #calls = 0;
  #timeouts = 0;

  /** It starts once `after` has settled, since its forerunner may hold a port or a lock. */
  constructor(setup: ServerSetup, after?: Promise<void>) {
    this.#setup = setup;
    this.#redactor = setup.secrets.redactor(setup.launch);
    this.#running = this.#run(after);
  }

  /** Resolves once its processes are gone. */
  stop(): Promise<void> {
    this.#stopped.abort();
    this.#end(new Error("The server was stopped"));
    return this.#running;
  }

  retryIfDown(): void {
    if (this.listing && !this.#session) this.#pause.abort();
  }

  /** `signal` aborts with a `DeadlineError` where the call has timed out. */
  async call(name: string, input: JsonObject, signal: AbortSignal): Promise<AgentAnswer> {
    const session = this.#session;
    const definition = this.listing?.tools.find((tool) => tool.name === name);
    if (!session) return refusal(`The call was not made: ${this.#setup.source} is not running.`);
    if (!definition) return refusal(`The call was not made: the server no longer has ${name}.`);

    this.#calls++;
    try {
      const tool = { ...definition, source: "workspace", server: null, server_name: name } as const;
      const result = await session.call({ tool, input, signal });
      this.#timeouts = 0;
      return { result: { ...result, text: this.#redactor.data(result.text) } };
    } catch (error) {
      if (signal.reason instanceof DeadlineError) this.#noteTimeout();
      return this.#explain(error);
    } finally {
      this.#calls--;
    }
  }

  #explain(error: unknown): AgentAnswer {
    const reason = explainMcpError(error, this.#redactor);
    if (describeError(error).includes(TOO_LARGE))
      return refusal(`${TOO_LARGE}. The call ran, but its result was not kept. Ask for less.`);
    if (error instanceof ProtocolError || wasRefused(error)) return refusal(reason);
    // The server may be gone, and a listing finds out.
    if (this.#setup.launch.kind === "http") this.#pause.abort();
    return { lost: reason.replace(/\.$/, "") };
  }

  #noteTimeout(): void {
    if (++this.#timeouts < TIMEOUTS_BEFORE_SUSPENSION) return;
    this.#end(new DeadlineError(`Restarted after ${this.#timeouts} calls in a row timed out`));
  }

  #end(reason: unknown): void {
    this.#life.abort(reason);
    this.#pause.abort();
  }

  async #run(after?: Promise<void>): Promise<void> {
    await after;
    const { signal } = this.#stopped;
    for (let failures = 1; !signal.aborted; failures++) {
      const startedAt = Date.now();
      await this.#live(startedAt);
      if (Date.now() - startedAt > RETRY_MS.max) failures = 1;
      this.#pause = new AbortController();
      if (!signal.aborted)
        await sleep(backoff(failures, RETRY_MS), this.#pause.signal).catch(() => {});
    }
    print(`Stopped ${this.#setup.source}`);
  }

  /** Starts the server, keeps its listing fresh until it fails or is stopped, and cleans up. */
  async #live(startedAt: number): Promise<void> {
    const life = new AbortController();
    this.#life = life;
    this.#timeouts = 0;
    const cleanUps: (() => Promise<void>)[] = [];
    const host: SessionHost = {
      onEnd: (reason) => (life.signal.aborted ? undefined : this.#end(reason)),
      onToolsChanged: () => (life.signal.aborted ? undefined : this.#pause.abort()),
      defer: (cleanUp) => cleanUps.push(cleanUp),
    };
    const budget = { ms: START_BUDGET_MS, signal: life.signal };
    try {
      const session = await withDeadline({ ...budget, what: "Starting" }, (signal) =>
        this.#open(host, signal),
      );
      for (let since = startedAt; ; since = Date.now()) {
        this.#pause = new AbortController();
        const { tools, warning } = await withDeadline({ ...budget, what: "Listing" }, (signal) =>
          session.list(signal),
        );
        this.#session = session;
        const notes = warning && this.#redactor.error(warning);
        const health = healthSince(since, { ...listedOutcome(tools.length), warning: notes });
        this.#publish({ health, tools: this.#redactor.json(tools) });
        await this.#untilListingIsDue();
      }
    } catch (error) {
      life.abort(error);
      this.#session = null;
      const failure = {
        outcome: failureOutcome(error),
        error: explainMcpError(error, this.#redactor),
      };
      if (!this.#stopped.signal.aborted)
        this.#publish({ health: healthSince(startedAt, failure), tools: [] });
    }
    await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  }

  /** A server that is busy with a call may be unable to list, and must not be ended for that. */
  async #untilListingIsDue(): Promise<void> {
    await sleep(REFRESH_MS, this.#pause.signal).catch(() => {});
    // The pause also keeps a server that announces changes without end from being listed without end.
    do await sleep(100, this.#life.signal);
    while (this.#calls > 0);
  }

  async #open(host: SessionHost, signal: AbortSignal): Promise<Session> {
    const { source, launch, secrets } = this.#setup;
    if (secrets.wouldLeak(launch))
      throw new Error("Its config holds the agent's own key, which no server is given");
    print(`Starting ${source}: ${describeLaunch(launch, this.#redactor)}`);
    return launch.kind === "stdio"
      ? openStdio(launch, { host, signal, env: secrets.env })
      : openHttp(launch, { host, signal, redactor: this.#redactor });
  }

  /** A listing that only confirms the last one is not news, and wakes nobody. */
  #publish(listing: ServerState): void {
    const gist = ({ health, tools }: ServerState): string =>
      JSON.stringify([health.outcome, health.error, health.warning, tools]);
    if (this.listing && gist(this.listing) === gist(listing)) return;
    this.listing = listing;
    const count = listing.tools.length;
    if (!listing.health.error)
      print(`${this.#setup.source} offers ${count} tool${count === 1 ? "" : "s"}`);
    this.#setup.onChange();
  }
}
