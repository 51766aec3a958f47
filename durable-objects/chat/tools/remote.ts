// The tools of remote servers and of the chat's workspace. The router lists them all in one answer,
// from listings that are already there, so a dead server costs a turn no time.

import { withDeadline } from "../../../lib/async/deadline.ts";
import { authorizeCall, authorizeWorkspace } from "../../../lib/chat/places.ts";
import { personalServersOf } from "../../../lib/identity/chats.ts";
import type { Place, ToolRequest, WorkspacePlace } from "../../../lib/runtime/tool-router-api.ts";
import { failed } from "../../../lib/tools/results.ts";
import type { Suspended } from "../../../schema/chat-state.ts";
import type { ToolCallPart } from "../../../schema/messages.ts";
import type { Target } from "../../../schema/servers.ts";
import { SOURCES, type Tool, type ToolResult } from "../../../schema/tools.ts";
import type { Skill } from "../../../schema/workspace-host.ts";
import { Spools } from "../store/spools.ts";
import type { Callee, Listing, ToolSource } from "../turn/parts.ts";
import type { Turn } from "../turn/turn.ts";
import { assemble, noteToolsChanged, ROUTER_MARGIN_MS, type ToolQuestion } from "./assembly.ts";
import { type Kept, keepTools, keptTools } from "./kept-tools.ts";
import type { OfferingServer, OfferingSource } from "./offers.ts";
import { RemoteServer } from "./remote-server.ts";
import { workspaceCallee } from "./workspace.ts";

export class RemoteSource implements ToolSource, OfferingSource {
  readonly serves = ["admin", "workspace", "inline"] as const;
  readonly #servers = new Map<string, RemoteServer>();
  readonly #spools: Spools;
  #current: Kept | null = null;

  /** `shownTo` is given where the tools are only shown. Nothing is then stored. */
  constructor(
    readonly turn: Turn,
    private readonly shownTo?: string,
  ) {
    this.#spools = new Spools(turn.chat.ctx.storage.kv);
  }

  /** Asks the router once, so that the tools do not shift from step to step. */
  async list(): Promise<Listing> {
    this.#current ??= await this.#assemble();
    return { tools: this.#current.remote.tools };
  }

  async route(_call: ToolCallPart, tool: Tool): Promise<Callee | ToolResult> {
    const callee = await this.calleeOf(tool);
    return (
      callee ?? failed(`The call was not run: ${tool.name} is no longer available to this user.`)
    );
  }

  async reach({ tool, server, workspace, resume }: Suspended): Promise<Callee | null> {
    const { chat, state } = this.turn;
    if (tool.source === "workspace") {
      const [, id = "", identity = ""] = server.split(":");
      const options = await this.#check(() =>
        authorizeWorkspace(chat.env, state.actor, { id, name: workspace ?? "" }),
      );
      if (options === "unavailable") throw new Error("The workspace's settings could not be read");
      return options === "refused" ? null : workspaceCallee(this.turn, { id, options }, identity);
    }
    const target = this.#inline.find(({ slug }) => slug === tool.server);
    const inline = target
      ? ({ target, protocol: null, approval: "never", approvers: null } as const)
      : "refused";
    const place = tool.source === "admin" ? await this.#ask(tool) : inline;
    if (place === "unavailable") throw new Error("The servers could not be read");
    if (place === "refused") return null;
    // A chat that was deleted no longer has its sessions, and still has its tasks to cancel.
    const session_id = chat.state.deleted && resume?.via === "task" ? resume.session_id : undefined;
    const protocol =
      place.protocol?.kind === "legacy" ? { ...place.protocol, session_id } : place.protocol;
    return this.#calleeAt({ ...place, protocol });
  }

  get servers(): OfferingServer[] {
    const { places = [], workspace } = this.#current?.remote ?? {};
    const remote = places.map(({ target: { source, slug }, offers }) => ({ source, slug, offers }));
    const local = workspace?.servers.map(({ slug, offers }) => ({
      source: "workspace" as const,
      slug,
      offers,
    }));
    return [...remote, ...(local ?? [])].sort(
      (a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source),
    );
  }

