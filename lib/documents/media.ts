// Tells what a file is from its bytes. Servers often mislabel one, and providers refuse it then.

import { toHex } from "../crypto/hash.ts";
import { fromBase64, readDataUrl } from "../text/base64.ts";
import { decodeAs, decodeText } from "../text/text.ts";

const UNKNOWN_TYPE = "application/octet-stream";
/** Enough base64 for every signature. */
const HEAD_LENGTH = 24;

/** Each is matched against a file's first bytes, in hexadecimal. */
const SIGNATURES = Object.entries({
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
  "image/bmp": /^424d.{8}00000000/,
  "image/tiff": /^(49492a00|4d4d002a)/,
  "image/avif": /^.{8}66747970617669(66|73)/,
  "image/heic": /^.{8}66747970686569(63|78)/,
  "audio/wav": /^52494646.{8}57415645/,
  "audio/mpeg": /^(4944330[234]|fff[23ab])/,
  "audio/flac": /^664c6143/,
  "audio/ogg": /^4f67675300/,
  "application/pdf": /^255044462d/,
  "application/gzip": /^1f8b08/,
});

/** Files of these types may be valid text by chance, and are still no use as text. */
const NOT_TEXT = /^(audio|video)\/|^application\/pdf$/;
const CONTROL_CHARACTER = /[^\t\n\f\r\P{Cc}]/u;

/** The type that the first bytes of `data`, which is base64, belong to. */
export function sniffMediaType(data: string): string | undefined {
  const head = toHex(fromBase64(data.slice(0, HEAD_LENGTH)));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** Plain base64, from a data URL, wrapped lines or the URL alphabet too. Null if it is none. */
export function plainBase64(given: string): string | null {
  const bare = (readDataUrl(given)?.data ?? given)
    .replace(/\s+/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const end = bare.search(/[^A-Za-z0-9+/]/);
  const length = end < 0 ? bare.length : end;
  if (length % 4 === 1 || !/^={0,2}$/.test(bare.slice(length))) return null;
  const padded = Math.ceil(length / 4) * 4;
  return bare.slice(0, padded).padEnd(padded, "=");
}

/** A label without its parameters, fit for a header. */
export function plainMediaType(label: string): string {
  const [, type] = /^\s*([\w.+-]{1,64}\/[\w.+-]{1,128})\s*(;|$)/.exec(label) ?? [];
  return type?.toLowerCase() ?? UNKNOWN_TYPE;
}

/** The text that `data` holds, or null where it is binary. */
export function textIn(data: string, label: string): string | null {
  const type = plainMediaType(label);
  if (NOT_TEXT.test(type)) return null;
  const bytes = fromBase64(data);
  const [, charset] = /;\s*charset="?([\w-]+)/i.exec(label) ?? [];
  const text = (charset && decodeAs(bytes, charset)) || decodeText(bytes);
  // A log may hold terminal escapes, so what is labelled as text may have control characters.
  if (text === null || type.startsWith("text/")) return text;
  return CONTROL_CHARACTER.test(text) ? null : text;
}
