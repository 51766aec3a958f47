import * as fc from "fast-check";
import { expect } from "vitest";
import { ArchiveReader, requireSigned, writeArchive } from "../../lib/crypto/archive.ts";
import { fromRow, toRow } from "../../lib/db/run-rows.ts";
import { csvLine } from "../../lib/text/csv.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { toolRun } from "../support/tool-run.ts";
import { anyJson, anyKey, anyText, cuts, cutUp, orRefusal, property, textOf } from "./check.ts";

const rows = fc.array(
  fc.record({ table: anyKey, row: fc.dictionary(anyKey, anyJson, { maxKeys: 3 }) }),
  { maxLength: 4 },
);

async function write(given: any[]) {
  const head = { format: "dunlin-chat", id: "0123456789abcdef01234567" } as const;
  return (await Array.fromAsync(writeArchive(TEST_SETTINGS, head, given))).join("");
}

function read(pieces: Uint8Array[]) {
  return orRefusal(async () => {
    const reader = await ArchiveReader.open(ReadableStream.from(pieces), "dunlin-chat");
    const all = await Array.fromAsync(reader.rows());
    await requireSigned(TEST_SETTINGS.ENCRYPTION_KEY, reader.sha256, reader.signature);
    return all;
  });
}

property(
  "an export gives its rows back, however it was indented, saved and cut up",
  fc.tuple(rows, fc.constantFrom(0, 2, "\t"), fc.constantFrom("utf8", "utf16le"), cuts),
  async ([given, indent, encoding, lengths]) => {
    const text = JSON.stringify(JSON.parse(await write(given)), null, indent);
    const file = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, encoding);
    expect(await read(cutUp(file, lengths))).toEqual(given);
  },
  100,
);

property(
  "a damaged export is refused, or still gives exactly its rows",
  fc.tuple(
    rows,
    fc.nat(),
    fc.constantFrom(0, 1, 30, 1e6),
    textOf([...'{}[]",\\1'.split(""), " "], 2),
  ),
  async ([given, place, removed, added]) => {
    const text = await write(given);
    const at = place % text.length;
    const found = await read([Buffer.from(text.slice(0, at) + added + text.slice(at + removed))]);
    expect(found).toEqual(
      found.refused ? { refused: expect.stringMatching(/^(The file|Its format_version)/) } : given,
    );
  },
  200,
);

property(
  "a line of CSV has its cells, and none that a spreadsheet would run",
  fc.array(textOf(["a", '"', ",", "\r", "\n", "\t", " ", "=", "-", "@"], 5), { minLength: 1 }),
  (cells) => {
    const fields = csvLine(cells).matchAll(/"((?:[^"]|"")*)"(?:,|\r\n$)/gy);
    const found = Array.from(fields, ([, field]) => field.replaceAll('""', '"'));
    expect(found.map((cell) => cell.replace(/^'/, ""))).toEqual(cells);
    expect(found.filter((cell) => /^[=@-]/.test(cell.trim()))).toEqual([]);
  },
);

property(
  "a run comes back from its row as it was, whatever its packed detail holds",
  fc.tuple(fc.array(fc.oneof(anyText, fc.constant("\ud83d")), { maxLength: 5 }), fc.nat(2)),
  ([errors, step_count]) => {
    const run = toolRun(0);
    run.summary.step_count = step_count;
    run.timeline.push(...errors.map((error) => ({ ...run.timeline[1], error })));
    expect(fromRow(JSON.parse(JSON.stringify(toRow(run))))).toEqual(run);
  },
  100,
);
