// What discovery finds. It is plain data, and nothing has been started yet.

import type { ServerOptions, Transport } from "../../../schema/servers.ts";
import type { Resource } from "../../../schema/workspaces.ts";

export interface StdioLaunch {
  kind: "stdio";
  command: string;
  args: string[];
  /** Laid over the host's own environment. */
  env: Record<string, string>;
  cwd: string;
  /** Made before the process starts. */
  folders: string[];
}

export interface HttpLaunch {
  kind: "http";
  url: string;
  headers: Record<string, string>;
  /** Null to detect it. */
  transport: Transport | null;
}

export type Launch = StdioLaunch | HttpLaunch;

export interface ServerEntry {
  name: string;
  source: string;
  /** It comes from one of these two. */
  plugin?: string;
  file?: string;
  /** Missing where the server is not to be started. */
  launch?: Launch;
  /** Which of its tools are offered; all of them without it. */
  filter?: Pick<ServerOptions, "allow" | "deny">;
  /** Whether it keeps its name from later servers, even if it cannot start. */
  claimsName: boolean;
  error?: string;
  warning?: string;
  conflict?: string;
}

export interface Plugin {
  name: string;
  /** `PLUGIN_ROOT` and `PLUGIN_DATA`, with every link followed. */
  root: string;
  data: string;
}

export interface FoundSkill {
  name: string;
  description: string;
  plugin: string;
  /** The skill's folder and the plugin's root, which nothing that is read may leave. */
  folder: string;
  root: string;
}

export interface Found {
  servers: ServerEntry[];
  skills: FoundSkill[];
  /** All but the servers, whose status is known only once they have been started. */
  resources: Resource[];
}

export function merge(...parts: Partial<Found>[]): Found {
  return {
    servers: parts.flatMap(({ servers = [] }) => servers),
    skills: parts.flatMap(({ skills = [] }) => skills),
    resources: parts.flatMap(({ resources = [] }) => resources),
  };
}
