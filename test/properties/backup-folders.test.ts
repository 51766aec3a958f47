import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BackupFolder, type Manifest, type Page } from "../../cli/backup/folder.ts";
import { isInside } from "../../cli/paths.ts";
import { scratchFolder } from "../support/process.ts";
import { anyText, property, textOf } from "./check.ts";

/** A cursor may hold a document's path, and so any character, such as one that ends a line. */
const cursor = fc.oneof(anyText, textOf(["a", "\r", "\u2028", "\u2029", "\u0085"], 3));

const page: fc.Arbitrary<Page> = fc
  .tuple(fc.constantFrom("runs", "chats"), fc.nat(2), fc.option(cursor))
  .map(([section, length, next_cursor]) => ({
    section,
    files: Array.from({ length }, (_, n) => {
      return { path: `${section}/${n}.json`, sha256: "5a", signature: "51" };
    }),
    next_cursor,
  }));
const pages = fc.array(page, { minLength: 1, maxLength: 3 });

const slip = fc
  .tuple(fc.nat(), fc.constantFrom(0, 1, 30, 1e6), textOf('{}[]",\\1\n '.split(""), 2))
  .map(([place, removed, added]) => (text: string) => {
    const at = place % text.length;
    return text.slice(0, at) + added + text.slice(at + removed);
  });

const linesOf = (all: object[]) => all.map((each) => `${JSON.stringify(each)}\n`).join("");

function folderWith(name: string, text: string) {
  const folder = new BackupFolder(scratchFolder());
  writeFileSync(folder.file(name), text);
  return folder;
}

const listing = (text: string) => folderWith("contents.jsonl", text);
const pagesOrError = (folder: BackupFolder) =>
  Array.fromAsync(folder.pages()).catch((error: Error) => error);

property(
  "a backup's list gives its pages and its checksum back, also after Windows has rewritten it",
  pages,
  async (given) => {
    const folder = listing("");
    for (const each of given) await folder.addPage(each);
    const text = readFileSync(folder.file("contents.jsonl"), "utf8");
    const copy = listing(`\ufeff${text.replaceAll("\n", "\r\n")}`);
    expect([await pagesOrError(folder), await pagesOrError(copy)]).toEqual([given, given]);
    expect(await copy.sha256()).toBe(await folder.sha256());
  },
  50,
);

test("a page that ends at a path with a line separator in it is one line", async () => {
  const given = [{ section: "knowledge", files: [], next_cursor: "docs/a\u2028b.md" }];
  expect(await pagesOrError(listing(linesOf(given)))).toEqual(given);
});

property(
  "a list that a crash cut at any byte goes on after its last whole page",
  fc.tuple(pages, fc.nat(), page),
  async ([given, place, next]) => {
    const sizeOf = (count: number) => Buffer.byteLength(linesOf(given.slice(0, count)));
    const size = place % (sizeOf(given.length) + 1);
    const folder = listing(linesOf(given));
    truncateSync(folder.file("contents.jsonl"), size);
    await folder.mend();
    await folder.addPage(next);
    const whole = given.filter((_, n) => sizeOf(n + 1) <= size);
    expect(await pagesOrError(folder)).toEqual([...whole, next]);
  },
  50,
);

property(
  "a damaged list is refused at its line, or has its checksum only if it still has its pages",
  fc.tuple(pages, slip),
  async ([given, damage]) => {
    const damaged = listing(damage(linesOf(given)));
    const found = await pagesOrError(damaged);
    if (found instanceof Error) return expect(found.message).toMatch(/is damaged in line \d\.$/);
    const hasChecksum = (await damaged.sha256()) === (await listing(linesOf(given)).sha256());
    expect(hasChecksum).toBe(linesOf(found) === linesOf(given));
  },
  150,
);

property(
  "a list names no file outside its folder",
  textOf(["runs/", "../", "/", "a"], 4),
  async (start) => {
    const files = [{ path: `${start}a.json`, sha256: "", signature: "" }];
    const folder = listing(linesOf([{ section: "runs", files, next_cursor: null }]));
    const found = await pagesOrError(folder);
    if (found instanceof Error) expect(found.message).toMatch(/is damaged in line 1\.$/);
    else expect(isInside(folder.path, folder.file(found[0].files[0].path))).toBe(true);
  },
  100,
);

const MANIFEST: Manifest = {
  format: "dunlin-backup",
  format_version: 1,
  id: "0123456789abcdef",
  created_at: "2027-01-08T12:00:00.000Z",
  dunlin_version: "0.2.0",
  key_check: "4e",
  sections: ["runs", "chats"],
  chat_count: 2,
  url: "https://dunlin.example",
  finished: { sha256: "5a", signature: "51" },
};

property(
  "a damaged backup.json is refused or read, and never taken for no backup",
  slip,
  async (damage) => {
    const sound = JSON.stringify(MANIFEST, null, 2);
    expect(await folderWith("backup.json", `\ufeff${sound}`).manifest()).toEqual(MANIFEST);
    const text = damage(sound);
    const found = await folderWith("backup.json", text)
      .manifest()
      .catch((error: Error) => error);
    if (found instanceof Error) expect(found.message).toMatch(/is damaged|format_version/);
    else expect(JSON.parse(text)).toMatchObject(found!);
  },
  100,
);
