import { randomUUID } from "node:crypto";
import {
  backoff,
  DeadlineError,
  sleep,
  waitAtMost,
  withDeadline,
} from "../../../lib/async/deadline.ts";
import {
  admitCall,
  type CallHealth,
  forgetOld,
  noteAnswer,
  noteTimeout,
  withCallHealth,
} from "../../../lib/mcp/call-health.ts";
import { type Conversation, redacting } from "../../../lib/mcp/conversation.ts";
import {
  explainMcpError,
  failureOutcome,
  isProtocolError,
  wasRefused,
} from "../../../lib/mcp/errors.ts";
import { OversizedError } from "../../../lib/mcp/fetch.ts";
import { healthSince, listedOutcome, REFRESH_MS } from "../../../lib/mcp/health.ts";
import type { Root } from "../../../lib/mcp/questions.ts";
import type { Redactor } from "../../../lib/text/redact.ts";
import { displayUrl } from "../../../lib/text/redact.ts";
import { describeError } from "../../../lib/text/text.ts";
import type { Listing } from "../../../schema/servers.ts";
import type { HostAnswer, HostRequest } from "../../../schema/workspace-host.ts";
import { print } from "../../terminal.ts";
import type { Launch } from "../discovery/found.ts";
import type { Secrets } from "../secrets.ts";
import { openHttp } from "./http-session.ts";
import type { Session, SessionHost } from "./session.ts";
import { openStdio } from "./stdio-session.ts";

/** Longer than a remote server gets, as `npx` may first download it. No turn waits for this. */
const START_BUDGET_MS = 30_000;
const RETRY_MS = { first: 1000, max: 60_000 };
/** Keeps a server that is slow to list from holding back the result of the call that changed it. */
const RELIST_WAIT_MS = 1000;
/** Stands in for the definition where none is needed. */
const NO_TOOL = { description: "", input_schema: {}, read_only: false, idempotent: false };
const TOO_LARGE = new OversizedError().message;

export function refusal(text: string): HostAnswer {
  return { result: { text, is_error: true } };
}

/** Each word is redacted by itself, so that a long one cannot hide those behind it. */
function describeLaunch(launch: Launch, redactor: Redactor): string {
  if (launch.kind === "http") return redactor.error(displayUrl(launch.url));
  const quote = (word: string): string => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));
  return [launch.command, ...launch.args].map((word) => quote(redactor.error(word))).join(" ");
}

export type ServerState = Pick<Listing, "health" | "tools">;

/** What all servers of a host have alike. */
export interface SharedSetup {
  secrets: Secrets;
  /** Offered only to processes. A server elsewhere has no use for a path of this machine. */
  roots: Root[];
  onChange(): void;
}

interface ServerSetup extends SharedSetup {
  source: string;
  launch: Launch;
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
  #callHealth: CallHealth = { tools: [] };
  /** Set from a notice that the tools have changed until the listing that follows it begins. */
  #relisted: PromiseWithResolvers<void> | null = null;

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

