import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { legalName, toolName } from "../../lib/tools/names.ts";
import { applyPrecedence, nameTools } from "../../lib/tools/precedence.ts";
import { portableSchema } from "../../lib/tools/schemas.ts";
import { SOURCES } from "../../schema/tools.ts";
import { anyText, property, textOf } from "./check.ts";

const LEGAL = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;

describe("names", () => {
  const slug = textOf(["a", "1", "-", "_", "/", "s".repeat(30)], 4, 1);
  const tool = fc.oneof(textOf(["b", ".", " ", "_", "語", "検", "t".repeat(60)], 3, 1), anyText);

  property(
    "a server's tools get legal and distinct names",
    fc.tuple(slug, fc.uniqueArray(tool, { maxLength: 30, size: "max" })),
    ([server, tools]) => {
      const names = tools.map((name) => toolName(server, name));
      expect(names.filter((name) => !LEGAL.test(name))).toEqual([]);
      expect(new Set(names).size).toBe(tools.length);
    },
  );

  property("a name that a model invents is made legal, once", tool, (name) => {
    expect(legalName(name)).toMatch(LEGAL);
    expect(legalName(legalName(name))).toBe(legalName(name));
  });

  const blank = { description: "", input_schema: {}, read_only: false, idempotent: false };
  const piece = fc.constantFrom("a", "a__a", "a_", "_a");
  const offers = fc.uniqueArray(fc.tuple(fc.constantFrom(...SOURCES), piece, piece), {
    selector: String,
  });

  property(
    "each name goes to its earliest source, and each loser is recorded, in any order",
    offers.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    ),
    (orders) => {
      const [given, shuffled] = orders.map((order) =>
        order.flatMap(([source, server, name]) => nameTools(source, server, [{ ...blank, name }])),
      );
      const { tools, withheld } = applyPrecedence(given);
      const earliest = (name: string) =>
        SOURCES.find((source) => given.some((one) => one.name === name && one.source === source));
      const names = [...new Set(given.map(({ name }) => name))];
      expect(tools.map(({ name, source }) => [name, source]).sort()).toEqual(
        names.map((name) => [name, earliest(name)]).sort(),
      );
      expect(withheld).toHaveLength(given.length - names.length);
      expect(applyPrecedence(shuffled)).toEqual({ tools, withheld });
    },
  );
});

/** What providers refuse, and what is no JSON Schema 2020-12, which is how they read a schema. */
function problemsOf(root: any): string[] {
  const visit = (schema: any): string[] => {
    if (typeof schema === "boolean") return [];
    if (typeof schema !== "object" || !schema || Array.isArray(schema)) return ["no schema"];
    const { $ref, type, required = [], properties, items } = schema;
    const faults = {
      "a dangling reference": $ref !== undefined && !Object.hasOwn(root.$defs ?? {}, $ref.slice(8)),
      "an object without properties": [type].flat().includes("object") && !properties,
      "an array without items": [type].flat().includes("array") && items === undefined,
      "a bad required":
        new Set(required.filter((n) => typeof n === "string")).size < required.length,
      "a bound that is no number": [schema.exclusiveMinimum, schema.exclusiveMaximum].some(
        (bound) => typeof bound === "boolean",
      ),
    };
    const children = [
      ...["properties", "$defs", "dependentSchemas"].flatMap((k) => Object.values(schema[k] ?? {})),
      ...Object.values(schema.dependencies ?? {}).filter((value) => !Array.isArray(value)),
      ...["anyOf", "oneOf", "allOf", "prefixItems"].flatMap((key) => schema[key] ?? []),
      ...[items, schema.not, schema.additionalProperties].filter((child) => child !== undefined),
    ];
    return [...Object.keys(faults).filter((name) => faults[name]), ...children.flatMap(visit)];
  };
  const atRoot = ["$ref", "anyOf", "oneOf", "allOf", "not", "enum"].filter((key) => key in root);
  return [...atRoot, ...(root.type === "object" ? [] : ["no object"]), ...visit(root)];
}

