// Internal servers: MCP servers that are compiled into the Worker, and reached in memory.

import { DeadlineError, withDeadline } from "../../../lib/async/deadline.ts";
import { Recent } from "../../../lib/async/recent.ts";
import { noticeIfSlow } from "../../../lib/async/slow.ts";
import { type InternalServer, listingKeys } from "../../../lib/chat/internal-server.ts";
import { type Call, callTool } from "../../../lib/mcp/call.ts";
import { Connection } from "../../../lib/mcp/connection.ts";
import { redacting, withCallTimeout } from "../../../lib/mcp/conversation.ts";
import { healthSince, listedOutcome, logConnect } from "../../../lib/mcp/health.ts";
import { listTools, type ToolList } from "../../../lib/mcp/list.ts";
import { loadSdk } from "../../../lib/mcp/sdk.ts";
import { explainFailedCall } from "../../../lib/mcp/session.ts";
import { compareText, describeError } from "../../../lib/text/text.ts";
import { nameTools } from "../../../lib/tools/precedence.ts";
import { failed } from "../../../lib/tools/results.ts";
import { MAX_TOOLS_PER_SERVER } from "../../../schema/limits.ts";
import type { ToolCallPart } from "../../../schema/messages.ts";
import { NOTABLE_WAIT_MS } from "../../../schema/runs.ts";
import type { Health } from "../../../schema/servers.ts";
import type { Tool, ToolResult } from "../../../schema/tools.ts";
import { factsOf, internalContext } from "../core/guests.ts";
import type { Callee, CallOutcome, Listing, ToolSource } from "../turn/parts.ts";
import type { Turn } from "../turn/turn.ts";
import type { OfferingServer, OfferingSource } from "./offers.ts";

interface Listed extends Omit<ToolList, "tools"> {
  tools: Tool[];
}

const MAX_KEYS = 100;
/** What each server listed under each key of `listedOnce`. Null stands for no server. */
const listedBefore = new WeakMap<InternalServer, Recent<Listed | null>>();

function named(server: InternalServer, { tools, ...rest }: ToolList): Listed {
  const marked = tools.map((tool) =>
    server.followUps?.includes(tool.name) ? { ...tool, is_follow_up: true } : tool,
  );
  return { ...rest, tools: nameTools("internal", server.slug, marked) };
}

/** A server is made anew in each step that lists or calls it. */
export class InternalSource implements ToolSource, OfferingSource {
  readonly serves = ["internal"] as const;
  readonly #connections = new Map<InternalServer, Promise<Connection | null>>();
  readonly #opened: Connection[] = [];
  servers: OfferingServer[] = [];

  constructor(readonly turn: Turn) {}

