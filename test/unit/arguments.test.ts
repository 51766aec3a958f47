import { expect, test } from "vitest";
import { coerceArguments } from "../../lib/tools/arguments.ts";

const $defs = {
  point: { type: "object", properties: { x: { type: "number" }, name: { type: "string" } } },
  loop: { anyOf: [{ $ref: "#/$defs/loop" }, { type: "boolean" }] },
};
const point = { $ref: "#/$defs/point" };
const integer = { type: "integer" };
const coerce = (schema: object, value: unknown) =>
  coerceArguments({ value }, { type: "object", properties: { value: schema }, $defs }).value;

test.each([
  [{ type: "array" }, '["bug","ui"]', ["bug", "ui"]],
  [{ type: "array" }, JSON.stringify('["bug"]'), ["bug"]],
  [integer, "-12", -12],
  [{ type: "number" }, "1.50", 1.5],
  [{ type: "boolean" }, "False", false],
  [{ type: ["integer", "null"] }, "null", null],
  [{ enum: [1, 2] }, "2", 2],
  [{ anyOf: [{ const: "auto" }, integer] }, "5", 5],
  [point, '{"x":"1","name":"2","other":"3"}', { x: 1, name: "2", other: "3" }],
  [{ allOf: [point, { description: "A point" }] }, "{}", {}],
  [{ anyOf: [{ type: "array", items: point }, { type: "null" }] }, ['{"x":"1"}'], [{ x: 1 }]],
  [{ type: "array", prefixItems: [{ type: "string" }], items: integer }, ["1", "2"], ["1", 2]],
  [{ type: "object", additionalProperties: integer }, { a: "1" }, { a: 1 }],
  [{ $ref: "#/$defs/loop" }, "true", true],
])("under %j, %j becomes %j", (schema, given, expected) => {
  expect(coerce(schema, given)).toEqual(expected);
});

test.each([
  [{ type: "string" }, '["bug"]'],
  [{}, "1"],
  [{ anyOf: [{ type: "array" }, { type: "string" }] }, "[1]"],
  [{ anyOf: [integer, {}] }, "1"],
  [{ enum: ["1", 1] }, "1"],
  [{ type: "array" }, "{}"],
  [{ type: "array" }, "bug, ui"],
  [{ type: "array" }, "[".repeat(70) + "]".repeat(70)],
  [integer, "1.5"],
  [integer, "007"],
  [integer, "1234567890123456789"],
  [{ type: "number" }, "0.12345678901234567890123"],
  [{ type: "number" }, "1e999"],
  [{ type: "array" }, "[1234567890123456789]"],
])("under %j, %j stays a string", (schema, given) => {
  expect(coerce(schema, given)).toBe(given);
});

test("a number that is kept as its digits is left alone", () => {
  const raw = (JSON as any).rawJSON("1234567890123456789");
  expect(JSON.stringify(coerce({ type: "array", items: integer }, [raw, "1"]))).toBe(
    "[1234567890123456789,1]",
  );
});
