import { invalid } from "../../lib/runtime/refusal.ts";

/** The filters that each kind takes. Those of chats and runs are the HTTP API's own. */
const FILTERS = {
  chats: ["status", "label", "owner", "archived", "limit"],
  runs: [
    "status",
    "server",
    "used_server",
    "owner",
    "model",
    "kind",
    "since",
    "min_duration_ms",
    "chat",
    "limit",
  ],
  servers: ["status", "limit"],
};
type Kind = keyof typeof FILTERS;

export interface SearchQuery {
  kind: Kind;
  filters: Record<string, string>;
  words: string[];
}

const KIND = /^(chats|runs|servers)(?:\s*(\/)|\s|$)(.*)$/is;
/** Quotes keep a value's spaces, as in `label:"team:data platform"`. */
const TOKEN = /(?:"[^"]*"|\S)+/g;
const FILTER = /^(\w+):(.*)$/s;

export function parseSearchQuery(query: string): SearchQuery {
  const text = query.trim();
  const [, name, slash, rest = ""] = KIND.exec(text) ?? [];
  const tokens = Array.from(rest.matchAll(TOKEN), ([token]) => token.replaceAll('"', ""));
  // "runs status:error" has only lost its slash, but "servers are down" is plain words.
  if (!name || !(slash || tokens.every((token) => FILTER.test(token))))
    return { kind: "chats", filters: {}, words: text ? text.split(/\s+/) : [] };

  const kind = name.toLowerCase() as Kind;
  const parsed: SearchQuery = { kind, filters: {}, words: [] };
  const advice = `The filters of ${kind} are ${FILTERS[kind].join(", ")}.`;
  for (const token of tokens) {
    const [, given, value = ""] = FILTER.exec(token) ?? [];
    const key = given?.toLowerCase();
    if (key === undefined) {
      if (kind === "runs") throw invalid(token, `is not a key:value filter. ${advice}`);
      parsed.words.push(token);
    } else if (!FILTERS[kind].includes(key)) throw invalid(key, `is not a filter. ${advice}`);
    else if (!value) throw invalid(key, "needs a value right after its colon");
    else if (key in parsed.filters) throw invalid(key, "may be given only once");
    else parsed.filters[key] = value;
  }
  return parsed;
}
