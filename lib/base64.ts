export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // `Uint8Array.from` would first make an array of a file's millions of characters.
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** How many bytes the text stands for. */
export function decodedSize(text: string): number {
  return Math.floor((text.replace(/={1,2}$/, "").length * 3) / 4);
}
