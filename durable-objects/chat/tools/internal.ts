// Internal servers: MCP servers that are compiled into the Worker, and reached in memory.

import { DeadlineError, withDeadline } from "../../../lib/async/deadline.ts";
import { noticeIfSlow } from "../../../lib/async/slow.ts";
import type { InternalServer } from "../../../lib/chat/internal-server.ts";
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
import { internalContext } from "../core/guests.ts";
import type { Callee, CallOutcome, Listing, ToolSource } from "../turn/parts.ts";
import type { Turn } from "../turn/turn.ts";
import type { OfferingServer, OfferingSource } from "./offers.ts";

/** Each server is made anew at every step. */
export class InternalSource implements ToolSource, OfferingSource {
  readonly serves = ["internal"] as const;
  readonly #connections = new Map<string, Connection>();
  servers: OfferingServer[] = [];

  constructor(readonly turn: Turn) {}

  /** Throws if a factory does, once the others have had their outcomes recorded. */
  async list(): Promise<Listing> {
    this.close();
    this.servers = [];
    const { chat, state } = this.turn;
    // One that has used up its budget is not given it again at each step.
    const servers = chat.app.internalServers.filter(
      ({ slug }) => state.outcomes[`internal:${slug}`] !== "timeout",
    );
    const listings = servers.map((server) =>
      noticeIfSlow(this.#list(server), NOTABLE_WAIT_MS, (wait) =>
        this.turn.noteWait({ server: server.slug, ...wait }),
      ),
    );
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
    const server = this.turn.chat.app.internalServers.find(({ slug }) => slug === tool.server);
    const connection = server && this.#connections.get(server.slug);
    if (!server || !connection) return null;
    const approval =
      server.approval ??
      (server.guarded && this.turn.chat.config.approve_writes ? "writes" : "never");
    return {
      identity: `internal:${server.slug}`,
      approval,
      approvers: null,
      call: (call) => this.#call(connection, call),
    };
  }

  close(): void {
    for (const connection of this.#connections.values()) connection.release();
    this.#connections.clear();
  }

  async #list(server: InternalServer): Promise<Tool[]> {
    const { chat, signal } = this.turn;
    const startedAt = Date.now();
    try {
      const deadline = {
        ms: chat.settings.MCP_CONNECT_TIMEOUT_MS,
        what: "Connecting and listing tools",
        signal,
      };
      const list = await withDeadline(deadline, (budget) => this.#connectAndList(server, budget));
      if (!list) return [];
      const warning = list.warning && chat.redactor.error(list.warning);
      this.#note(server, healthSince(startedAt, { ...listedOutcome(list.tools.length), warning }));
      this.servers.push({ source: "internal", slug: server.slug, offers: list.offers });
      return nameTools("internal", server.slug, list.tools);
    } catch (error) {
      signal.throwIfAborted();
      const outcome = error instanceof DeadlineError ? "timeout" : "error";
      this.#note(server, healthSince(startedAt, { outcome, error: chat.redactor.error(error) }));
      if (outcome === "timeout") return [];
      throw new Error(`The internal server ${server.slug} failed: ${describeError(error)}`, {
        cause: error,
      });
    }
  }

  async #connectAndList(server: InternalServer, signal: AbortSignal): Promise<ToolList | null> {
    const { chat, state } = this.turn;
    const instance = await server.serverForChat(internalContext(chat, server.slug, state.actor));
    if (!instance) return null;
    const sdk = await loadSdk();
    signal.throwIfAborted();

    const [ours, theirs] = sdk.InMemoryTransport.createLinkedPair();
    const connection = new Connection(sdk);
    this.#connections.set(server.slug, connection);
    await instance.connect(theirs);
    await connection.open(ours, { prior: { kind: "legacy" }, signal });
    return listTools(connection, MAX_TOOLS_PER_SERVER, signal);
  }

  #note({ slug }: InternalServer, health: Health): void {
    const { checked_at: _, ...facts } = health;
    logConnect({ slug, source: "internal" }, health);
    this.turn.noteConnect({
      slug,
      source: "internal",
      ...facts,
      waited_ms: health.duration_ms,
      cached: false,
    });
  }

  async #call(connection: Connection, call: Call): Promise<CallOutcome> {
    const { settings, redactor } = this.turn.chat;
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
