// The tools with which a model searches and reads its assistant's collections.

import * as z from "zod";
import { peekCollections } from "../../../../lib/db/collections.ts";
import { citationUrl } from "../../../../lib/library/client.ts";
import type { Cited } from "../../../../lib/runtime/library-api.ts";
import { preview } from "../../../../lib/text/text.ts";
import { answered, failed } from "../../../../lib/tools/results.ts";
import type { ToolResult } from "../../../../schema/tools.ts";
import type { BuiltinTool } from "../../tools/builtin.ts";
import type { Turn } from "../../turn/turn.ts";
import { allowedCollections, askEach } from "./sources.ts";

const RESULTS = 6;
/** A page stays in the prompt for the rest of the chat. */
const MAX_PAGE_BYTES = 16 * 1024;

function hasKnowledge({ assistant }: Turn): boolean {
  return Boolean(assistant?.knowledge.length);
}

/** The descriptions come from the copy at hand, so that no step waits for them. */
function catalogueOf({ assistant }: Turn): string {
  const known = peekCollections();
  const line = (name: string): string => {
    const description = known?.find((collection) => collection.name === name)?.description;
    return description ? `- ${name}: ${preview(description, 900)}` : `- ${name}`;
  };
  return (assistant?.knowledge ?? []).map(line).join("\n");
}

/** The collections that a call is to read: the one that it names, or else all. */
async function choose(turn: Turn, named: string | undefined): Promise<string[] | ToolResult> {
  const allowed = await allowedCollections(turn);
  if (allowed.length === 0) return failed("The assistant no longer has any collection.");
  if (!named) return allowed;
  if (allowed.includes(named)) return [named];
  return failed(`The assistant has no collection ${preview(named)}. It has ${allowed.join(", ")}.`);
}

function fields(values: Record<string, string | number>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === "" ? [] : `${name}: ${value}`))
    .join("\n");
}

/** A visitor cannot open the dashboard, so their chat gets only a document's own address. */
function linkFor({ chat }: Turn, cited: Cited): string {
  return chat.config.visitor ? (cited.url ?? "") : citationUrl(chat.settings, cited);
}

const SearchInput = z.object({
  query: z.string().describe("Words that the answer would contain, in the documents' language"),
  collection: z.string().optional().describe("Leave out to search all"),
});

export const search: BuiltinTool<z.infer<typeof SearchInput>> = {
  name: "knowledge__search",
  description:
    "Searches the team's documents by keywords. Use it before you answer what they may cover, and try other words if nothing fits. Cite each document that you use as a Markdown link, [title](url), or by its title if it has no url. The collections are:",
  input: SearchInput,
  read_only: true,
  yields: true,
  applies: hasKnowledge,
  details: (_others, turn) => catalogueOf(turn),

  async run({ query, collection }, { turn }) {
    const names = await choose(turn, collection);
    if (!Array.isArray(names)) return names;
    const { found, failures, answer } = await askEach(turn, names, (library) =>
      library.searchDocuments(query, RESULTS),
    );
    const hits = found.sort((a, b) => b.score - a.score).slice(0, RESULTS);
    if (hits.length === 0) {
      if (failures.length === names.length) return failed(failures.join("\n"));
      return answered([...failures, "No document matches. Try other words."].join("\n"));
    }
    const passages = hits.map((hit) => {
      const { title, collection, document, passage, heading, text } = hit;
      const url = linkFor(turn, hit);
      return `${fields({ title, url, collection, document, passage, heading })}\n\n${text}`;
    });
    return answer(hits, [...failures, ...passages].join("\n\n-----\n\n"));
  },
};

const ReadInput = z.object({
  document: z.string().describe("As a search result names it"),
  collection: z.string().optional(),
  passage: z.int().min(0).default(0).describe("The passage to start at"),
});

export const read: BuiltinTool<z.infer<typeof ReadInput>> = {
  name: "knowledge__read",
  description: "Reads more of a document that knowledge__search has found.",
  input: ReadInput,
  read_only: true,
  yields: true,
  applies: hasKnowledge,

  async run({ document, collection, passage }, { turn, toolbox }) {
    const names = await choose(turn, collection);
    if (!Array.isArray(names)) return names;
    // A byte for each token of the window is about a quarter of it.
    const range = { passage, maxBytes: Math.min(MAX_PAGE_BYTES, toolbox.limits.window) };
    const { found, failures, answer } = await askEach(turn, names, async (library) => {
      const page = await library.readDocument(document.normalize(), range);
      return page ? [page] : [];
    });
    const [page] = found;
    if (!page)
      return failed([...failures, `There is no document ${preview(document)}.`].join("\n"));
    if (found.length > 1) {
      const holders = found.map((each) => each.collection).join(" and ");
      return failed(`Give collection: ${holders} have that document.`);
    }
    const { passages, next_passage } = page;
    const { title, path, url: own, passage_count } = page.document;
    if (passages.length === 0) return failed(`The last passage is ${passage_count - 1}.`);

    const url = linkFor(turn, { ...page, document: path, passage, url: own });
    const body = passages.map(({ text }) => text).join("");
    const more =
      next_passage === null ? "" : `\n\n[The document goes on at passage ${next_passage}.]`;
    return answer(found, `${fields({ title, url })}\n\n${body.trim()}${more}`);
  },
};
