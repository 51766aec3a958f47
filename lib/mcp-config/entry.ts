// Reads one server's entry in a config file, whichever client's field names it uses.

import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import type { Transport } from "../../schema/servers.ts";
import { EntryError, Fields, squash } from "./fields.ts";
import type { Declaration } from "./locate.ts";
import { localVariableIn, toPlaceholders } from "./variables.ts";

export interface Remote {
  kind: "remote";
  url: string;
  /** Null where the file does not say. */
  transport: Transport | null;
  headers: Record<string, string>;
}

export interface Stdio {
  kind: "stdio";
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
  env_file?: string;
}

/** What the file does not say is undefined. */
interface EntryOptions {
  enabled?: boolean;
  allow?: string[];
  deny?: string[];
  call_timeout_ms?: number;
}

/** A server in no client's dialect. A variable in it is `${NAME}` or `${NAME:-default}`. */
export type Entry = (Remote | Stdio) & {
  name: string;
  options: EntryOptions;
  /** The names of its fields that have no meaning here. */
  ignored: string[];
};

const TRANSPORTS = new Map<string, Transport | null>([
  ["http", "streamable-http"],
  ["streamablehttp", "streamable-http"],
  ["httpstream", "streamable-http"],
  ["sse", "sse"],
  ["remote", null],
  ["url", null],
]);
const LOCAL_TYPES = ["stdio", "local"];
/** They describe a server, and change nothing about it. */
const LABELS = ["name", "description", "source", "gallery", "version", "icon", "comment"];
/** `timeout` is in seconds for some clients, which allow an hour, and milliseconds for the rest. */
const MAX_TIMEOUT_SECONDS = 3600;

function mapValues(
  record: Record<string, string>,
  change: (value: string) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

/** Lifts the fields that some clients nest: Zed's older `command`, and a `transport` object. */
function flatten({ command, transport, ...rest }: JsonObject): JsonObject {
  return {
    ...rest,
    ...(isJsonObject(transport) ? transport : { transport: transport ?? null }),
    ...(isJsonObject(command) ? { ...command, path: null, command: command.path } : {}),
    ...(command === undefined || isJsonObject(command) ? {} : { command }),
  };
}

function readRemote(fields: Fields, type: string | undefined): Remote | null {
  // Gemini's `httpUrl` goes before its `url`.
  const httpUrl = fields.text("httpUrl");
  const url = httpUrl ?? fields.text("url", "serverUrl", "uri", "baseUrl");
  if (url === undefined) return null;
  const tokenVariable = fields.text("bearer_token_env_var");
  if (tokenVariable !== undefined && !/^[A-Za-z_]\w*$/.test(tokenVariable))
    throw new EntryError("bearer_token_env_var must be the name of a variable, not a token.");
  const token = tokenVariable ? `\${${tokenVariable}}` : fields.text("bearer_token");
  const headers = {
    ...fields.record("headers", "http_headers"),
    ...mapValues(fields.record("env_http_headers"), (name) => `\${${name}}`),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return {
    kind: "remote",
    url: toPlaceholders(url, { bare: true }),
    transport: httpUrl ? "streamable-http" : (TRANSPORTS.get(type ?? "") ?? null),
    headers: mapValues(headers, (value) => toPlaceholders(value, { bare: true })),
  };
}

/**
 * Splits a command line at the spaces outside quotes. Nothing is expanded or run, and a backslash
 * is an ordinary character, as it is in a Windows path.
 */
export function splitWords(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

function commandLine(fields: Fields): string[] {
  const args =
    typeof fields.peek("args") === "string"
      ? splitWords(fields.text("args") ?? "")
      : (fields.list("args") ?? []);
  if (Array.isArray(fields.peek("command"))) return [...(fields.list("command") ?? []), ...args];
  const command = fields.text("command");
  if (!command) return [];
  // People put a whole command line here. A path may have spaces of its own, so it stays whole.
  const isPath = /^[^\s"']*[\\/]/.test(command);
  return [...(isPath ? [command] : splitWords(command)), ...args];
}

function readStdio(fields: Fields): Stdio | null {
  // A bare `$NAME` in an argument is most often meant for a shell.
  const neutral = (text: string): string => toPlaceholders(text, { bare: false });
  const [command, ...args] = commandLine(fields).map(neutral);
  if (!command) return null;
  const env = fields.record("env", "environment");
  const cwd = fields.text("cwd");
  const envFile = fields.text("envFile");
  return {
    kind: "stdio",
    command,
    args,
    env: mapValues(env, (value) => toPlaceholders(value, { bare: true })),
    cwd: cwd && neutral(cwd),
    env_file: envFile && neutral(envFile),
  };
}

function readTimeout(fields: Fields, type: string | undefined): number | undefined {
  const seconds = fields.text("tool_timeout_sec");
  if (seconds !== undefined) {
    if (!(Number(seconds) > 0)) throw new EntryError("tool_timeout_sec must be a number above 0.");
    return Math.ceil(Number(seconds) * 1000);
  }
  // opencode's `timeout` is about starting up.
  const isOpencode = type === "remote" || type === "local";
  const timeout = fields.peek("timeout");
  if (isOpencode || typeof timeout === "object" || !(Number(timeout) > MAX_TIMEOUT_SECONDS))
    return undefined;
  return Math.ceil(Number(fields.text("timeout")));
}

function readOptions(fields: Fields, type: string | undefined, off?: boolean): EntryOptions {
  const disabled = fields.flag("disabled");
  const enabled = fields.flag("enabled") ?? (disabled === undefined ? undefined : !disabled);
  // Codex's `tools` is a table of each tool's settings, which it writes on "Always allow".
  const tools = isJsonObject(fields.peek("tools")) ? [] : ["tools"];
  return {
    enabled: off || disabled ? false : enabled,
    allow: fields.list("includeTools", "enabled_tools", ...tools),
    deny: fields.list("excludeTools", "disabled_tools"),
    call_timeout_ms: readTimeout(fields, type),
  };
}

function readAddress(fields: Fields, type: string | undefined): Remote | Stdio {
  const isLocal = LOCAL_TYPES.includes(type ?? "");
  if (type !== undefined && !isLocal && !TRANSPORTS.has(type))
    throw new EntryError("Its type is none of http, sse and stdio.");
  const address = isLocal
    ? (readStdio(fields) ?? readRemote(fields, type))
    : (readRemote(fields, type) ?? readStdio(fields));
  if (address) return address;
  if (fields.peek("settings") !== undefined)
    throw new EntryError("It has no URL or command: a Zed extension provides it.");
  throw new EntryError(isLocal ? "It has no command." : "It has no URL.");
}

/** Throws an `EntryError` for an entry that cannot be used. */
export function readEntry({ name, fields: given, switchedOff }: Declaration): Entry {
  if (!isJsonObject(given)) throw new EntryError("It must be an object with a url or a command.");
  const fields = new Fields(flatten(given));
  const typeName = fields.text("transport", "type", "transportType");
  const type = typeName && squash(typeName);
  const address = readAddress(fields, type);
  const local = localVariableIn(JSON.stringify(address));
  if (local) {
    throw new EntryError(
      `It uses a ${local}: variable, which only its own client can fill in. Write \${NAME} there.`,
    );
  }
  const options = readOptions(fields, type, switchedOff);
  const ignored = fields.unread().filter((field) => ![...LABELS, "type"].includes(squash(field)));
  return { name, ...address, options, ignored };
}
