// Edits a file that belongs to someone else, in the encoding that it has.

import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";

interface Encoding {
  mark: number[];
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

function plainEncoding(name: BufferEncoding, mark: number[] = []): Encoding {
  return {
    mark,
    decode: (bytes) => bytes.toString(name),
    encode: (text) => Buffer.from(text, name),
  };
}

const UTF16_BE: Encoding = {
  mark: [0xfe, 0xff],
  decode: (bytes) => Buffer.from(bytes).swap16().toString("utf16le"),
  encode: (text) => Buffer.from(text, "utf16le").swap16(),
};

/** Latin-1 stands for every other code page, since it gives each byte back as it was. */
function encodingOf(bytes: Buffer): Encoding {
  const name = isUtf8(bytes) ? "utf8" : "latin1";
  const marked = [
    plainEncoding("utf16le", [0xff, 0xfe]),
    UTF16_BE,
    plainEncoding(name, [0xef, 0xbb, 0xbf]),
  ];
  return (
    marked.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte)) ?? plainEncoding(name)
  );
}

export function appendText(path: string, text: string): void {
  fs.appendFileSync(path, encodingOf(fs.readFileSync(path)).encode(text));
}

/** Where a path leads, even through a link to a file that is not there yet. */
function targetOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/**
 * Changes a file's text in one step, so that a crash cannot leave half of it. Its encoding, mode
 * and links stay. A missing file reads as empty, and is made for its owner's eyes only.
 */
export function editTextFile(path: string, edit: (text: string) => string): void {
  const target = targetOf(path);
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  if (stats) fs.accessSync(target, fs.constants.W_OK);
  const before = stats ? fs.readFileSync(target) : Buffer.alloc(0);
  const encoding = encodingOf(before);
  const text = edit(encoding.decode(before.subarray(encoding.mark.length)));
  const after = Buffer.concat([Buffer.from(encoding.mark), encoding.encode(text)]);
  if (after.equals(before)) return;

  fs.mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, after, { mode: 0o600, flush: true });
    if (stats) fs.chmodSync(draft, stats.mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
