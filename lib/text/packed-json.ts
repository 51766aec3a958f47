// JSON that is stored deflated. It is text, since a backup is JSON, and D1 sends bytes as a list of
// numbers.

// oxlint-disable-next-line typescript/triple-slash-reference -- A project that imports Dunlin needs it too.
/// <reference path="./zlib.d.ts" />

import { deflateRawSync, inflateRawSync } from "node:zlib";
import { fromBase64, toBase64 } from "./base64.ts";

export function packJson(value: unknown, dictionary?: Uint8Array): string {
  return toBase64(deflateRawSync(JSON.stringify(value), { dictionary }));
}

/** It needs the dictionary that `packJson` was given. */
export function unpackJson<T>(packed: string, dictionary?: Uint8Array): T {
  const json = inflateRawSync(fromBase64(packed), { dictionary });
  return JSON.parse(new TextDecoder().decode(json)) as T;
}
