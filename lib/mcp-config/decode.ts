// Turns a config file's bytes into text. `TextDecoder` must be told the encoding, and lacks UTF-32.
// The libraries that detect and decode all of these are larger than the whole Worker.

import { decodeText } from "../text/text.ts";

/** A config begins with ASCII or a byte order mark, so its zero bytes show how wide it is. */
function wideEncoding([a, b, c, d]: Uint8Array): { width: 2 | 4; littleEndian: boolean } | null {
  if (a === 0 && b === 0) return { width: 4, littleEndian: false };
  if (c === 0 && d === 0) return { width: 4, littleEndian: true };
  if (a === 0 || (a === 0xfe && b === 0xff)) return { width: 2, littleEndian: false };
  return b === 0 || (a === 0xff && b === 0xfe) ? { width: 2, littleEndian: true } : null;
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: bytes.length >> 2 }, (_, index) => {
    const point = view.getUint32(index * 4, littleEndian);
    return point > 0x10ffff ? "\ufffd" : String.fromCodePoint(point);
  }).join("");
}

function decode(bytes: Uint8Array, warnings: string[]): string {
  const wide = wideEncoding(bytes);
  if (wide?.width === 4) return decodeUtf32(bytes, wide.littleEndian);
  if (wide) return new TextDecoder(wide.littleEndian ? "utf-16le" : "utf-16be").decode(bytes);
  const text = decodeText(bytes);
  if (text !== null) return text;
  warnings.push("The file is not UTF-8, so it was read as Windows-1252. Check accented names.");
  return new TextDecoder("windows-1252").decode(bytes);
}

/** The text of a file however it was saved, with each line where an editor shows it. */
export function decodeConfig(bytes: Uint8Array, warnings: string[]): string {
  const text = decode(bytes, warnings)
    .replace(/^(\ufeff|ï»¿)+/, "")
    .replace(/\r{1,2}\n|\r/g, "\n");
  // Some Windows tools pad a file with zeros, or end it with Ctrl-Z.
  let end = text.length;
  while (end > 0 && "\0\x1a\n".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