  /** Throws if a factory does, once the others have had their outcomes recorded. */
  async list(): Promise<Listing> {
    this.close();
    this.servers = [];
    const { chat, state } = this.turn;
    const listings = chat.app.internalServers
      // One that has used up its budget is not given it again at each step.
      .filter(({ slug }) => state.outcomes[`internal:${slug}`] !== "timeout")
      .map((server) => this.#toolsOf(server));
    await Promise.allSettled(listings);
    this.servers.sort((a, b) => compareText(a.slug, b.slug));
    return { tools: (await Promise.all(listings)).flat() };
  }

  async route(_call: ToolCallPart, tool: Tool): Promise<Callee | ToolResult> {
    return (
      (await this.calleeOf(tool)) ??
      failed(`The call was not run: ${tool.name} is no longer available.`)
    );
  }

  async calleeOf(tool: Tool): Promise<Callee | null> {
    const { app, config } = this.turn.chat;
    const server = app.internalServers.find(({ slug }) => slug === tool.server);
    if (!server || !this.servers.some(({ slug }) => slug === server.slug)) return null;
    return {
      identity: `internal:${server.slug}`,
      approval: server.approval ?? (server.guarded && config.approve_writes ? "writes" : "never"),
      approvers: null,
      call: (call) => this.#call(server, call),
    };
  }

  close(): void {
    for (const connection of this.#opened.splice(0)) connection.release();
    this.#connections.clear();
  }

  async #toolsOf(server: InternalServer): Promise<Tool[]> {
    const { chat } = this.turn;
    const startedAt = Date.now();
    const key = listingKeys.get(server.serverForChat)?.(factsOf(chat));
    const known = listedBefore.get(server) ?? new Recent(MAX_KEYS);
    const cached = key !== undefined && known.has(key);
    const listed = cached ? known.get(key) : await this.#list(server);
    if (key !== undefined && listed !== undefined) listedBefore.set(server, known.set(key, listed));
    if (!listed) return [];

    const warning = listed.warning && chat.redactor.error(listed.warning);
    const health = healthSince(startedAt, { ...listedOutcome(listed.tools.length), warning });
    this.#note(server, health, cached);
    this.servers.push({ source: "internal", slug: server.slug, offers: listed.offers });
    return listed.tools;
  }

  #list(server: InternalServer): Promise<Listed | null | undefined> {
    const listing = this.#withinBudget(server, async (budget) => {
      const connection = await this.#connect(server, budget);
      return connection && named(server, await listTools(connection, MAX_TOOLS_PER_SERVER, budget));
    });
    return noticeIfSlow(listing, NOTABLE_WAIT_MS, (wait) =>
      this.turn.noteWait({ server: server.slug, ...wait }),
    );
  }

  /** Undefined where the budget ran out. That and a failure are noted in the run. */
  async #withinBudget<T>(
    server: InternalServer,
    work: (budget: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    const { chat, signal } = this.turn;
    const startedAt = Date.now();
    const ms = chat.settings.MCP_CONNECT_TIMEOUT_MS;
    try {
      return await withDeadline({ ms, what: "Connecting and listing tools", signal }, work);
    } catch (error) {
      signal.throwIfAborted();
      const outcome = error instanceof DeadlineError ? "timeout" : "error";
      this.#note(server, healthSince(startedAt, { outcome, error: chat.redactor.error(error) }));
      if (outcome === "timeout") return undefined;
      throw new Error(`The internal server ${server.slug} failed: ${describeError(error)}`, {
        cause: error,
      });
    }
  }

  /** A step's listing and calls share one connection. */
  #connect(server: InternalServer, signal: AbortSignal): Promise<Connection | null> {
    const connecting = this.#connections.get(server) ?? this.#open(server, signal);
    this.#connections.set(server, connecting);
    return connecting;
  }

  async #open(server: InternalServer, signal: AbortSignal): Promise<Connection | null> {
    const { chat, state } = this.turn;
    const instance = await server.serverForChat(internalContext(chat, server.slug, state.actor));
    if (!instance) return null;
    const sdk = await loadSdk();
    signal.throwIfAborted();

    const [ours, theirs] = sdk.InMemoryTransport.createLinkedPair();
    const connection = new Connection(sdk);
    this.#opened.push(connection);
    await instance.connect(theirs);
    await connection.open(ours, { prior: { kind: "legacy" }, signal });
    return connection;
  }

  #note({ slug }: InternalServer, health: Health, cached = false): void {
    const { checked_at: _, ...facts } = health;
    logConnect({ slug, source: "internal" }, health);
    this.turn.noteConnect({
      slug,
      source: "internal",
      ...facts,
      waited_ms: health.duration_ms,
      cached,
    });
  }

  /** A server that was listed once is made only now, so that the call's span has that time. */
  async #call(server: InternalServer, call: Call): Promise<CallOutcome> {
    const { settings, redactor } = this.turn.chat;
    const connecting = this.#withinBudget(server, (budget) => this.#connect(server, budget));
    const connection = await connecting.catch(() => null);
    if (!connection)
      return { result: failed(`The call was not run: ${server.slug} could not be started.`) };
    try {
      // The server is gone after this step, so a task is followed in place.
      const inPlace = { ...call, input_json: undefined, suspends: false };
      const result = await redacting(
        () => redactor,
        inPlace,
        (redacted) =>
          withCallTimeout({ ms: settings.MCP_CALL_TIMEOUT_MS }, redacted, (timed) =>
            callTool(connection, timed),
          ),
      );
      return { result };
    } catch (error) {
      return explainFailedCall(error, redactor);
    }
  }
}
