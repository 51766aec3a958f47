import type { SkippedServer } from "../../schema/server-import.ts";
import { fingerprint } from "../crypto/hash.ts";
import { clip, compareText } from "../text/text.ts";
import { denyHiddenTools } from "./bridge.ts";
import { decodeConfig } from "./decode.ts";
import { type Entry, readEntry } from "./entry.ts";
import { EntryError } from "./fields.ts";
import { locateServers } from "./locate.ts";
import { parseConfig } from "./syntax.ts";

/** An import writes each server with a query of its own, and an invocation has only so many. */
const MAX_ENTRIES = 200;
/** Leaves room for the number that tells equal slugs apart. */
const MAX_SLUG_LENGTH = 60;
const MAX_NAME_BYTES = 2048;

export type ConfigEntry = Entry & { slug: string };

export interface McpConfig {
  entries: ConfigEntry[];
  skipped: SkippedServer[];
  warnings: string[];
}

function slugOf(name: string): string {
  const slug = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9_-]+/g, "-")
    .replace(/-+/g, "-")
    .slice(0, MAX_SLUG_LENGTH)
    .replace(/^[_-]+|-$/g, "");
  return slug || `server-${fingerprint(name.normalize())}`;
}

/** A number goes by name and not by place, so that sorting a file swaps no two servers. */
function withSlugs(entries: Entry[]): ConfigEntry[] {
  const named = entries.map((entry) => ({ ...entry, slug: slugOf(entry.name) }));
  const plain = new Set(named.map(({ slug }) => slug));
  const taken = new Set<string>();
  for (const entry of named.toSorted((a, b) => compareText(a.name, b.name))) {
    const base = entry.slug;
    const isFree = (slug: string): boolean =>
      !taken.has(slug) && (slug === base || !plain.has(slug));
    for (let serial = 2; !isFree(entry.slug); serial++) entry.slug = `${base}-${serial}`;
    taken.add(entry.slug);
  }
  return named;
}

/**
 * Reads the MCP config file of any usual client. A bad entry is skipped, and only a file that
 * cannot be read at all is a `problem`. No problem, reason or warning repeats a value.
 *
 * @example
 * const config = readMcpConfig(await readFile(".mcp.json"));
 * if ("problem" in config) throw new Error(config.problem);
 * const local = config.entries.filter((entry) => entry.kind === "stdio");
 */
export function readMcpConfig(bytes: Uint8Array): McpConfig | { problem: string } {
  const warnings: string[] = [];
  const parsed = parseConfig(decodeConfig(bytes, warnings), warnings);
  if ("problem" in parsed) return parsed;
  const declarations = locateServers(parsed.document);
  if (!declarations) {
    const roots = "mcpServers, servers, mcp, mcp_servers or context_servers";
    return { problem: `The file has no MCP servers. They belong under ${roots}.` };
  }
  if (declarations.length > MAX_ENTRIES)
    return { problem: `The file has more than the limit of ${MAX_ENTRIES} servers.` };

  // By content, since ~/.claude.json repeats a server for each project that uses it.
  const entries = new Map<string, Entry>();
  const skipped: SkippedServer[] = [];
  for (const declaration of declarations) {
    const name = clip(declaration.name, MAX_NAME_BYTES);
    try {
      const entry = denyHiddenTools(readEntry({ ...declaration, name }));
      entries.set(JSON.stringify(entry), entry);
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      skipped.push({ name, reason: error.message });
    }
  }
  return { entries: withSlugs([...entries.values()]), skipped, warnings };
}
