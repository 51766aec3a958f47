// Makes a model's Markdown fit to send. Slack renders it; we only defuse it and split it.

import { cutToBytes } from "../../../lib/text/text.ts";

/** Slack takes 12,000 characters of Markdown in a message. The rest is room to close a fence. */
const PAGE_LENGTH = 11_500;
/** A break before this would leave a page too short to be worth it. */
const MIN_PAGE_LENGTH = PAGE_LENGTH / 4;
const FENCE = /^(\s{0,12})(`{3,20}|~{3,20})([^`]*)$/;
/** So much of an opening fence's line is repeated on the next page. The language comes first. */
const MAX_FENCE_LENGTH = 100;
/** A blank line or a heading ends a table. A row needs no bars. */
const TABLE_END = /^\s*(#{1,6}\s|$)/;
const TABLE_RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;
const MAX_TABLE_HEAD_LENGTH = 1000;
/** A person's tag as `defuse` leaves it. */
const DEFUSED_TAG = /<\u200b@([UW][A-Z0-9]{1,30})(?:\|[^<>\n]{0,80})?>/g;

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

/** The ids of the people whom a defused page would have tagged. */
export function defusedTagsIn(page: string): string[] {
  return [...new Set(Array.from(page.matchAll(DEFUSED_TAG), ([, id = ""]) => id))];
}

/** Undoes `defuse` for some people. It comes after paging, so that pages break the same either way. */
export function armTags(page: string, mayTag: (id: string) => boolean): string {
  return page.replace(DEFUSED_TAG, (tag, id: string) => (mayTag(id) ? `<@${id}>` : tag));
}

/** A defused page as Slack's own markup, in which only its armed tags mean anything. */
export function escapePage(page: string): string {
  return escapeText(page).replace(/&lt;(@[UW][A-Z0-9]+)&gt;/g, "<$1>");
}

/** Leaves out an end that the next token could make into a mention, or that is half a character. */
export function settledPart(partial: string): string {
  return partial.replace(/<@\w{0,31}(?:\|[^<>\n]{0,80})?$|(?:<!?|@)\w{0,8}$|[\ud800-\udbff]$/, "");
}

/** A place to end a page, with what closes the page and what opens the next. */
interface Break {
  at: number;
  close: string;
  reopen: string;
}

interface Fence {
  indent: string;
  marker: string;
  line: string;
}

function fenceIn(line: string): Fence | null {
  const [, indent = "", marker] = FENCE.exec(line) ?? [];
  return marker ? { indent, marker, line } : null;
}

/** A fence that is shorter, has words behind it or is indented four more is only code. */
function closes(line: string, open: Fence): boolean {
  const fence = fenceIn(line);
  return (
    fence?.marker === line.trim() &&
    fence.marker.startsWith(open.marker) &&
    fence.indent.length < open.indent.length + 4
  );
}

function breakAt(at: number, fence: Fence | null = null): Break {
  if (!fence) return { at, close: "", reopen: "" };
  const reopen = `${cutToBytes(fence.line, MAX_FENCE_LENGTH)}\n`;
  return { at, close: `\n${fence.indent}${fence.marker}`, reopen };
}

/** The two lines that open a table, if these are such. */
function tableHead(line: string, next: string): string {
  const head = `${line}\n${next}\n`;
  return head.length <= MAX_TABLE_HEAD_LENGTH && TABLE_RULE.test(next) ? head : "";
}

/** Between blocks if it can be, else between lines, else between words. */
function findBreak(text: string): Break {
  const lines = text.slice(0, PAGE_LENGTH + MAX_TABLE_HEAD_LENGTH).split("\n");
  let betweenBlocks = breakAt(0);
  let betweenLines = breakAt(0);
  let fence: Fence | null = null;
  let head = "";
  let at = 0;

  // Each round looks at the place before its line.
  for (const [index, line] of lines.entries()) {
    if (at > PAGE_LENGTH) break;
    const end = at + line.length + 1;
    const isWhole = end <= PAGE_LENGTH;
    if (fence) {
      betweenLines = breakAt(at, fence);
      if (isWhole && closes(line, fence)) [fence, betweenBlocks] = [null, breakAt(end)];
    } else if (fenceIn(line) || TABLE_END.test(line)) {
      betweenBlocks = betweenLines = breakAt(line.trim() || !isWhole ? at : end);
      [fence, head] = [isWhole ? fenceIn(line) : null, ""];
    } else if (head) betweenLines = { at, close: "", reopen: head };
    else {
      betweenLines = breakAt(at);
      head = tableHead(line, lines[index + 1] ?? "");
      if (head) betweenBlocks = betweenLines;
    }
    at = end;
  }

  const best = [betweenBlocks, betweenLines].find((place) => place.at >= MIN_PAGE_LENGTH);
  if (best) return best;
  const space = text.lastIndexOf(" ", PAGE_LENGTH - 1) + 1;
  const anywhere = text.slice(0, PAGE_LENGTH).replace(/[\ud800-\udbff]$/, "").length;
  return breakAt(space >= MIN_PAGE_LENGTH ? space : anywhere, fence);
}

/** Splits Markdown into messages. A code block or a table that must be split is whole in each. */
export function* toPages(markdown: string): Generator<string, undefined> {
  let rest = defuse(markdown);
  while (rest.length > PAGE_LENGTH) {
    const { at, close, reopen } = findBreak(rest);
    const page = rest.slice(0, at).replace(/\r?\n$/, "") + close;
    if (page.trim()) yield page;
    // A cut may leave `@here` at the start, where the letter before it had made it harmless.
    rest = reopen + defuse(rest.slice(at));
  }
  if (rest.trim()) yield rest;
}
