// The tool with which a model finds and loads deferred tools.

import MiniSearch from "minisearch";
import * as z from "zod";
import { preview } from "../../../lib/text/text.ts";
import { answered, failed } from "../../../lib/tools/results.ts";
import { byteLength, isJsonObject } from "../../../schema/common.ts";
import type { Tool } from "../../../schema/tools.ts";
import { toolsSize } from "../turn/window.ts";
import type { BuiltinTool } from "./builtin.ts";

const MATCHES_PER_QUERY = 5;
const MAX_INDEXED_DESCRIPTION = 1000;
/** The catalogue takes this share of what it stands in for, within these bounds. */
const CATALOGUE = { share: 1 / 50, minBytes: 600, maxBytes: 8000 };

/** As many of `items` as fit, and a count of the rest. */
function listWithin(items: string[], maxBytes: number, separator: string): string {
  let bytes = 0;
  const shown = items.filter((item) => (bytes += byteLength(item + separator)) <= maxBytes);
  return [
    ...shown,
    ...(shown.length < items.length ? [`${items.length - shown.length} more`] : []),
  ].join(separator);
}

/** A line for each server, with as many of its tools' names as its share of the room holds. */
function catalogueOf(deferred: readonly Tool[]): string {
  const room = Math.min(
    Math.max(toolsSize(deferred) * CATALOGUE.share, CATALOGUE.minBytes),
    CATALOGUE.maxBytes,
  );
  const servers = [...Map.groupBy(deferred, ({ server }) => server ?? "")];
  const lines = servers.map(([slug, tools]) => {
    const names = tools.map(({ name }) => name.replace(`${slug}__`, ""));
    return `${slug}: ${listWithin(names, room / servers.length - byteLength(slug), ", ")}`;
  });
  return listWithin(lines, CATALOGUE.maxBytes * 1.25, "\n");
}

/** Splits `createIssue`, `create_issue` and `create-issue` alike. */
function tokenize(text: string): string[] {
  return text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** Built for each search: that takes milliseconds, and keeping it would cost every chat memory. */
function search(tools: Iterable<Tool>, queries: string[]): string[] {
  if (queries.length === 0) return [];
  const index = new MiniSearch({ fields: ["name", "description", "parameters"], tokenize });
  for (const {
    name,
    description,
    input_schema: { properties },
  } of tools) {
    const parameters = isJsonObject(properties) ? Object.keys(properties).join(" ") : "";
    index.add({
      id: name,
      name,
      description: description.slice(0, MAX_INDEXED_DESCRIPTION),
      parameters,
    });
  }
  const options = { boost: { name: 3 }, prefix: (term: string) => term.length > 2, fuzzy: 0.2 };
  return queries.flatMap((query) =>
    index
      .search(query, options)
      .slice(0, MATCHES_PER_QUERY)
      .map(({ id }) => String(id)),
  );
}

/** The catalogue gives names without their server's prefix, so either form is taken. */
function lookUp(tools: Tool[], name: string): string[] {
  const exact = tools.filter((tool) => tool.name === name);
  return (exact.length > 0 ? exact : tools.filter((tool) => tool.server_name === name))
    .slice(0, MATCHES_PER_QUERY)
    .map((tool) => tool.name);
}

const Input = z.object({
  queries: z.array(z.string().max(200)).max(5).optional().describe("A few words for each need"),
  names: z.array(z.string()).max(20).optional().describe("Tools by name, as server__tool"),
});

export const findTools: BuiltinTool<z.infer<typeof Input>> = {
  name: "find_tools",
  description:
    "Loads more tools, which you can then call. Search before you say that you cannot do something. By server, there are:",
  input: Input,
  read_only: true,
  applies: (_turn, { deferred }) => deferred.length > 0,
  details: ({ deferred }) => catalogueOf(deferred),

  run({ queries = [], names = [] }, { toolbox }) {
    if (queries.length + names.length === 0) return failed("Give queries or names.");
    const tools = [...toolbox.deferred.values()];
    const found = [
      ...new Set([...names.flatMap((name) => lookUp(tools, name)), ...search(tools, queries)]),
    ];
    toolbox.activate(found);
    const loaded = new Set(toolbox.visible().map(({ name }) => name));
    const lines = found.map((name) => {
      const note = loaded.has(name) ? "" : " (not loaded for lack of room; ask for it by name)";
      return `${name}: ${preview(toolbox.deferred.get(name)?.description ?? "")}${note}`;
    });
    const unknown = names
      .filter((name) => lookUp(tools, name).length === 0)
      .map((name) => `No tool to load is named ${preview(name)}.`);
    return answered([...lines, ...unknown].join("\n") || "No tool matches. Try other words.");
  },
};
