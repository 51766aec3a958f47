import * as z from "zod";
import { NextCursor, Time } from "./common.ts";
import { ServerOptions } from "./servers.ts";

/** One thing that a host found on its machine, and whether it works. */
export const Resource = z.object({
  kind: z.enum(["plugin", "mcp_server", "mcp_config", "skill"]),
  /** A name from `.mcp.json`, a file, a plugin, or `plugin/` and a server, a skill or `mcp.json`. */
  source: z.string(),
  plugin: z.string().optional(),
  status: z.enum(["ok", "error"]),
  error: z.string().optional(),
  warning: z.string().optional(),
  /** The source that holds the name which this one wanted. */
  conflict: z.string().optional(),
  /** Where a plugin lies, from the workspace's directory. */
  path: z.string().optional(),
  description: z.string().optional(),
  version: z.string().optional(),
  tool_count: z.number().optional(),
});
export type Resource = z.infer<typeof Resource>;

/** What the owner decides. The owner and admins need not be among the `actors`. */
export const WorkspaceOptions = ServerOptions.pick({
  approval: true,
  approvers: true,
  call_timeout_ms: true,
}).extend({ actors: ServerOptions.shape.actors.unwrap() });
export type WorkspaceOptions = z.infer<typeof WorkspaceOptions>;

export const DEFAULT_WORKSPACE_OPTIONS: WorkspaceOptions = {
  actors: [],
  approval: "never",
  approvers: null,
  call_timeout_ms: null,
};

export const UpdateWorkspace = WorkspaceOptions.partial();
export type UpdateWorkspace = z.infer<typeof UpdateWorkspace>;

/** What is known of a workspace's host. While it is offline, this is its last word. */
export const HostState = z.object({
  online: z.boolean(),
  /** Null until a host has connected. */
  last_seen_at: Time.nullable(),
  resources: z.array(Resource),
  /** The sources of servers that are on their first start, and not yet among the resources. */
  starting: z.array(z.string()),
});
export type HostState = z.infer<typeof HostState>;

export const Workspace = z.object({
  name: z.string(),
  owner: z.string(),
  created_at: Time,
  /** When its options last changed. */
  updated_at: Time,
  ...WorkspaceOptions.shape,
  ...HostState.shape,
});
export type Workspace = z.infer<typeof Workspace>;

export const WorkspacePage = z.object({ workspaces: z.array(Workspace), next_cursor: NextCursor });
export type WorkspacePage = z.infer<typeof WorkspacePage>;
