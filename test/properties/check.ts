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
