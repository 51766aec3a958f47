// The one tool source of a replay. It offers what the real sources list, and answers every call from
// the recording. A real source is asked to route a call only for a read.

import type { Call } from "../../../../lib/mcp/call.ts";
import type { Original } from "../../../../lib/runtime/replay-api.ts";
import { failed } from "../../../../lib/tools/results.ts";
import type { ReplayOrder } from "../../../../schema/chat-state.ts";
import type { ToolCallPart } from "../../../../schema/messages.ts";
import { SOURCES, type Tool, type ToolResult } from "../../../../schema/tools.ts";
import { listTools } from "../../turn/list-tools.ts";
import { modeUses } from "../../turn/modes.ts";
import type { Callee, Listing, ToolSource, TurnParts } from "../../turn/parts.ts";
import type { Toolbox } from "../../turn/toolbox.ts";
import { Turn } from "../../turn/turn.ts";
import { callsIn, keyOf, OWN_TOOLS } from "./compare.ts";
import { askOriginal, ORIGINAL } from "./scratch.ts";

const NOT_RECORDED = failed(
  "The call was not made: this is a replay of an earlier turn, which made no such call. Go on without its result.",
);

/** `shownTo` is set for parts that only list. */
export type PartsOf = (turn: Turn, shownTo?: string) => TurnParts;

interface Routing {
  parts: TurnParts;
  toolbox: Toolbox;
}

async function calleeIn(
  { parts, toolbox }: Routing,
  call: ToolCallPart,
): Promise<(Callee & { tool: Tool }) | null> {
  const tool = toolbox.find(call.name);
  const source = tool && parts.toolSources.find(({ serves }) => serves.includes(tool.source));
  const callee = tool && (await source?.route(call, tool, toolbox));
  return tool && callee && "identity" in callee ? { ...callee, tool: callee.tool ?? tool } : null;
}

/** Nobody is asked a server's question, and nothing marks the chat, since a mark would bring approvals. */
async function send(callee: Callee & { tool: Tool }, call: Call): Promise<ToolResult> {
  const outcome = await callee.call({
    ...call,
    tool: callee.tool,
    ask: undefined,
    suspends: false,
    isUnreported: true,
  });
  return "result" in outcome ? { ...outcome.result, untrusted_sources: undefined } : NOT_RECORDED;
}

export class RecordedSource implements ToolSource {
  readonly serves = SOURCES;
  readonly #original: Original | undefined;
  /** With the rights of the original turn's actor, so that the model sees the same tools. */
  readonly #shown: TurnParts;
  #live: { parts: TurnParts; toolbox: Promise<Toolbox> } | null = null;

  constructor(
    private readonly turn: Turn,
    private readonly order: ReplayOrder,
    private readonly partsOf: PartsOf,
  ) {
    this.#original = turn.chat.documents.get<Original>(ORIGINAL);
    this.#shown = partsOf(turn, order.by.actor);
  }

  async list(): Promise<Listing> {
    const { mode } = this.turn.effective;
    const used = this.#shown.toolSources.filter(({ serves }) =>
      serves.some((source) => modeUses(mode, source)),
    );
    const listings = await Promise.all(used.map((source) => source.list()));
    const listed = listings.flatMap(({ tools }) => tools);
    return {
      tools: [...listed, ...(modeUses(mode, "admin") ? this.#remembered(listed) : [])],
      toolsBeside: (others) => listings.flatMap((listing) => listing.toolsBeside?.(others) ?? []),
      notices: (offered) => listings.flatMap((listing) => listing.notices?.(offered) ?? []),
    };
  }

  async route(part: ToolCallPart, tool: Tool, toolbox: Toolbox): Promise<Callee> {
    const answer = async (call: Call): Promise<ToolResult> => {
      const isOwn = tool.source === "builtin" && OWN_TOOLS.includes(tool.name);
      const recorded = isOwn ? undefined : await this.#recorded(part);
      // A plan that was approved then lifts the scratch chat's plan mode too.
      const isPlan =
        tool.source === "builtin" && tool.name === "propose_plan" && recorded?.is_error === false;
      const own = (isOwn || isPlan) && (await calleeIn({ parts: this.#shown, toolbox }, part));
      if (own) return send(own, call);
      if (recorded) return recorded;
      const live =
        this.order.live_reads && tool.read_only && (await calleeIn(await this.#goLive(), part));
      return live && live.tool.read_only && live.approval !== "always"
        ? send(live, call)
        : NOT_RECORDED;
    };
    return {
      identity: "replay",
      approval: "never",
      approvers: null,
      tool: { ...tool, idempotent: true },
      call: async (call) => ({ result: await answer(call) }),
    };
  }

  close(): void {
    for (const source of [...this.#shown.toolSources, ...(this.#live?.parts.toolSources ?? [])])
      source.close?.();
  }

  /** The tools of servers that are down, gone or another person's now, within the assistant's servers. */
  #remembered(listed: Tool[]): Tool[] {
    const { assistant, state } = this.turn;
    const serverOf = ({ source, server }: Tool): string => `${source}:${server}`;
    const present = new Set(listed.map(serverOf));
    const isWithin = ({ source, server }: Tool): boolean =>
      source !== "admin" || (assistant?.servers?.includes(server ?? "") ?? true);
    const tools =
      this.#original?.tools.filter((tool) => !present.has(serverOf(tool)) && isWithin(tool)) ?? [];
    // Or the system prompt would say that they are missing.
    for (const tool of tools) delete state.outcomes[serverOf(tool)];
    return tools;
  }

  /** The nth such call gets the nth such result, and any further one the last. */
  async #recorded(part: ToolCallPart): Promise<ToolResult | undefined> {
    const { chat, state } = this.turn;
    const key = keyOf(part);
    const { calls = [], results = [] } = this.#original ?? {};
    const matches = calls.flatMap((call, index) => (keyOf(call) === key && results[index]) || []);
    const alike = callsIn(chat.transcript.since(state.after_message_id)).filter(
      (call) => keyOf(call) === key,
    );
    const messageId = matches[alike.findIndex(({ id }) => id === part.id)] ?? matches.at(-1);
    if (messageId === undefined) return undefined;
    return askOriginal(chat, this.order, (source) => source.recordedResult(messageId));
  }

  /** The tools of the person who replays. Their listing is no part of the run. */
  async #goLive(): Promise<Routing> {
    if (!this.#live) {
      const { chat, state, signal, assistant } = this.turn;
      const turn = new Turn(chat, { ...structuredClone(state), ...this.order.by }, signal);
      turn.assistant = assistant;
      const parts = this.partsOf(turn);
      this.#live = { parts, toolbox: listTools(turn, parts) };
    }
    return { parts: this.#live.parts, toolbox: await this.#live.toolbox };
  }
}
