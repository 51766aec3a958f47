// Many configs reach a remote server through a local command, such as `npx mcp-remote URL`. A
// Worker cannot run it, so the server's address and headers are read from its arguments.

import type { Transport } from "../../schema/servers.ts";
import { replacePlaceholders } from "../mcp/placeholders.ts";
import { type Entry, type Remote, type Stdio, splitWords } from "./entry.ts";

/** Programs that only relay stdio to a remote server, for clients that cannot reach one. */
const BRIDGE = /(?:^|[\\/])(mcp-remote|supergateway|mcp-proxy)(?:(?:@|==)[\w.^~-]+|\.cmd|\.exe)?$/;
const URL_START = /^(https?:\/\/|\$\{)/i;

/** The bridge's name and what follows it, also inside a line such as that of `sh -c "..."`. */
function findBridge(words: string[]): { name: string; args: string[] } | null {
  for (const [index, word] of words.entries()) {
    const inner = splitWords(word);
    const at = inner.findIndex((part) => BRIDGE.test(part));
    const name = BRIDGE.exec(inner[at] ?? "")?.[1];
    if (!name) continue;
    const args = [...inner.slice(at + 1), ...words.slice(index + 1)];
    return { name, args: args.flatMap((arg) => /^(--[\w-]+)=(.*)$/s.exec(arg)?.slice(1) ?? arg) };
  }
  return null;
}

function transportNamed(name = ""): Transport | null {
  if (/^(sse|sse-only)$/.test(name)) return "sse";
  return /^(http-only|streamable-?http)$/i.test(name) ? "streamable-http" : null;
}

/** Adds the tools that a bridge hides to the entry's `deny`. They must stay hidden without it. */
export function denyHiddenTools(entry: Entry): Entry {
  const words = (entry.kind === "stdio" && findBridge([entry.command, ...entry.args])?.args) || [];
  const hidden = words.filter((_word, index) => words[index - 1] === "--ignore-tool");
  if (hidden.length === 0) return entry;
  const deny = [...(entry.options.deny ?? []), ...hidden];
  return { ...entry, options: { ...entry.options, deny } };
}

/** The remote server behind a command such as `npx mcp-remote URL`. Null for any other command. */
export function remoteBehind({ command, args, env }: Stdio): Remote | null {
  const bridge = findBridge([command, ...args]);
  if (!bridge || bridge.args.includes("--stdio")) return null;
  const variables = new Map(Object.entries(env));
  const fill = (text: string): string =>
    replacePlaceholders(
      text,
      (name, fallback) =>
        variables.get(name) ??
        (fallback === undefined ? `\${${name}}` : `\${${name}:-${fallback}}`),
    );
  const words = [...bridge.args];
  const next = (): string => fill(words.shift() ?? "");

  const remote: Remote = { kind: "remote", url: "", transport: null, headers: {} };
  const token = bridge.name === "mcp-proxy" && variables.get("API_ACCESS_TOKEN");
  if (token) remote.headers.Authorization = `Bearer ${token}`;
  while (words.length > 0) {
    const word = next();
    if (word === "--header") {
      const [name = "", ...value] = next().split(":");
      remote.headers[name.trim()] = value.join(":").trim();
    } else if (word === "--headers" || word === "-H") remote.headers[next()] = next();
    else if (word === "--oauth2Bearer") remote.headers.Authorization = `Bearer ${next()}`;
    else if (word === "--transport") remote.transport = transportNamed(next());
    else if (word === "--sse" || word === "--streamableHttp")
      remote.transport = transportNamed(word.slice(2));
    else if (word === "--resource") next();
    else if (!remote.url && URL_START.test(word)) remote.url = word;
  }
  return remote.url ? remote : null;
}