  /** The signal aborts with a `DeadlineError` where the call has timed out. */
  async call(
    { tool: name, method, ...request }: HostRequest & { kind: "call" },
    conversation: Conversation,
  ): Promise<HostAnswer> {
    const { signal } = conversation;
    const session = this.#session;
    const isPoll = request.resume?.via === "task";
    const definition =
      method || isPoll
        ? { ...NO_TOOL, name }
        : this.listing?.tools.find((tool) => tool.name === name);
    if (!session) return refusal(`The call was not made: ${this.#setup.source} is not running.`);
    if (!definition) return refusal(`The call was not made: the server no longer has ${name}.`);
    const suspension = !isPoll && admitCall(this.#callHealth, name, randomUUID());
    if (suspension) return refusal(suspension);

    this.#calls++;
    try {
      const tool = {
        ...definition,
        source: "workspace",
        server: null,
        server_name: name,
        method,
      } as const;
      const result = await redacting(
        () => this.#redactor,
        { ...request, ...conversation, tool },
        (call) => session.call(call),
      );
      this.#noteAnswer(name);
      return { result };
    } catch (error) {
      if (signal.reason instanceof DeadlineError && !isPoll) this.#noteTimeout(name);
      else if (isProtocolError(error)) this.#noteAnswer(name);
      return this.#explain(error);
    } finally {
      // The new tools are reported ahead of the result, so that the chat's next turn has them.
      if (--this.#calls === 0 && this.#relisted)
        await waitAtMost(RELIST_WAIT_MS, this.#relisted.promise);
    }
  }

  #explain(error: unknown): HostAnswer {
    const reason = explainMcpError(error, this.#redactor);
    if (describeError(error).includes(TOO_LARGE))
      return refusal(`${TOO_LARGE}. The call ran, but its result was not kept. Ask for less.`);
    if (isProtocolError(error) || wasRefused(error)) return refusal(reason);
    // The server may be gone, and a listing finds out.
    if (this.#setup.launch.kind === "http") this.#pause.abort();
    return { lost: reason.replace(/\.$/, "") };
  }

  #noteAnswer(tool: string): void {
    noteAnswer(this.#callHealth, tool);
    // The listing that follows takes the warning back.
    if (this.listing?.health.hanging_tools?.some(({ name }) => name === tool)) this.#pause.abort();
  }

  /** One tool that hangs costs only itself. If the process is stuck, a listing finds that out. */
  #noteTimeout(tool: string): void {
    const suspended = noteTimeout(this.#callHealth, tool, this.listing?.tools.length ?? 0);
    const timeouts = this.#callHealth.server?.timeouts;
    if (suspended === "tool") this.#pause.abort();
    if (suspended === "server")
      this.#end(new DeadlineError(`Restarted after ${timeouts} calls in a row timed out`));
  }

  #noteToolsChanged(): void {
    this.#relisted ??= Promise.withResolvers();
    this.#pause.abort();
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
    this.#callHealth = { tools: [] };
    const cleanUps: (() => Promise<void>)[] = [];
    const host: SessionHost = {
      onEnd: (reason) => (life.signal.aborted ? undefined : this.#end(reason)),
      onToolsChanged: () => (life.signal.aborted ? undefined : this.#noteToolsChanged()),
      defer: (cleanUp) => cleanUps.push(cleanUp),
    };
    const budget = { ms: START_BUDGET_MS, signal: life.signal };
    try {
      const session = await withDeadline({ ...budget, what: "Starting" }, (signal) =>
        this.#open(host, signal),
      );
      for (let since = startedAt; ; since = Date.now()) {
        this.#pause = new AbortController();
        const relisted = this.#relisted;
        this.#relisted = null;
        const { tools, warning, offers } = await withDeadline(
          { ...budget, what: "Listing" },
          (signal) => session.list(signal),
        );
        this.#session = session;
        const notes = warning && this.#redactor.error(warning);
        const health = healthSince(since, {
          ...listedOutcome(tools.length),
          warning: notes,
          offers,
        });
        forgetOld(this.#callHealth);
        this.#publish({
          health: withCallHealth(health, this.#callHealth),
          tools: this.#redactor.json(tools),
        });
        relisted?.resolve();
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
    const { source, launch, secrets, roots } = this.#setup;
    if (secrets.wouldLeak(launch))
      throw new Error("Its config holds the agent's own key, which no server is given");
    print(`Starting ${source}: ${describeLaunch(launch, this.#redactor)}`);
    return launch.kind === "stdio"
      ? openStdio(launch, { host, signal, roots, env: secrets.env })
      : openHttp(launch, { host, signal, redactor: this.#redactor });
  }

  /** A listing that only confirms the last one is not news, and wakes nobody. */
  #publish(listing: ServerState): void {
    const gist = ({ health, tools }: ServerState): string =>
      JSON.stringify([health.outcome, health.error, health.warning, health.offers, tools]);
    if (this.listing && gist(this.listing) === gist(listing)) return;
    this.listing = listing;
    const count = listing.tools.length;
    if (!listing.health.error)
      print(`${this.#setup.source} offers ${count} tool${count === 1 ? "" : "s"}`);
    this.#setup.onChange();
  }
}
