// Makes a model's Markdown fit to send. Slack renders it; we only defuse it and split it.

/** Slack takes 12,000 characters of Markdown in a message. The rest is room to close a fence. */
const PAGE_LENGTH = 11_500;
/** A break before this would leave a page too short to be worth it. */
const MIN_PAGE_LENGTH = PAGE_LENGTH / 4;
const FENCE = /^(\s{0,12})(`{3,20}|~{3,20})([^`]{0,80})$/;
const TABLE_RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;
const MAX_TABLE_HEAD_LENGTH = 1000;

/** For Slack's own markup, in which these three are all that can do harm. */
export function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/**
 * Keeps text from notifying anyone. An invisible character does it, and only in what would be a
 * mention, because an entity would show in code blocks.
 */
export function defuse(markdown: string): string {
  return markdown
    .replace(/<(?=@[UWB]|!(?:here|channel|everyone|group|subteam))/gi, "<\u200b")
    .replace(/(?<![\w/])@(?=here|channel|everyone)/gi, "@\u200b");
}

/** Leaves out an end that the next token could make into a mention, or that is half a character. */
export function settledPart(partial: string): string {
  return partial.replace(/(?:<[@!]?|@)\w{0,8}$|[\ud800-\udbff]$/, "");
}

/** A place to end a page, with what closes the page and what opens the next. */
interface Break {
  at: number;
  close: string;
  reopen: string;
}

/** Between blocks if it can be, else between lines, else between words. */
function findBreak(text: string): Break {
  const lines = text.slice(0, PAGE_LENGTH).split("\n").slice(0, -1);
  let betweenBlocks: Break | undefined;
  let last: Break = { at: 0, close: "", reopen: "" };
  let fence = "";

  for (const [index, line] of lines.entries()) {
    let { close, reopen } = last;
    const [, indent = "", marker = "", info = ""] = FENCE.exec(line) ?? [];
    const closes = fence !== "" && marker.startsWith(fence) && !info.trim();
    if (closes || (!fence && !line.includes("|"))) [close, reopen] = ["", ""];
    if (closes) fence = "";
    else if (marker && !fence) {
      if (last.at > 0) betweenBlocks = last;
      [fence, close, reopen] = [marker, `\n${indent}${marker}`, `${line}\n`];
    } else if (!fence && line.length < MAX_TABLE_HEAD_LENGTH && TABLE_RULE.test(line)) {
      const head = `${lines[index - 1] ?? ""}\n${line}\n`;
      if (head.length <= MAX_TABLE_HEAD_LENGTH) reopen = head;
    }
    last = { at: last.at + line.length + 1, close, reopen };
    if (closes || (!fence && !line.trim())) betweenBlocks = last;
  }

  const best = [betweenBlocks, last].find((place) => place && place.at >= MIN_PAGE_LENGTH);
  if (best) return best;
  const space = text.lastIndexOf(" ", PAGE_LENGTH - 1) + 1;
  const anywhere = text.slice(0, PAGE_LENGTH).replace(/[\ud800-\udbff]$/, "").length;
  const at = space >= MIN_PAGE_LENGTH ? space : anywhere;
  return fence ? { ...last, at } : { at, close: "", reopen: "" };
}

/** Splits Markdown into messages. A code block or a table that must be split is whole in each. */
export function* toPages(markdown: string): Generator<string, undefined> {
  let rest = defuse(markdown);
  while (rest.length > PAGE_LENGTH) {
    const { at, close, reopen } = findBreak(rest);
    const page = rest.slice(0, at).replace(/\r?\n$/, "") + close;
    if (page.trim()) yield page;
    rest = reopen + rest.slice(at);
  }
  if (rest.trim()) yield rest;
}
