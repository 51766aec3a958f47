import { expect, test } from "vitest";
import { withHiddenParts } from "../../lib/http/hidden-url.ts";

test.for([
  ["https://a.test/v2", "https://me:pw@a.test/v2?api_key=1"],
  ["https://a.test/v2?other=2", "https://me:pw@a.test/v2?other=2"],
  ["https://a.test/v2?", "https://me:pw@a.test/v2"],
  ["https://@a.test/v2", "https://a.test/v2?api_key=1"],
  ["https://b.test/v1", "https://b.test/v1"],
  ["http://a.test/v1", "http://a.test/v1"],
  ["https://a.test:8443/v1", "https://a.test:8443/v1"],
  ["https://a.test\\v2", "https://me:pw@a.test\\v2?api_key=1"],
  ["https://b.test\\@a.test/v1", "https://b.test\\@a.test/v1"],
] as const)("an edit to %s is stored as %s", ([edited, expected]) => {
  expect(withHiddenParts(edited, "https://me:pw@a.test/v1?api_key=1")).toBe(expected);
});
