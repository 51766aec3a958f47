// Turns a chat's title, first message and labels into search terms, and a query into prefixes.

import type { IndexEntry } from "../../schema/chat-state.ts";
import { cutToBytes } from "./text.ts";

/** Each term is a row and an index entry, so a chat with many labels must not have thousands. */
const MAX_WORDS = 150;
/** Nor must a chat that opens with a pasted document. These are written once, with its first turn. */
const MAX_FIRST_WORDS = 300;
/** Bounds the work on a message that says little at great length. */
const MAX_SEARCHED_BYTES = 16_384;
const MAX_WORD_LENGTH = 48;

/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f]|(?=\p{M})[\u0591-\u05c7\u064b-\u065f\ufe00-\ufe0f]/gu;
/** Normalizing sorts the marks on a letter, in time that grows with the square of their number. */
const EXCESS_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
/** Letters whose accent is no character of its own. */
const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ς: "σ", ß: "ss" };
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;

/** Lower case, without accents. */
export function fold(text: string): string {
  return text
    .replace(EXCESS_MARKS, "$1")
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(/[øłđæœςß]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize();
}

/** Where no spaces mark the words, a word may begin at any character: each pair stands for one. */
function wordsOf(text: string): string[] {
  const runs = fold(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return runs
    .flatMap((run) => run.split(UNSPACED).filter(Boolean))
    .flatMap((piece) => {
      const characters = Array.from(piece);
      if (!UNSPACED.test(piece)) return characters.slice(0, MAX_WORD_LENGTH).join("");
      return characters.map((character, index) => character + (characters[index + 1] ?? ""));
    });
}

/** Terms are matched by their start, so one that begins another adds nothing. */
function distinct(terms: string[]): string[] {
  return [...new Set(terms)].sort().filter((term, index, all) => !all[index + 1]?.startsWith(term));
}

/** No word begins with `#`. Without a value, it is the start of every term for that key. */
function labelTerm(key: string, value?: string): string {
  const encode = (text: string): string => encodeURIComponent(text.toWellFormed().normalize());
  return `#${encode(key)}=${value === undefined ? "" : `${encode(value)};`}`;
}

/** The words by which a chat's first message can be found. */
export function firstWordsOf(text: string): string[] {
  return [...new Set(wordsOf(cutToBytes(text, MAX_SEARCHED_BYTES)))].slice(0, MAX_FIRST_WORDS);
}

/** What a chat can be found by. No term holds a character that JSON would escape. */
export function termsOf(
  chat: Pick<IndexEntry, "title" | "first_message" | "first_words" | "labels">,
): string[] {
  const labels = Object.entries(chat.labels);
  const words = new Set(wordsOf([chat.title, chat.first_message, ...labels.flat()].join(" ")));
  return distinct([
    ...[...words].slice(0, MAX_WORDS),
    ...(chat.first_words ?? []),
    ...labels.map(([key, value]) => labelTerm(key, value)),
  ]);
}

/** A chat matches if each of these begins one of its terms. */
export function prefixesOf({ q = "", label }: { q?: string; label?: string }): string[] {
  const [, key = "", value] = /^([^:]*)(?::(.*))?$/s.exec(label ?? "") ?? [];
  return distinct([...wordsOf(q), ...(label === undefined ? [] : [labelTerm(key, value)])]);
}
