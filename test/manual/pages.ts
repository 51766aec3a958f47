import { readdirSync, readFileSync } from "node:fs";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { nonEmpty } from "../support/lists.ts";

function parse(text: string) {
  let root: any;
  Markdown({ children: text, remarkPlugins: [remarkGfm, () => (tree) => void (root = tree)] });
  return root;
}

/** The nodes of those mdast types in and under `node`, in reading order. */
export function nodesOf(node: any, ...types: string[]): any[] {
  const below = (node.children ?? []).flatMap((child) => nodesOf(child, ...types));
  return types.includes(node.type) ? [node, ...below] : below;
}

/** Each span of code, and each line of a block. A shell's continued line is one line. */
export function codeOf(node: any): string[] {
  return nodesOf(node, "inlineCode", "code").flatMap(({ type, value }) =>
    type === "code" ? value.replaceAll("\\\n", " ").split("\n") : value.replaceAll("\n", " "),
  );
}

const docs = readdirSync("docs", { recursive: true, encoding: "utf8" });

/** The Markdown tree of each page, by its path. */
export const PAGES = new Map(
  ["README.md", ...docs.filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)].map(
    (path) => [path, parse(readFileSync(path, "utf8"))],
  ),
);

/**
 * What `judge` objects to among the things that `find` sees in the pages' code, each with its page.
 * It throws if `find` sees nothing at all.
 */
export function faultsInCode<Found>(
  find: (code: string) => Found[] | null,
  judge: (found: Found) => string | string[],
) {
  const mentions = [...PAGES].flatMap(([path, tree]) =>
    codeOf(tree).flatMap((code) => (find(code) ?? []).map((found) => ({ path, found }))),
  );
  return nonEmpty(mentions).flatMap(({ path, found }) =>
    [judge(found)].flat().map((fault) => `${path}: ${fault}`),
  );
}
