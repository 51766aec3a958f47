// JSON whose long numbers keep their digits. A double holds about 15, and ids often have 19.

declare global {
  interface JSON {
    rawJSON(text: string): object;
    isRawJSON(value: unknown): boolean;
  }
}

/** Most texts have no such number, and are spared the reviver. */
const LONG_NUMBER = /[\d.]{16}|\d[eE][+-]?\d{3}/;

function significantDigits(number: string): string {
  return /[1-9](\d*[1-9])?/.exec(number.replace(/e.*|\D/gi, ""))?.[0] ?? "";
}

/** Whether `value`, which was parsed from `source`, is a number that a double may not hold exactly. */
export function isInexact(value: unknown, source: string): boolean {
  if (typeof value !== "number") return false;
  const isSame = significantDigits(source) === significantDigits(String(value));
  return !isSame || Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

function keepDigits(_key: string, value: unknown, { source = "" } = {}): unknown {
  const isChanged =
    isInexact(value, source) && LONG_NUMBER.test(source) && String(value) !== source;
  return isChanged ? JSON.rawJSON(source) : value;
}

/**
 * Undefined where `text` is no JSON. A number that a double would change comes out as an object that
 * `JSON.stringify` writes as it was. Such an object survives neither storage nor RPC: pass the text.
 */
export function parseExactJson(text: string): unknown {
  try {
    return JSON.parse(text, LONG_NUMBER.test(text) ? keepDigits : undefined);
  } catch {
    return undefined;
  }
}
