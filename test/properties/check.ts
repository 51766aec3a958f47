import * as fc from "fast-check";
import { test } from "vitest";

// CI always tries the same cases. To try others, and fifty times as many:
//   PROPERTY_SEED=random PROPERTY_SCALE=50 npm run vitest -- test/properties
// A failure prints its seed and its smallest case. Keep that case as a plain test. The chat's
// cases shrink sooner with POLL_TIMEOUT_MS=2000, since each that fails is waited for.

function wholeNumber(name: string, fallback: number) {
  const text = process.env[name] || String(fallback);
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number above 0`);
  return Number(text);
}

const SEED =
  process.env.PROPERTY_SEED === "random" ? Date.now() % 2 ** 31 : wholeNumber("PROPERTY_SEED", 1);
const SCALE = wholeNumber("PROPERTY_SCALE", 1);
/** When this runs out the test fails, with the smallest case that it has found by then. */
const PATIENCE_MS = 600_000 * SCALE;

/** A test that `holds` throws for none of `runs` cases. */
export function property<Case>(
  name: string,
  cases: fc.Arbitrary<Case>,
  holds: (given: Case) => unknown,
  runs = 300,
) {
  test(name, { timeout: PATIENCE_MS + 10_000 }, () =>
    fc.assert(
      fc.property(cases, async (given) => {
        await holds(given);
      }),
      {
        seed: SEED,
        numRuns: runs * SCALE,
        plugins: [fc.interruptAfterTimeLimit(PATIENCE_MS, { failOnInterrupt: true })],
      },
    ),
  );
}

/** Text that is made of the given pieces. */
export function textOf(pieces: string[], maxLength = 12, minLength = 0) {
  return fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength, size: "max" });
}

/** Characters of each width in UTF-8 and UTF-16, spaces of several kinds, and any other. */
export const anyText = fc.oneof(
  textOf(["a", "Z", "7", " ", "\n", "\t", "\u00a0", "é", "語", "😀", "\\", '"', "_", "."], 80),
  fc.string({ unit: "binary", maxLength: 40 }),
);

/** Where to cut something up. Each number is the length of the next piece. */
export const cuts = fc.array(fc.oneof(fc.nat(3), fc.nat(400)), { maxLength: 40, size: "max" });

/** The pieces of a text or of some bytes. Some may be empty, and the last has all that is left. */
export function cutUp<Whole extends string | Uint8Array>(whole: Whole, lengths: number[]) {
  let start = 0;
  const pieces = lengths.map((length) => whole.slice(start, (start += length)));
  return [...pieces, whole.slice(start)] as Whole[];
}

/** Names that every object seems to have, names that a path must escape, and plain ones. */
export const anyKey = fc.constantFrom(
  ..."a b rows constructor toString a/b ~0 100% é".split(" "),
  "",
);

/** Any value that comes back from JSON as it was. */
export const anyJson = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 1.5),
    fc.integer(),
    textOf(["a", "é", "😀", '"', "\\", "\n", "{", "}", "[", "]", ",", "```"], 6),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(anyKey, tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
})).value as fc.Arbitrary<any>;

/** The ways in which editors and shells save a text. */
export const anySaving = fc.constantFrom<(text: string) => Buffer>(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
);

/** What `read` gives, or else its refusal. Any other error fails the test. */
export async function orRefusal(read: () => unknown): Promise<any> {
  try {
    return await read();
  } catch (error: any) {
    if (error.name !== "Refusal" || error.status >= 500) throw error;
    return { refused: error.message };
  }
}

/** Objects of a protocol's own words, in any arrangement. */
export function jumbleOf(fields: string, values: string) {
  return fc.letrec<{ node: any; value: unknown }>((tie) => ({
    node: fc
      .tuple(
        fc.constantFrom(...values.split(/\s+/)),
        fc.dictionary(fc.constantFrom(...fields.split(/\s+/)), tie("value"), { maxKeys: 4 }),
      )
      .map(([type, rest]) => ({ type, ...rest })),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, -1, 1e300, true, "", "a", "data:;base64,QQ", "data:a/b;base64,!"),
      tie("node"),
      fc.array(tie("node"), { maxLength: 3 }),
    ),
  })).node;
}