  close(): void {
    for (const server of this.#servers.values()) server.close();
    this.#spools.clear();
    // As the turn stops, the write delays nothing.
    if (!this.shownTo && this.#current) keepTools(this.turn.chat.documents, this.#current);
  }

  /** Those of the chat's workspace, once `list` has answered. */
  get skills(): readonly Skill[] {
    return this.#current?.remote.workspace?.skills ?? [];
  }

  /** The workspace on its terms of this moment. Null where the actor may no longer use it. */
  async workspace(): Promise<WorkspacePlace | null> {
    const listed = this.#current?.remote.workspace;
    if (!listed) return null;
    const { id, name } = listed;
    const options = await this.#check(() =>
      authorizeWorkspace(this.turn.chat.env, this.turn.state.actor, { id, name }),
    );
    if (options === "refused") return null;
    return options === "unavailable" ? listed : { ...listed, options };
  }

  /** Null where the actor may no longer use the tool. */
  async calleeOf(tool: Tool): Promise<Callee | null> {
    if (tool.source === "workspace") {
      const workspace = await this.workspace();
      const server = workspace?.servers.find(({ slug }) => slug === tool.server);
      return workspace && server ? workspaceCallee(this.turn, workspace, server.identity) : null;
    }
    const listed = this.#current?.remote.places.find(
      ({ target }) => target.source === tool.source && target.slug === tool.server,
    );
    if (!listed) return null;
    const place = tool.source === "admin" ? await this.#ask(tool) : listed;
    if (place === "refused") return null;
    if (place === "unavailable") return this.#calleeAt(listed);
    return this.#calleeAt({
      ...place,
      protocol: place.protocol ?? listed.protocol,
      hangs: place.hangs || listed.hangs,
    });
  }

  #calleeAt(place: Place): Callee {
    const identity = place.target.upstream;
    const server =
      this.#servers.get(identity) ??
      new RemoteServer(this.turn, place, {
        spools: this.#spools,
        onToolsChanged: () => noteToolsChanged(identity),
      });
    this.#servers.set(identity, server);
    return {
      identity,
      approval: place.approval,
      approvers: place.approvers,
      async call(call) {
        const outcome = await server.call(call, place.hangs);
        // An error's text is the server's too.
        if (place.untrusted) outcome.result.untrusted_sources = [place.target.slug];
        return outcome;
      },
    };
  }

  get #inline(): Target[] {
    const { config, settings } = this.turn.chat;
    const isAllowed = settings.INLINE_MCP_SERVERS && !settings.DISABLE_CALLER_TOOLS;
    return isAllowed ? config.inline_servers.map(({ target }) => target) : [];
  }

  get #personal(): ToolRequest["personal"] {
    const { chat, state } = this.turn;
    return (this.shownTo ?? state.actor) === state.actor
      ? personalServersOf(state.actor, chat.config)
      : "none";
  }

  async #assemble(): Promise<Kept> {
    const { chat, state, assistant } = this.turn;
    const { config } = chat;
    if (state.recoveries > 0) this.#spools.sweep();
    const asked: ToolQuestion = {
      actor: state.actor,
      servers: config.servers ?? assistant?.servers ?? null,
      within: assistant?.servers,
      only_named_servers: config.only_named_servers,
      personal: this.#personal,
      inline: this.#inline,
      workspace: config.workspace ?? null,
    };
    const request = JSON.stringify([
      asked.actor,
      asked.personal,
      asked.servers,
      asked.workspace,
      asked.inline.map(({ upstream }) => upstream),
      ...(assistant ? [asked.within] : []),
    ]);

    const { remote, connects } = await assemble(this.turn, asked);
    for (const entry of connects) this.turn.noteConnect(entry);
    const kept = remote ? { request, remote } : keptTools(chat.documents);
    if (kept?.request !== request)
      throw new Error("D1 could not be read, and this chat has no earlier tools to go on with");
    this.turn.recorder.addWithheld(kept.remote.withheld);
    return kept;
  }

  /** While the configuration cannot be read, what was true when the tools were listed stands. */
  #check<T>(ask: () => Promise<T>): Promise<T | "unavailable"> {
    const deadline = { ms: ROUTER_MARGIN_MS, what: "Checking access", signal: this.turn.signal };
    return withDeadline(deadline, ask).catch(() => "unavailable" as const);
  }

  /** Asks for an admin server on the terms of this moment. */
  #ask({ server, server_name, method }: Tool): Promise<Place | "refused" | "unavailable"> {
    const tool = method?.startsWith("prompts/") ? undefined : server_name;
    const request = {
      actor: this.turn.state.actor,
      personal: this.#personal,
      slug: server ?? "",
      tool,
    };
    return this.#check(() => authorizeCall(this.turn.chat.env, request));
  }
}
