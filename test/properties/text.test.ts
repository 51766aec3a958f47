import * as fc from "fast-check";
import { expect, test } from "vitest";
import { excerpt } from "../../durable-objects/chat/store/excerpt.ts";
import { decodedSize, fromBase64, toBase64 } from "../../lib/text/base64.ts";
import { matchesGlob } from "../../lib/text/glob.ts";
import { Redactor } from "../../lib/text/redact.ts";
import { prefixesOf, termsOf } from "../../lib/text/search-terms.ts";
import { clip, cutToBytes, preview, wellFormedJson } from "../../lib/text/text.ts";
import { MAX_ERROR_BYTES } from "../../schema/limits.ts";
import { anyText, property, textOf } from "./check.ts";

const bytes = (text: string) => Buffer.byteLength(text);
const limit = fc.integer({ min: 3, max: 100 });
const repeated = (unit: fc.Arbitrary<string>, max: number) =>
  fc.tuple(unit, fc.nat(max)).map(([text, count]) => text.repeat(count));

property(
  "a cut is the longest start that fits, and ends between characters",
  fc.tuple(fc.oneof(anyText, textOf(["é", "語", "😀"], 6)), fc.integer({ min: -2, max: 20 })),
  ([text, max]) => {
    let longest = "";
    for (const character of text) {
      if (bytes(longest + character) > max) break;
      longest += character;
    }
    expect(cutToBytes(text, max)).toBe(longest);
  },
);

property("a clip fits, and shows whether it was cut", fc.tuple(anyText, limit), ([text, max]) => {
  const clipped = clip(text, max);
  expect(bytes(clipped)).toBeLessThanOrEqual(max);
  expect(clipped).toBe(bytes(text) <= max ? text : `${cutToBytes(text, max - 3)}…`);
});

property(
  "a preview is the clip of the text on one line",
  fc.tuple(anyText, repeated(fc.constantFrom(" ", "\r\n"), 500), anyText, limit),
  ([start, gap, end, max]) => {
    const text = start + gap + end;
    expect(preview(text, max)).toBe(clip(text.replace(/\s+/g, " ").trim(), max));
  },
);

property(
  "following the notes of a cut result reads all of it, once",
  fc.tuple(repeated(anyText, 30), fc.integer({ min: 140, max: 600 })),
  ([text, maxBytes]) => {
    let read = "";
    for (let offset: number | undefined = 0; offset !== undefined; ) {
      const page = excerpt({ callId: "c00000400", text, offset, maxBytes });
      expect(bytes(page) <= maxBytes && page.isWellFormed()).toBe(true);
      const note = /\n\[Cut here\..* (\{.*\})\]$/.exec(page);
      read += page.slice(0, note?.index);
      offset = note ? JSON.parse(note[1]).offset : undefined;
    }
    expect(read).toBe(text);
  },
);

property(
  "mending JSON changes its half characters and nothing else",
  textOf(["\ud83d", "\ude00", "\\", "u", "ud83d", '"', "a"]),
  (text) => expect(JSON.parse(wellFormedJson(JSON.stringify(text)))).toBe(text.toWellFormed()),
);

property(
  "a glob matches what its regular expression does",
  fc.tuple(textOf(["a", ".", "😀", "*", "?"], 5), textOf(["a", ".", "😀", "*", "\n"], 5)),
  ([glob, text]) => {
    const source = glob.replaceAll(".", "\\.").replaceAll("?", ".").replaceAll("*", ".*");
    expect(matchesGlob(glob, text)).toBe(new RegExp(`^${source}$`, "su").test(text));
  },
  2000,
);

const secret = textOf(["Q", "X", "Y", "/", "+", "=", '"', "\\", "ü"], 16, 8).map((s) => `Q${s}Q`);
const spelling = fc.constantFrom(String, JSON.stringify, encodeURIComponent);
const filler = repeated(fc.constantFrom("a", " ", "語", "https://a.test/?b "), 700);

property(
  "no piece of an echoed secret is left in an error, wherever that is cut",
  fc.array(fc.tuple(filler, secret, spelling), { minLength: 1, maxLength: 3 }),
  (echoes) => {
    const text = echoes.map(([before, value, spell]) => `${before} ${spell(value)}`).join("");
    const shown = new Redactor(echoes.map(([, value]) => value)).error(new Error(text));
    expect(shown).not.toMatch(/[QXY]/);
    expect(bytes(shown)).toBeLessThanOrEqual(MAX_ERROR_BYTES);
  },
);

property(
  "no piece of a URL's user info or query is left in an error, wherever that is cut",
  fc.tuple(fc.nat(2100), textOf(["Q"], 700, 1), fc.constantFrom("https", "HTTP", "wss")),
  ([length, value, scheme]) => {
    const text = `https://a.test/?${"b".repeat(length)}b ${scheme}://me:${value}@a.test/?k=${value}`;
    expect(new Redactor([]).error(text)).toBe(`https://a.test/ ${scheme}://a.test/`);
  },
);

const word = fc.oneof(
  textOf("aZ7éÉßøİıςΣжЖ한".split(""), 8, 1),
  textOf("検索カナーが".split(""), 8, 1),
);

property(
  "a chat is found by the start of any word of its title, however that is typed",
  fc.record({
    words: fc.array(word, { minLength: 1, maxLength: 5 }),
    pick: fc.nat(),
    length: fc.integer({ min: 1, max: 8 }),
    type: fc.constantFrom<(text: string) => string>(
      (text) => text.toUpperCase(),
      (text) => text.toLowerCase(),
      (text) => text.normalize("NFD"),
    ),
  }),
  ({ words, pick, length, type }) => {
    const terms = termsOf({ title: words.join(" "), first_message: null, labels: {} });
    const prefixes = prefixesOf({ q: type(words[pick % words.length].slice(0, length)) });
    expect(prefixes).not.toEqual([]);
    expect(prefixes.filter((prefix) => !terms.some((term) => term.startsWith(prefix)))).toEqual([]);
  },
);

test("a preview reaches the words behind a long gap", () => {
  expect(preview(`Error:${" ".repeat(5000)}no such table`)).toBe("Error: no such table");
});

test("a cut to less than nothing is empty", () => {
  expect(cutToBytes("text", -1)).toBe("");
});

test("? stands for a whole emoji", () => {
  expect([matchesGlob("a?c", "a😀c"), matchesGlob("a??c", "a😀c")]).toEqual([true, false]);
});

test("a password is not left behind where an error is cut inside its URL", () => {
  const text = `https://a.test/?${"b".repeat(2010)} https://me:${"Q".repeat(40)}@a.test/`;
  expect(new Redactor([]).error(text)).toBe("https://a.test/ https://a.test/");
});

property(
  "base64 is Node's, at any length",
  fc.uint8Array({ maxLength: 20_000, size: "max" }),
  (data) => {
    const text = toBase64(data);
    expect(text).toBe(Buffer.from(data).toString("base64"));
    expect(decodedSize(text)).toBe(data.length);
    expect(Buffer.compare(fromBase64(text), data)).toBe(0);
  },
);
