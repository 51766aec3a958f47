// Reads the servers in an Agent Plugins `mcp.json`, which may run nothing from outside the plugin.

import { isIPv4 } from "node:net";
import { join, resolve } from "node:path";
import * as z from "zod";
import { parseInput } from "../../../lib/http/input.ts";
import { describeError } from "../../../lib/text/text.ts";
import { isJsonObject, type JsonObject } from "../../../schema/common.ts";
import { Transport } from "../../../schema/servers.ts";
import { isInside } from "../../paths.ts";
import { type Disk } from "./disk.ts";
import type { Found, Plugin, ServerEntry } from "./found.ts";
import { schemaField } from "./manifest.ts";

const McpFile = z.strictObject({
  $schema: schemaField("mcp"),
  mcpServers: z.custom<JsonObject>(isJsonObject, "must be an object"),
});

const Strings = z.record(z.string(), z.string());

const StdioServer = z.strictObject({
  type: z.literal("stdio"),
  command: z
    .string()
    .regex(/^(\.\/.+|[^\s/\\]+)$/, "must be one bare name, or a path that begins with ./"),
  args: z.array(z.string()).default([]),
  env: Strings.refine(
    (env) => !("PLUGIN_ROOT" in env || "PLUGIN_DATA" in env),
    "must not set PLUGIN_ROOT or PLUGIN_DATA",
  ).default({}),
  cwd: z
    .string()
    .regex(
      /^(\.\/|\$\{PLUGIN_(ROOT|DATA)\}(\/|$))/,
      "must begin with ./, ${PLUGIN_ROOT} or ${PLUGIN_DATA}",
    )
    .default("./"),
});

function urlProblem(text: string): string | null {
  const url = /^https?:\/\/\S+$/i.test(text) ? URL.parse(text) : null;
  if (!url) return "must be an absolute http or https URL";
  // The parser drops both when they are empty, so the text is what counts.
  if (/^[^/]*\/+[^/?]*@|#/.test(text)) return "must have no user information and no fragment";
  const host = url.hostname;
  const loopback =
    ["localhost", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));
  return url.protocol === "https:" || loopback
    ? null
    : "must use HTTPS, unless its host is loopback";
}

function headersProblem(headers: Record<string, string>): string | null {
  const names = Object.keys(headers).map((name) => name.toLowerCase());
  if (!names.every((name) => /^[\w!#$%&'*+.^`|~-]+$/.test(name))) return "has an illegal name";
  if (!Object.values(headers).every((value) => /^[\t\x20-\x7e\x80-\xff]*$/.test(value)))
    return "has an illegal value";
  return new Set(names).size < names.length ? "has the same name twice" : null;
}

function without<T>(findProblem: (value: T) => string | null) {
  return (value: T, context: z.RefinementCtx): void => {
    const problem = findProblem(value);
    if (problem) context.addIssue(problem);
  };
}

const HttpServer = z.strictObject({
  type: Transport,
  url: z.string().superRefine(without(urlProblem)),
  headers: Strings.superRefine(without(headersProblem)).default({}),
});

const Server = z.discriminatedUnion(
  "type",
  [StdioServer, HttpServer],
  "is required, and must be stdio, streamable-http or sse",
);

type Reading = Pick<ServerEntry, "launch" | "error">;

/** Throws where the entry is invalid. One that is valid but lacks a file is read again when it appears. */
function readStdio(
  disk: Disk,
  { root, data }: Plugin,
  server: z.infer<typeof StdioServer>,
): Reading {
  const variables = { PLUGIN_ROOT: root, PLUGIN_DATA: data };
  const expand = (text: string): string =>
    text.replace(
      /\$\{(PLUGIN_ROOT|PLUGIN_DATA)\}/g,
      (_, name: keyof typeof variables) => variables[name],
    );

  const inData = server.cwd.startsWith("${PLUGIN_DATA}");
  const cwd = disk.resolve(resolve(root, expand(server.cwd)));
  if (!isInside(inData ? data : root, cwd))
    throw new Error(`cwd leads outside the plugin${inData ? "'s data directory" : ""}`);

  const bundled = server.command.startsWith("./");
  const command = bundled ? resolve(root, server.command) : server.command;
  if (bundled) {
    if (!isInside(root, disk.resolve(command))) throw new Error("command leads outside the plugin");
    const file = disk.look(command);
    if (!file) return { error: `The command ${server.command} does not exist` };
    if (file.kind !== "file" || !file.executable)
      return { error: `The command ${server.command} is not an executable file` };
  }
  if (!inData && disk.look(cwd)?.kind !== "directory")
    return { error: `The cwd ${server.cwd} is not a directory` };

  const env = Object.entries(server.env).map(([name, value]) => [name, expand(value)] as const);
  return {
    launch: {
      kind: "stdio",
      command,
      args: server.args.map(expand),
      env: { ...Object.fromEntries(env), ...variables },
      cwd,
      folders: inData ? [data, cwd] : [data],
    },
  };
}

function readEntry(disk: Disk, plugin: Plugin, [name, value]: [string, unknown]): ServerEntry {
  const entry = { name, source: `${plugin.name}/${name}`, plugin: plugin.name };
  try {
    if (!isJsonObject(value)) throw new Error("The entry must be an object");
    const server = parseInput(Server, value);
    if (server.type === "stdio")
      return { ...entry, claimsName: true, ...readStdio(disk, plugin, server) };
    const { type: transport, url, headers } = server;
    return { ...entry, claimsName: true, launch: { kind: "http", transport, url, headers } };
  } catch (error) {
    return { ...entry, claimsName: false, error: describeError(error) };
  }
}

/** A bad entry costs that server, and a bad `mcp.json` all of them. */
export function readPluginServers(disk: Disk, plugin: Plugin): Partial<Found> {
  const path = join(plugin.root, "mcp.json");
  if (!disk.look(path)) return {};
  const file = {
    kind: "mcp_config",
    source: `${plugin.name}/mcp.json`,
    plugin: plugin.name,
  } as const;
  try {
    const { mcpServers } = parseInput(McpFile, disk.object(path, plugin.root));
    return {
      resources: [{ ...file, status: "ok" }],
      servers: Object.entries(mcpServers).map((entry) => readEntry(disk, plugin, entry)),
    };
  } catch (error) {
    return { resources: [{ ...file, status: "error", error: describeError(error) }] };
  }
}
