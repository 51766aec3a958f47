import { describe, expect, test } from "vitest";
import * as z from "zod";
import { readOutput } from "../../durable-objects/chat/features/output/read.ts";
import { parseInput } from "../../lib/http/input.ts";
import { SendMessage } from "../../schema/chat-requests.ts";
import { CheckedSchema } from "../../schema/json-schema.ts";

const save = (output_schema: unknown) => () =>
  parseInput(SendMessage, { text: "Hi", output_schema });
const nested = (depth: number): object => (depth ? { items: nested(depth - 1) } : {});
const chain = (length: number, link: (next: object) => object) => ({
  $ref: "#/$defs/0",
  $defs: {
    ...Object.fromEntries(
      Array.from({ length }, (_, n) => [n, link({ $ref: `#/$defs/${n + 1}` })]),
    ),
    [length]: {},
  },
});

describe("a schema that is saved", () => {
  test.each<[unknown, string]>([
    [{ properties: { a: { type: "int" } } }, "output_schema.properties.a.type must be one of"],
    [{ properties: { a: "string" } }, "output_schema.properties.a must be a schema"],
    [{ properties: { a: { required: true } } }, "a.required must be a list of property names"],
    [{ anyOf: [{}, { pattern: "(" }] }, "anyOf.1.pattern is not a valid regular expression (Unt"],
    [{ patternProperties: { "[": {} } }, "patternProperties.[ is not a valid regular"],
    [{ pattern: "^(a+)+$" }, "pattern repeats a repetition"],
    [{ pattern: "^(?:\\w+\\s?)*$" }, "pattern repeats a repetition"],
    [{ items: { $ref: "#/$defs/gone" } }, "output_schema.items.$ref points to no schema"],
    [{ $ref: "#/%" }, "$ref points to no schema"],
    [{ $ref: "https://example.com/a.json" }, "$ref must point inside this schema"],
    [{ allOf: [{ $ref: "#" }] }, "allOf.0.$ref leads back to itself"],
    [chain(1000, (next) => next), "too long a chain of references"],
    [{ enum: [] }, "enum must be a list of values"],
    [{ minLength: -1 }, "minLength must be a whole number"],
    [{ exclusiveMinimum: true }, "exclusiveMinimum must be a number"],
    [{ $dynamicRef: "#a" }, "$dynamicRef is not supported"],
    [{ name: "answer", schema: { type: "object" } }, "output_schema has no keyword"],
    [nested(21), "items nests deeper than the limit of 20"],
    [{ description: "x".repeat(70_000) }, "output_schema is larger than the limit of 64"],
    ["object", "output_schema must be of type"],
  ])("is refused with the place that is wrong, case %#", (schema, message) => {
    expect(save(schema)).toThrow(
      expect.objectContaining({ status: 400, message: expect.stringContaining(message) }),
    );
  });

  const Tree = z.object({
    ids: z.tuple([z.email(), z.uuid(), z.iso.datetime(), z.iso.duration(), z.ipv6(), z.base64()]),
    slug: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
    type: z.record(z.string(), z.int().positive()).nullable(),
    get children() {
      return z.array(Tree).optional();
    },
  });
  test.each([
    ["zod's 2020-12", z.toJSONSchema(Tree)],
    ["zod's draft 7", z.toJSONSchema(Tree, { target: "draft-7", reused: "ref" })],
    ["an anchor", { items: { $ref: "#a" }, $defs: { b: { $anchor: "a" } }, "x-note": 1 }],
    ["an escaped pointer", { $ref: "#/$defs/a~1b%20c", $defs: { "a/b c": true } }],
    ["anything", {}],
  ])("is taken as it is: %s", (_, schema) => {
    expect(save(schema)().output_schema).toEqual(schema);
  });
});

describe("reading a reply", () => {
  const read = (texts: string | string[], schema: any = {}) =>
    readOutput([texts].flat(), new CheckedSchema(schema));

  test.each<[string | string[], unknown]>([
    [' {"a":1}\n', { a: 1 }],
    ["null", null],
    ['Here:\r\n```json\r\n{"a":1}\r\n```\r\nDone.', { a: 1 }],
    ["```json [1] ```", [1]],
    ['```\n{"code":"```sh\\nls\\n```"}\n```', { code: "```sh\nls\n```" }],
    ["I ran\n```sh\nls\n```\nand got\n```JSON\n2\n```", 2],
    [["Let me sum up.", "[3]"], [3]],
    ['"\\ud800"', "\ufffd"],
  ])("finds the value in %j", (texts, output) => {
    expect(read(texts)).toEqual({ output });
  });

  test.each([
    ["", "is empty"],
    ['It is {"a":1}', "not valid JSON"],
    ["[1e999]", "too large"],
    ["[".repeat(100) + "]".repeat(100), "nests deeper"],
  ])("finds none in case %#", (text, problem) => {
    expect(read(text)).toEqual({ problem: expect.stringContaining(problem) });
  });

  test("names each fault once, by its place", () => {
    const schema = {
      type: "object",
      properties: { level: { $ref: "#/$defs/level" }, tags: { items: { type: "string" } } },
      required: ["title"],
      additionalProperties: false,
      $defs: { level: { enum: ["low"] } },
    };
    expect(read('{"level":"x","tags":["a",1],"more":1}', schema)).toEqual({
      problem: [
        'At #: Instance does not have required property "title".',
        'At #/level: Instance does not match any of ["low"].',
        'At #/tags/1: Instance type "number" is invalid. Expected "string".',
        "At #/more: This is not allowed.",
      ].join(" "),
    });
  });

  test.each([
    ["https://an-intranet-host-whose-long-name-has-no-dot-in-it/tickets", "output"],
    ["http://10.0.0.1/status", "output"],
    ["see the wiki", "problem"],
  ])("takes %s as a url or not, at once", (text, verdict) => {
    expect(read(JSON.stringify(text), { format: "url" })).toHaveProperty(verdict);
  });

  test("gives up on references that fan out without bound", () => {
    const twice = { items: { allOf: [{ $ref: "#" }, { $ref: "#" }] } };
    expect(read("[[1]]", twice)).toEqual({ output: [[1]] });
    expect(read("[".repeat(40) + "]".repeat(40), twice)).toEqual({
      problem: expect.stringContaining("too complex"),
    });
  });
});
