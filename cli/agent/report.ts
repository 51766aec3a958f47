// Makes the report that a host sends: what it has found, and how each part is doing.

import { isToolAllowed } from "../../lib/identity/tools.ts";
import { listedOutcome } from "../../lib/mcp/health.ts";
import type { Redactor } from "../../lib/text/redact.ts";
import { clip } from "../../lib/text/text.ts";
import { byteLength } from "../../schema/common.ts";
import { formatBytes } from "../../schema/limits.ts";
import {
  MAX_RESOURCES,
  MAX_SOURCE_BYTES,
  MAX_WORKSPACE_TOOL_BYTES,
  type Report,
  type ServerListing,
} from "../../schema/workspace-host.ts";
import type { Resource } from "../../schema/workspaces.ts";
import type { Found, ServerEntry } from "./discovery/found.ts";
import { identityOf, type Pool } from "./servers/pool.ts";
import type { ServerState } from "./servers/server.ts";

function sizeOf(tools: ServerListing["tools"]): number {
  return byteLength(JSON.stringify(tools));
}

function serverResource(entry: ServerEntry, listing?: ServerListing): Resource {
  const { source, plugin, conflict } = entry;
  const error = entry.error ?? listing?.health.error;
  const warning = [entry.warning, listing?.health.warning].filter(Boolean).join(" ") || undefined;
  const status = error ? "error" : "ok";
  const tool_count = listing?.tools.length;
  return { kind: "mcp_server", source, plugin, status, error, warning, conflict, tool_count };
}

/** Redacts and bounds every text, since all of them come from files. */
function fit(resource: Resource, redactor: Redactor): Resource {
  const fields = Object.entries(redactor.json(resource)).map(([name, value]) => [
    name,
    typeof value === "string" ? clip(value, MAX_SOURCE_BYTES) : value,
  ]);
  return Object.fromEntries(fields) as Resource;
}

/** A plugin is only as good as its parts. One that is still starting may yet work. */
function judgePlugin(resource: Resource, all: Resource[], starting: string[]): Resource {
  const { kind, plugin } = resource;
  if (kind !== "plugin" || !plugin) return resource;
  const parts = all.filter((part) => part.plugin === plugin && part.kind !== "plugin");
  const failed = parts.filter(({ status }) => status === "error").map(({ source }) => source);
  if (failed.length === 0) return resource;
  const isStarting = starting.some((source) => source.startsWith(`${plugin}/`));
  // A config file that can be read offers nothing by itself.
  const isOfUse = parts.some((part) => part.status === "ok" && part.kind !== "mcp_config");
  if (!isOfUse && !isStarting)
    return { ...resource, status: "error", error: `Every part of it failed: ${failed.join(", ")}` };
  const warning = [resource.warning, `Some parts of it failed: ${failed.join(", ")}.`];
  return { ...resource, warning: warning.filter(Boolean).join(" ") };
}

function withinLimit(resources: Resource[]): Resource[] {
  if (resources.length <= MAX_RESOURCES) return resources;
  const kept = resources.slice(0, MAX_RESOURCES - 1);
  const error = `${resources.length - kept.length} more are not listed, past the limit of ${MAX_RESOURCES}`;
  return [...kept, { kind: "mcp_config", source: ".", status: "error", error }];
}

/** The entry's allowed tools, if there is `room` for them in bytes. */
function offerOf(entry: ServerEntry, listing: ServerState, room: number): ServerListing {
  const { name, filter } = entry;
  const server = { name, identity: identityOf(entry), ...listing };
  if (listing.health.error) return server;
  const tools = listing.tools.filter((tool) => !filter || isToolAllowed(filter, tool.name));
  if (sizeOf(tools) <= room)
    return { ...server, tools, health: { ...listing.health, ...listedOutcome(tools.length) } };
  const error = `Its tools would pass the workspace's limit of ${formatBytes(MAX_WORKSPACE_TOOL_BYTES)}`;
  return {
    ...server,
    tools: [],
    health: { ...listing.health, outcome: "error", tool_count: 0, error },
  };
}

/** What was found and how its servers are doing, within the limits of a report. */
export function buildReport(found: Found, pool: Pool, redactor: Redactor): Report {
  const resources = [...found.resources];
  const servers: ServerListing[] = [];
  const starting: string[] = [];
  let room = MAX_WORKSPACE_TOOL_BYTES;

  for (const entry of found.servers) {
    const listing = entry.launch && pool.get(identityOf(entry))?.listing;
    if (listing === null) starting.push(entry.source);
    else if (!listing) resources.push(serverResource(entry));
    else {
      const server = offerOf(entry, listing, room);
      room -= sizeOf(server.tools);
      servers.push(server);
      resources.push(serverResource(entry, server));
    }
  }
  const judged = resources.map((resource) => judgePlugin(resource, resources, starting));
  return {
    resources: withinLimit(judged).map((resource) => fit(resource, redactor)),
    starting,
    servers,
    skills: found.skills.map(({ name, description }) => ({ name, description })),
  };
}
