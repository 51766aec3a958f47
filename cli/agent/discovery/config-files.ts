// Reads the servers of a workspace's own MCP config files, and fills in their variables.

import { homedir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { replacePlaceholders } from "../../../lib/mcp/placeholders.ts";
import type { Entry, Remote, Stdio } from "../../../lib/mcp-config/entry.ts";
import { readMcpConfig } from "../../../lib/mcp-config/read.ts";
import { describeError } from "../../../lib/text/text.ts";
import { parseEnvText } from "../../env-file.ts";
import type { Disk } from "./disk.ts";
import { type Found, type Launch, merge, type ServerEntry } from "./found.ts";
import type { Sources } from "./sources.ts";
import { shownPath } from "./sources.ts";

/** Fills in a text from the host's environment, or from what editors define. */
function expand({ dir, env }: Sources, text: string): string {
  const editor = {
    workspaceFolder: dir,
    workspaceFolderBasename: basename(dir),
    userHome: homedir(),
    pathSeparator: sep,
    // For a directory that is itself a plugin. Any other plugin brings its own value in `env`.
    CLAUDE_PLUGIN_ROOT: dir,
  };
  const variables = new Map(Object.entries({ ...editor, ...env }));
  return replacePlaceholders(text, (name, fallback) => {
    const value = variables.get(name) || (fallback ?? variables.get(name));
    if (value === undefined) throw new Error(`The variable ${name} is not set for servers`);
    return value;
  });
}

function expandValues(sources: Sources, record: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, expand(sources, value)]),
  );
}

function httpLaunch(sources: Sources, { url: written, headers, transport }: Remote): Launch {
  const url = expand(sources, written);
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ""))
    throw new Error("url must be an http or https URL");
  return { kind: "http", url, headers: expandValues(sources, headers), transport };
}

function readVariables(disk: Disk, path: string): Record<string, string> {
  try {
    return parseEnvText(disk.text(path));
  } catch (error) {
    throw new Error(`envFile: ${describeError(error)}`);
  }
}

function stdioLaunch(disk: Disk, sources: Sources, entry: Stdio): Launch {
  const fill = (text: string): string => expand(sources, text);
  const asPath = (text: string): string => fill(text).replace(/^~(?=\/|$)/, () => homedir());
  const cwd = resolve(sources.dir, asPath(entry.cwd ?? "."));
  const command = asPath(entry.command);
  // Looking is enough: when it appears the sources are read again, and failed servers retried.
  if (command.includes("/")) disk.look(resolve(cwd, command));
  const fromFile = entry.env_file
    ? readVariables(disk, resolve(sources.dir, asPath(entry.env_file)))
    : {};
  const env = { ...fromFile, ...expandValues(sources, entry.env) };
  return { kind: "stdio", command, args: entry.args.map(fill), env, cwd, folders: [] };
}

function readEntry(disk: Disk, sources: Sources, entry: Entry): Partial<ServerEntry> {
  const { enabled, allow = null, deny = [], call_timeout_ms } = entry.options;
  if (enabled === false) return { warning: "It is switched off." };
  const ignored = [...entry.ignored, ...(call_timeout_ms ? ["its timeout"] : [])];
  const warning = ignored.length > 0 ? `Ignored: ${ignored.join(", ")}.` : undefined;
  try {
    const launch =
      entry.kind === "stdio" ? stdioLaunch(disk, sources, entry) : httpLaunch(sources, entry);
    return { launch, filter: { allow, deny }, warning };
  } catch (error) {
    return { error: describeError(error), warning };
  }
}

/** Reads the config that `bytes` gives. `file` is what it is shown as. */
export function readConfig(
  disk: Disk,
  sources: Sources,
  file: string,
  bytes: () => Uint8Array,
): Partial<Found> {
  const resource = { kind: "mcp_config", source: file } as const;
  try {
    const config = readMcpConfig(bytes());
    if ("problem" in config) throw new Error(config.problem);
    // Even a broken entry keeps its name: no plugin's server may quietly stand in for it.
    const named = (name: string): ServerEntry => ({ name, source: name, file, claimsName: true });
    return {
      resources: [{ ...resource, status: "ok", warning: config.warnings.join(" ") || undefined }],
      servers: [
        ...config.entries.map((entry) => ({
          ...named(entry.name),
          ...readEntry(disk, sources, entry),
        })),
        ...config.skipped.map(({ name, reason }) => ({ ...named(name), error: reason })),
      ],
    };
  } catch (error) {
    return { resources: [{ ...resource, status: "error", error: describeError(error) }] };
  }
}

/** `.mcp.json` may be missing. A file that `--mcp-config` names may not. */
export function readConfigFiles(disk: Disk, sources: Sources): Found {
  const paths =
    sources.configFiles ?? [join(sources.dir, ".mcp.json")].filter((path) => disk.look(path));
  const distinct = new Map(paths.map((path) => [disk.resolve(path), path]));
  const read = (path: string): Partial<Found> =>
    readConfig(disk, sources, shownPath(sources, path), () => disk.bytes(path));
  return merge(...Array.from(distinct.values(), read));
}
