import MiniSearch from "minisearch";
import * as z from "zod";
import { preview } from "../../../lib/text/text.ts";
import { isJsonObject } from "../../../schema/common.ts";
import type { Tool } from "../../../schema/tools.ts";
import { activate, catalogueOf, visibleTools } from "../tools/search.ts";
import { failed } from "../turn/results.ts";
import type { Builtin } from "./builtin.ts";

const MATCHES_PER_QUERY = 5;
const MAX_INDEXED_DESCRIPTION = 1000;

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

export const findTools: Builtin<z.infer<typeof Input>> = {
  name: "find_tools",
  description:
    "Loads more tools, which you can then call. Search before you say that you cannot do something. By server, there are:",
  input: Input,
  read_only: true,
  applies: ({ deferred }) => deferred.size > 0,
  details: ({ deferred }) => catalogueOf([...deferred.values()]),

  run(turn, { queries = [], names = [] }) {
    if (queries.length + names.length === 0) return failed("Give queries or names.");
    const tools = [...turn.deferred.values()];
    const found = [
      ...new Set([...names.flatMap((name) => lookUp(tools, name)), ...search(tools, queries)]),
    ];
    activate(turn, found);
    const loaded = new Set(visibleTools(turn, tools).map(({ name }) => name));
    const lines = found.map((name) => {
      const note = loaded.has(name) ? "" : " (not loaded for lack of room; ask for it by name)";
      return `${name}: ${preview(turn.deferred.get(name)?.description ?? "")}${note}`;
    });
    const unknown = names
      .filter((name) => lookUp(tools, name).length === 0)
      .map((name) => `No tool to load is named ${preview(name)}.`);
    return {
      text: [...lines, ...unknown].join("\n") || "No tool matches. Try other words.",
      is_error: false,
    };
  },
};
