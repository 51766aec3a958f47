import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The files that take longest, longest first. A run cannot end before the first of them does. */
const LONGEST = [
  "package/install",
  "deploy/deploy",
  "chaos/short",
  "browser/tutorial",
  "api/runs",
  "e2e/start",
  "browser/runs",
  "browser/pages",
  "limits/sizes",
];

function rank({ moduleId }: TestSpecification) {
  const index = LONGEST.findIndex((name) => moduleId.endsWith(`/test/${name}.test.ts`));
  return index === -1 ? LONGEST.length : index;
}

/**
 * Vitest orders files by how long they took last time. A fresh checkout, as in CI, has no last
 * time, and there vitest goes by their size, which says little.
 */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}
