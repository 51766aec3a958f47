import type { ConnectEntry } from "../../schema/runs.ts";
import type { Approval, Offer, Protocol, Target } from "../../schema/servers.ts";
import type { Tool, WithheldTool } from "../../schema/tools.ts";
import type { Skill } from "../../schema/workspace-host.ts";
import type { WorkspaceOptions } from "../../schema/workspaces.ts";
import type { Identity } from "./upstream-api.ts";

export interface ToolRequest extends Identity {
  run_id: string;
  /** The admin servers that the chat names; null for the `default_on` ones. */
  servers: string[] | null;
  only_named_servers: boolean;
  /** Where the chat has an assistant: its `servers`, outside which the chat gets none. */
  within?: string[] | null;
  /**
   * Which personal servers the actor gets: `all` where nobody else reads the chat, else those
   * that are `allowed_in_groups`, and `none` where the tools are only shown to someone else.
   */
  personal: "all" | "allowed_in_groups" | "none";
  inline: Target[];
  workspace: string | null;
  /** The versions of `RemoteTools` that the chat already holds. */
  known_versions: string[];
  /** The Upstream objects whose tools changed so lately that a cached listing may be the old one. */
  changed?: string[];
}

/** Where a server lives, and on what terms it may be called. */
export interface Place {
  target: Target;
  protocol: Protocol | null;
  approval: Approval;
  approvers: string[] | null;
  untrusted?: boolean;
  offers?: Offer[];
  /** Set while calls keep timing out. Its Upstream object is then asked before each. */
  hangs?: boolean;
}

/** The chat's workspace, and on what terms it may be called. */
export interface WorkspacePlace {
  /** The name of its Workspace object. */
  id: string;
  name: string;
  options: WorkspaceOptions;
  servers: { slug: string; identity: string; offers?: Offer[] }[];
  skills: Skill[];
}

/** The tools of remote servers, filtered, named and in order. */
export interface RemoteTools {
  /** A hash of all that the rest was made from. */
  version: string;
  tools: Tool[];
  withheld: WithheldTool[];
  places: Place[];
  /** Missing where the chat has none, or none that it can use now. */
  workspace?: WorkspacePlace;
}

export interface Assembly {
  /** Only the version where that is a known one; null where D1 could not be read. */
  remote: RemoteTools | { version: string } | null;
  connects: ConnectEntry[];
  /** It was made from the catalog of servers alone, and so holds for as long as that does. */
  is_from_catalog?: boolean;
}

/** A listing that is slow to come. It is reported as it turns slow, and again when it is over. */
export interface ServerWait {
  server: string;
  waited_ms: number;
  isOver: boolean;
}

/** The entrypoint that a chat asks for its tools. No stub outlives a call. */
export interface ToolRouterApi {
  assemble(request: ToolRequest): Promise<Assembly>;
}
