import { expect, test } from "vitest";
import { checkDefinition } from "../../lib/mcp/definitions.ts";

const range = (length: number) => Array.from({ length }, (_, n) => n);
const keyed = (length: number, make: (n: number) => unknown) =>
  Object.fromEntries(range(length).map((n) => [`p${n}`, make(n)]));
const check = (inputSchema: object) =>
  checkDefinition({ name: "t", inputSchema }, { mirrorsHeaders: true });

const sameWord = (count: number) => ({
  properties: keyed(count, (n) => ({ $ref: `#/$defs/p${n}/properties/id` })),
  $defs: keyed(count, (n) => ({ properties: { id: { const: n } } })),
});

test.each([
  ["references that end in one word", sameWord(8000)],
  ["a long list of required names", { anyOf: [{ required: range(50_000).map(String) }] }],
  [
    "one large part in every branch",
    {
      anyOf: range(250).map(() => ({ $ref: "#/$defs/big" })),
      $defs: { big: { properties: keyed(15_000, () => ({})) } },
    },
  ],
  [
    "a chain of references",
    {
      properties: { a: { $ref: "#/$defs/p0" } },
      $defs: keyed(20_000, (n) => ({ $ref: `#/$defs/p${n + 1}` })),
    },
  ],
])("a schema with %s is left out quickly, with the reason", (_, schema) => {
  // Time on the CPU, which a busy machine does not stretch.
  const before = process.cpuUsage();
  expect(check(schema)).toEqual({ problem: expect.stringMatching(/large/) });
  expect(process.cpuUsage(before).user / 1000).toBeLessThan(2000);
});

test("references that end in one word each keep their own target", () => {
  const { properties, $defs } = (check(sameWord(500)) as any).definition.input_schema;
  const targets = range(500).map((n) => $defs[properties[`p${n}`].$ref.split("/")[2]].const);
  expect(targets).toEqual(range(500));
});
