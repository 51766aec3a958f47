import { describe, expect, test } from "vitest";
import { addressesSomeone, toPlainText } from "../../workers/slack/markup.ts";
import { defuse, toPages } from "../../workers/slack/outbound/markdown.ts";

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join("\n");

function split(text: string) {
  const pages = [...toPages(text)];
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.filter((page) => page.length > 12_000 || !page.isWellFormed())).toEqual([]);
  return pages;
}

describe("a long reply is split", () => {
  test("between paragraphs", () => {
    const text = lines(300, (n) => `Paragraph ${n} starts\nand goes on for a while, and ends.\n`);
    const pages = split(text);
    expect(pages.join("\n")).toBe(text);
    expect(pages[1]).toMatch(/^Paragraph/);
  });

  test("before a code block that fits on the next page", () => {
    const block = `\`\`\`py\n${lines(400, (n) => `print(${n})\n`)}\n\`\`\``;
    expect(split(`${"word ".repeat(1800)}\n${block}`)[1]).toBe(block);
  });

  test("inside a longer block, whose inner fences are only text", () => {
    const pages = split(`\`\`\`\`md\n${lines(2000, (n) => `\`\`\`\nitem ${n}`)}\n\`\`\`\``);
    for (const page of pages) expect(page).toMatch(/^````md\n[^]*\n````$/);
  });

  test("between a table's rows, with its head on each page", () => {
    const head = "| id | name |\n|---|:--|\n";
    const rows = lines(1500, (n) => `| ${n} | row |`);
    const pages = split(head + rows);
    expect(pages.map((page) => page.slice(head.length)).join("\n")).toBe(rows);
    for (const page of pages) expect(page.startsWith(head)).toBe(true);
  });

  test.for(["word ", "x", "a😀", "`", "-|"])("without loss where it is one line of %j", (unit) => {
    expect(split(unit.repeat(15_000)).join("")).toBe(unit.repeat(15_000));
  });
});

test("only what would notify someone is changed", () => {
  const code = "<!DOCTYPE html> <!-- a --> a < b && me@here.com <@media>";
  expect(defuse(code)).toBe(code);
  expect(defuse("<!subteam^S1> <!everyone> <@W1> @channel").match(/\u200b/g)).toHaveLength(4);
});

test.for([
  ["<@U2> can you look?", true],
  ["thanks <@U2>!", true],
  ["Hey, <@U2> look", true],
  ["what do you think, <@U2>?", true],
  ["<!subteam^S1|@ops> please look", true],
  ["what did <@U2> mean?", false],
  ["assign it to <@U2>", false],
] as const)("%j addresses someone: %s", ([text, expected]) => {
  expect(addressesSomeone(text)).toBe(expected);
});

test("Slack's markup reads as it was typed", () => {
  const markup = "<#C1|ops> <!here> <http://a.io|a.io> <mailto:a@b.c|a@b.c> &amp;lt; &lt;@U1&gt;";
  expect(toPlainText(markup, new Map())).toBe("#ops @here a.io a@b.c &lt; <@U1>");
});
