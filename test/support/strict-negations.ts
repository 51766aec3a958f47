// `expect(log).not.toContain(secret)` also passes when nothing was logged, and then shows nothing.
// This makes such a check fail. Where a value should be empty, say so with `toEqual([])`.

import { chai } from "vitest";

/** Blank text, and the JSON of nothing or of empty lists and objects. */
const BLANK = /^(?:null|undefined|[\s[\]{}",])*$/;

function isEmpty(value: unknown) {
  if (typeof value === "string") return BLANK.test(value);
  if (value === undefined || value === null) return true;
  return Symbol.iterator in Object(value) && [...(value as Iterable<unknown>)].length === 0;
}

for (const matcher of ["toContain", "toContainEqual", "toMatch"]) {
  chai.Assertion.overwriteMethod(
    matcher,
    (original) =>
      function (this: object, ...expected: unknown[]) {
        const value = chai.util.flag(this, "object");
        if (chai.util.flag(this, "negate") && isEmpty(value))
          throw new Error(`.not.${matcher} was given ${JSON.stringify(value)}, so it cannot fail`);
        return original.apply(this, expected);
      },
  );
}
