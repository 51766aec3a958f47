import * as fc from "fast-check";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { defuse, settledPart, toPages } from "../../workers/slack/outbound/markdown.ts";
import { nonEmpty } from "../support/lists.ts";
import { property, textOf } from "./check.ts";

const PAGE = 11_500;
const MENTION = /<(@[UWB]|!(here|channel|everyone|subteam))|(?<![\w/])@(here|channel|everyone)/i;
const PIECES = ["<@U1>", "<!here>", "@channel", "x@here", "<", "@", "!", "here", "😀", "x", "|"];

/** Filler that ends just short of a page, so that the break falls in whatever follows. */
const nearlyAPage = (...units: string[]) =>
  fc
    .tuple(fc.constantFrom(...units), fc.nat(80))
    .map(([unit, short]) => "".padEnd(PAGE - short, unit));

const wildText = fc
  .tuple(
    fc.constantFrom("", "```\n", "| a |\n|---|\n"),
    nearlyAPage("x", "word ", "a line\n", "| b |\n", "a paragraph\r\n\r\n"),
    fc.oneof(textOf(PIECES, 40), textOf([...PIECES, " ", "\n", "\n```", "\n~~~", "\n|-|\n"], 40)),
    fc.integer({ min: 1, max: 3 }),
  )
  .map(([opening, filler, end, times]) => (opening + filler + end).repeat(times));

property("every page fits, has whole characters, and notifies nobody", wildText, (text) => {
  for (const page of nonEmpty([...toPages(text)])) {
    expect(page.length).toBeLessThanOrEqual(12_000);
    expect(page.isWellFormed() && page.trim() !== "").toBe(true);
    expect(MENTION.exec(page)?.[0]).toBeUndefined();
  }
});

property(
  "the pages of plain text add up to it",
  fc.tuple(nearlyAPage("x", "word ", "a line\n"), textOf([...PIECES, " ", "\n"], 40)),
  ([filler, end]) => {
    const visible = (text: string) => text.replace(/[\s\u200b]/g, "");
    expect(visible([...toPages(filler + end)].join(""))).toBe(visible(filler + end));
  },
);

property(
  "what has been streamed of a reply is never taken back",
  fc.tuple(textOf([...PIECES, " ", "<!subteam^S1>", "@everyone"]), fc.nat()),
  ([text, pick]) => {
    const shown = defuse(settledPart(text.slice(0, pick % (text.length + 1))));
    expect(shown.isWellFormed()).toBe(true);
    expect(defuse(text).slice(0, shown.length)).toBe(shown);
  },
  1000,
);

/** Each line of code and row of a table, with its language or its table's head, as remark reads them. */
function meaningOf(markdown: string): string[] {
  const text = (node: any): string => node.value ?? node.children.map(text).join("|");
  const read = (node: any): string[] => {
    if (node.type === "code")
      return (node.value.match(/\S.*/g) ?? []).map((line) => `code ${node.lang}: ${line}`);
    if (node.type !== "table") return node.children?.flatMap(read) ?? text(node).split(/\r?\n/);
    const [head, ...rows] = node.children.map(text);
    return rows.map((row) => `table ${head}: ${row}`);
  };
  let lines: string[] = [];
  const capture = () => (tree: any) => void (lines = read(tree));
  Markdown({ children: markdown, remarkPlugins: [remarkGfm, capture] });
  return lines;
}

const LONG = "x".repeat(500);
/** A few lines, or so many that the page ends in or just behind them. */
const linesOf = (...lines: string[]) =>
  fc
    .tuple(fc.constantFrom(0, 0, 22), fc.array(fc.constantFrom(...lines), { minLength: 1 }))
    .map(([long, short]) => [...Array(long).fill(lines[0].replace("x", LONG)), ...short]);

const block = fc.oneof(
  linesOf("x", "more words", "a | b").map((lines) => ["# Heading", ...lines, ""]),
  linesOf("| x | 1 |", "| y | 2 |", "z").map((rows) => ["| a | b |", "|---|:-:|", ...rows, ""]),
  fc
    .tuple(
      fc.constantFrom("````", "~~~"),
      fc.constantFrom("", "py", `js title="${"t".repeat(90)}"`),
      linesOf("x", "", "```", "# comment", "|---|", "    ````", "    ~~~"),
    )
    .map(([fence, info, lines]) => [fence + info, ...lines, fence]),
);

property(
  "code stays code, and a row stays under its table's head",
  fc.record({
    blocks: fc.array(block, { minLength: 1, maxLength: 3 }),
    breakAt: fc.nat(),
    newline: fc.constantFrom("\n", "\r\n"),
  }),
  ({ blocks, breakAt, newline }) => {
    const rest = blocks.flat().join(newline);
    const lead = PAGE - (breakAt % Math.min(rest.length, PAGE - 10));
    const text = `# ${"x".repeat(lead - 4)}${newline}${rest}`;
    expect([...toPages(text)].flatMap(meaningOf)).toEqual(meaningOf(text));
  },
  60,
);

test("a table's head is not left behind at the end of a page", () => {
  const table = "| a | b |\n|---|---|\n| 1 | 2 |";
  const lead = "x".repeat(PAGE - 12);
  expect([...toPages(`${lead}\n${table}`)]).toEqual([lead, table]);
});

test.for([
  ["a long line of options", `\`\`\`js title="${"t".repeat(90)}"\n`],
  ["an indented fence inside it", "```js\n    ```\n"],
])("a block with %s is opened again on the next page", ([, opening]) => {
  const [, second] = toPages(`${opening}${"code\n".repeat(3000)}\`\`\``);
  expect(second).toMatch(/^```js.*\ncode\n/);
});

test("a cut inside an address does not leave a mention at the start of a page", () => {
  const [, second] = toPages(`${"x".repeat(PAGE)}@channel.example`);
  expect(second).toBe("@\u200bchannel.example");
});
