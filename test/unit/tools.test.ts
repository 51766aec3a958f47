import { Validator } from "@cfworker/json-schema";
import { describe, expect, test } from "vitest";
import { matchesGlob } from "../../lib/text/glob.ts";
import { toolName } from "../../lib/tools/names.ts";
import { applyPrecedence, nameTools } from "../../lib/tools/precedence.ts";
import { portableSchema } from "../../lib/tools/schemas.ts";

describe("tool names", () => {
  test.each([
    ["github", "create_issue", "github__create_issue"],
    [
      "s".repeat(30),
      "t".repeat(40),
      "ssssssssssssssss__ttttttttttttttttttttttttttttttttttttt_7d247aff",
    ],
    ["fs", "files.read", "fs__files_read_d23bf633"],
    ["fs", "files read", "fs__files_read_beb3cc61"],
    ["1crm", "find", "_1crm__find_cd12cc59"],
  ])("%s and %s are always %s", (slug, tool, name) => {
    expect(toolName(slug, tool)).toBe(name);
  });

  test("are legal and distinct for awkward pairs", () => {
    const slugs = ["a", "1a", "-", "plugin/server", "s".repeat(64), `${"s".repeat(63)}x`];
    const tools = [
      "b",
      "b.c",
      "b c",
      "b_c",
      "検索",
      "削除",
      "😀",
      "t".repeat(200),
      `${"t".repeat(199)}x`,
    ];
    const names = slugs.flatMap((slug) => tools.map((tool) => toolName(slug, tool)));
    expect(names.filter((name) => !/^[A-Za-z_][A-Za-z0-9_-]{0,63}$/.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
  });

  test("the first holder keeps a name, whatever order the tools come in", () => {
    const define = (name: string) => [
      { name, description: "", input_schema: {}, read_only: false, idempotent: false },
    ];
    const all = [
      ...nameTools("caller", null, define("a__b__c")),
      ...nameTools("inline", "a", define("b__c")),
      ...nameTools("workspace", "a", define("b__c")),
      ...nameTools("admin", "a__b", define("c")),
      ...nameTools("admin", "a", define("b__c")),
    ];
    const { tools, withheld } = applyPrecedence(all);
    expect(tools).toMatchObject([{ source: "admin", server: "a", server_name: "b__c" }]);
    expect(withheld.map(({ source }) => source)).toEqual([
      "admin",
      "workspace",
      "inline",
      "caller",
    ]);
    expect(applyPrecedence(all.toReversed())).toEqual({ tools, withheld });
  });
});

describe("schemas", () => {
  const text = { type: "string" };
  const accepts = (schema: any, value: unknown) =>
    new Validator(structuredClone(schema), "2020-12").validate(value).valid;

  test.each(["anyOf", "oneOf"])(
    "%s at the root becomes one object that requires only what all branches do",
    (keyword) => {
      const branch = (kind: string, field: string) => ({
        properties: { kind: { const: kind }, [field]: text },
        required: ["kind", field],
      });
      expect(
        portableSchema({ [keyword]: [branch("a", "x"), branch("b", "y"), { type: "null" }] }),
      ).toEqual({
        type: "object",
        properties: { kind: { anyOf: [{ const: "a" }, { const: "b" }] }, x: text, y: text },
        required: ["kind"],
      });
    },
  );

  test("allOf at the root requires what any branch does, through references too", () => {
    const $defs = { base: { properties: { id: text }, required: ["id"] } };
    expect(
      portableSchema({
        $defs,
        allOf: [{ $ref: "#/$defs/base" }, { properties: { n: text }, required: ["n"] }],
      }),
    ).toEqual({
      type: "object",
      properties: { id: text, n: text },
      required: ["id", "n"],
    });
  });

  const node = (ref: string) => ({
    type: "object",
    properties: { name: text, children: { type: "array", items: { $ref: ref } } },
  });
  test.each([
    ["$defs", { $ref: "#/$defs/node", $defs: { node: node("#/$defs/node") } }],
    [
      "definitions",
      { $ref: "#/definitions/a~1b", definitions: { "a/b": node("#/definitions/a~1b") } },
    ],
    ["the root", node("#")],
    ["a branch that is merged away", { anyOf: [node("#/anyOf/0")] }],
  ])("a recursive reference to %s keeps its meaning", (_, schema) => {
    const portable = portableSchema(schema);
    expect(portable).toMatchObject({ type: "object", properties: { name: text } });
    expect(accepts(portable, { children: [{ children: [{ name: "leaf" }] }] })).toBe(true);
    expect(accepts(portable, { children: [{ children: [{ name: 5 }] }] })).toBe(false);
  });

  test("a remote or dangling reference is dropped, and its description kept", () => {
    const properties = {
      a: { $ref: "https://example.com/a.json", description: "An address" },
      b: { $ref: "#/nowhere" },
    };
    expect(portableSchema({ properties }).properties).toEqual({
      a: { description: "An address" },
      b: {},
    });
  });

  test("missing properties and items are filled in at any depth, and values are left alone", () => {
    const deep = {
      anyOf: [{ type: ["array", "null"] }, { type: "array", items: { type: "object" } }],
      default: { type: "array" },
    };
    expect(portableSchema({ properties: { $ref: text, deep } })).toEqual({
      type: "object",
      properties: {
        $ref: text,
        deep: {
          anyOf: [
            { type: ["array", "null"], items: {} },
            { type: "array", items: { type: "object", properties: {} } },
          ],
          default: { type: "array" },
        },
      },
    });
    expect(portableSchema({})).toEqual({ type: "object", properties: {} });
  });

  test("references that fan out at the root come to an end", () => {
    const level = (n: number) => ({ allOf: Array(10).fill({ $ref: `#/$defs/d${n + 1}` }) });
    const $defs = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`d${n}`, level(n)]));
    expect(portableSchema({ $defs, $ref: "#/$defs/d0" })).toEqual({
      type: "object",
      properties: {},
    });
  });
});

test.each([
  ["get_*", "get_user", true],
  ["get_*", "forget_user", false],
  ["*_user", "get_user_user", true],
  ["a?c", "abc", true],
  ["a.c", "abc", false],
  ["*", "", true],
  [`${"*a".repeat(40)}b`, "a".repeat(200), false],
])("the glob %s on %s is %s", (pattern, text, matches) => {
  expect(matchesGlob(pattern, text)).toBe(matches);
});
