import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { faultsInCode, nodesOf, PAGES } from "./pages.ts";

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(tree: any) {
  return nodesOf(tree, "heading").map((heading) =>
    nodesOf(heading, "text", "inlineCode")
      .map(({ value }) => value.toLowerCase())
      .join("")
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every relative link leads to a file, and every anchor to a heading", () => {
  const links = [...PAGES].flatMap(([page, tree]) =>
    nodesOf(tree, "link", "image", "definition")
      .filter(({ url }) => !/^\w+:/.test(url))
      .map(({ url }) => ({ page, url })),
  );
  const broken = links.filter(({ page, url }) => {
    const [file, anchor] = url.split("#");
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(target)) return true;
    return PAGES.has(target) && anchor && !anchorsOf(PAGES.get(target)).includes(anchor);
  });
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

test("every page is in a table of the README", () => {
  const listed = nodesOf(PAGES.get("README.md"), "table")
    .flatMap((table) => nodesOf(table, "link"))
    .map(({ url }) => url);
  expect([...PAGES.keys()].filter((page) => !listed.includes(page))).toEqual(["README.md"]);
});

test("every source file that the manual names exists", () => {
  const path =
    /(?<![^\s"'])(?:cli|docs|durable-objects|lib|schema|test|workers)\/[\w./-]*(?![^\s"'])/g;
  // A word in capitals stands for any name, so only the folder above it must exist.
  // The same goes for `dist`, which a fresh checkout has not built yet.
  const isMissing = (file: string) => !existsSync(file.replace(/\/[A-Z]{2,}\b.*|\/dist$/, ""));
  const faults = faultsInCode(
    (code) => code.match(path),
    (file) => (isMissing(file) ? file : []),
  );
  expect(faults).toEqual([]);
});