describe("schemas", () => {
  const key = fc.constantFrom("a", "b", "type", "$ref", "required", "a/b", "100%", "__proto__");
  const pointer = textOf(["/$defs/a", "/definitions/a~1b", "/$defs/100%", "/anyOf/0", "/items"], 2);
  const { schema } = fc.letrec<any>((tie) => {
    const child = fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom({}, true, { type: "array" }),
      tie("schema"),
    );
    const list = fc.array(child, { minLength: 1, maxLength: 2 });
    const map = fc.dictionary(key, child, { maxKeys: 2 });
    const keyword = fc.oneof(
      fc.tuple(fc.constant("type"), fc.constantFrom("object", "array", ["object", "null"])),
      fc.tuple(
        fc.constant("$ref"),
        pointer.map((path) => `#${path}`),
      ),
      fc.tuple(fc.constant("required"), fc.oneof(fc.boolean(), fc.array(fc.option(key)))),
      fc.tuple(fc.constantFrom("minimum", "exclusiveMinimum"), fc.constantFrom(0, true, false)),
      fc.tuple(fc.constantFrom("properties", "$defs", "definitions", "dependencies"), map),
      fc.tuple(fc.constantFrom("anyOf", "oneOf", "allOf", "items"), list),
      fc.tuple(fc.constantFrom("items", "not", "additionalProperties"), child),
    );
    return { schema: fc.array(keyword, { maxLength: 5 }).map(Object.fromEntries) };
  });

  property(
    "a schema of any draft becomes one that providers take, and is itself left alone",
    schema,
    (given: any) => {
      const before = JSON.stringify(given);
      expect(problemsOf(portableSchema(given))).toEqual([]);
      expect(JSON.stringify(given)).toBe(before);
    },
    1000,
  );

  /** A zod type, as a server's author would write one, and values that it takes. */
  type Kind = { type: z.ZodType; values: fc.Arbitrary<unknown> };
  const tree: z.ZodType = z.lazy(() => z.strictObject({ next: tree.optional() }));
  const { kind, object } = fc.letrec<{ kind: Kind; object: Kind }>((tie) => {
    const pair = fc.tuple(tie("kind"), tie("kind"));
    return {
      kind: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom<Kind>(
          { type: z.string(), values: fc.constant("text") },
          { type: z.number().gt(0).lt(3), values: fc.constantFrom(1, 2) },
          { type: z.number().min(0).max(3), values: fc.constantFrom(0, 3) },
          { type: tree, values: fc.constantFrom({}, { next: { next: {} } }) },
        ),
        tie("object"),
        tie("kind").map(({ type, values }) => ({
          type: z.array(type),
          values: fc.array(values, { maxLength: 2 }),
        })),
        pair.map(([a, b]) => ({
          type: z.tuple([a.type, b.type]),
          values: fc.tuple(a.values, b.values),
        })),
        pair.map(([a, b]) => ({
          type: z.tuple([a.type], b.type),
          values: fc.tuple(a.values, b.values),
        })),
        pair.map(([a, b]) => ({
          type: z.union([a.type, b.type]),
          values: fc.oneof(a.values, b.values),
        })),
      ),
      object: fc
        .tuple(pair, fc.shuffledSubarray(["a", "items", "type"], { minLength: 2 }))
        .map(([[a, b], [first, second]]) => ({
          type: z.strictObject({ [first]: a.type, [second]: b.type.optional() }),
          values: fc.record({ [first]: a.values, [second]: b.values }, { requiredKeys: [first] }),
        })),
    };
  });
  const dialect = fc.record({
    target: fc.constantFrom("draft-04", "draft-07", "draft-2020-12"),
    reused: fc.constantFrom("ref", "inline"),
  });
  const accepts = (portable: any, value: unknown) =>
    new Validator(structuredClone(portable), "2020-12").validate(value).valid;

  property(
    "an object takes just what its author's type does, in whichever draft zod wrote it",
    fc.tuple(kind, kind, dialect, fc.gen()),
    ([own, other, options, generate]) => {
      const type = z.strictObject({ input: own.type });
      const portable = portableSchema(z.toJSONSchema(type, options));
      expect(problemsOf(portable)).toEqual([]);
      const samples = [own, own, other].map(({ values }) => generate(() => values));
      for (const input of [...samples, 0, 3, []])
        expect(accepts(portable, { input })).toBe(type.safeParse({ input }).success);
    },
  );

  property(
    "a union at the root takes whatever one of its branches does",
    fc.tuple(fc.array(object, { minLength: 2, maxLength: 3 }), dialect, fc.gen()),
    ([branches, options, generate]) => {
      const union = z.union(branches.map(({ type }) => type));
      const portable = portableSchema(z.toJSONSchema(union, options));
      expect(problemsOf(portable)).toEqual([]);
      for (const { values } of branches)
        expect(
          accepts(
            portable,
            generate(() => values),
          ),
        ).toBe(true);
    },
  );

  const text = { type: "string" };
  test.for([
    [
      "a tuple",
      { type: "array", items: [text], additionalItems: { type: "null" } },
      { type: "array", prefixItems: [text], items: { type: "null" } },
    ],
    [
      "bounds",
      { minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false },
      { exclusiveMinimum: 0, maximum: 9 },
    ],
    [
      "dependencies",
      { dependencies: { a: ["b"], b: { $ref: "#/nowhere" } } },
      { dependencies: { a: ["b"], b: {} } },
    ],
    ["a required with repeats", { required: ["a", "a", null] }, { required: ["a"] }],
  ] as const)("an older draft's way to write %s is brought up to date", ([, given, expected]) => {
    expect(portableSchema({ properties: { given } }).properties).toEqual({ given: expected });
  });

  test("a reference may hold a bare percent sign", () => {
    const given = { properties: { a: { $ref: "#/$defs/100%" } }, $defs: { "100%": text } };
    expect(portableSchema(given).$defs).toEqual({ "100_": text });
  });
});
