// JSON whose long numbers keep their digits. A double holds about 15, and ids often have 19.

declare global {
  interface JSON {
    rawJSON(text: string): object;
    isRawJSON(value: unknown): boolean;
  }
}

/** Most texts have no such number, and are spared the reviver. */
const LONG_NUMBER = /[\d.]{16}|\d[eE][+-]?\d{3}/;

function mayLoseDigits(text: string): boolean {
  return LONG_NUMBER.test(text);
}

function keepDigits(_key: string, value: unknown, { source = "" } = {}): unknown {
  const isChanged = typeof value === "number" && mayLoseDigits(source) && String(value) !== source;
  return isChanged ? JSON.rawJSON(source) : value;
}

/**
 * Undefined where `text` is no JSON. A number that a double would change comes out as an object that
 * `JSON.stringify` writes as it was. Such an object survives neither storage nor RPC: pass the text.
 */
export function parseExactJson(text: string): unknown {
  try {
    return JSON.parse(text, mayLoseDigits(text) ? keepDigits : undefined);
  } catch {
    return undefined;
  }
}
