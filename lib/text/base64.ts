/** A call takes only so many arguments, and a string for each byte would be too many for a file. */
const CHUNK_BYTES = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  // Spreading the bytes would step an iterator through each, which is several times slower.
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK_BYTES));
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // `Uint8Array.from` would first make an array of a file's millions of characters.
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** How many bytes the text stands for. */
export function decodedSize(text: string): number {
  return Math.floor((text.replace(/={1,2}$/, "").length * 3) / 4);
}

const DATA_URL_START = /^data:([^,;]{0,200})[^,]{0,256};base64,/i;

/** The label and the base64 of a data URL. Null for any other text, and for one that is not in base64. */
export function readDataUrl(url: string): { media_type: string; data: string } | null {
  const [prefix, media_type = ""] = DATA_URL_START.exec(url) ?? [];
  return prefix ? { media_type, data: url.slice(prefix.length) } : null;
}
