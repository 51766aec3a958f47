import * as fc from "fast-check";
import { expect } from "vitest";
import { readOutput } from "../../durable-objects/chat/features/output/read.ts";
import { checkAnswer, readQuestion } from "../../lib/mcp/questions.ts";
import { CheckedSchema } from "../../schema/json-schema.ts";
import { OutputSchema } from "../../schema/output.ts";
import { anyJson, anyKey, orRefusal, property } from "./check.ts";

const kindOf = (value: unknown) =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** A schema, and beside it the same rule as plain code. */
type Rule = { schema: object; fits(value: any): boolean };

const { rule } = fc.letrec<{ rule: Rule }>((tie) => ({
  rule: fc.oneof(
    { maxDepth: 2 },
    fc
      .constantFrom("string", "number", "boolean", "null", "array", "object")
      .map((type) => ({ schema: { type }, fits: (value) => kindOf(value) === type })),
    tie("rule").map((item) => ({
      schema: { type: "array", items: item.schema },
      fits: (value) => Array.isArray(value) && value.every((each) => item.fits(each)),
    })),
    fc.tuple(tie("rule"), tie("rule")).map((branches) => ({
      schema: { anyOf: branches.map(({ schema }) => schema) },
      fits: (value) => branches.some((branch) => branch.fits(value)),
    })),
    fc.tuple(anyKey, tie("rule"), fc.boolean()).map(([key, field, isRequired]) => ({
      schema: { properties: { [key]: field.schema }, required: isRequired ? [key] : [] },
      fits: (value) =>
        kindOf(value) !== "object" ||
        (Object.hasOwn(value, key) ? field.fits(value[key]) : !isRequired),
    })),
  ),
}));

property(
  "a reply is taken exactly if its value fits the schema",
  fc.tuple(rule, fc.oneof(anyJson, fc.dictionary(anyKey, anyJson, { noNullPrototype: true }))),
  ([{ schema, fits }, value]) => {
    const reading = readOutput([JSON.stringify(value)], new CheckedSchema(schema));
    expect(reading).toEqual(
      fits(value) ? { output: value } : { problem: expect.stringMatching(/^At #/) },
    );
  },
  1000,
);

property(
  "a value is found bare, in a fence between words, and after a note",
  fc.tuple(
    anyJson,
    fc.constantFrom(0, 2),
    fc.constantFrom<(json: string) => string[]>(
      (json) => [` ${json}\n`],
      (json) => [`\`\`\`\n${json}\n\`\`\``],
      (json) => [`Here it is:\n\`\`\`JSON\n${json}\n\`\`\`\nAnything else?`],
      (json) => ["Let me look.", json],
    ),
  ),
  ([output, indent, wrap]) => {
    const texts = wrap(JSON.stringify(output, null, indent));
    expect(readOutput(texts, new CheckedSchema({}))).toEqual({ output });
  },
);

const KEYWORDS =
  `type enum const required properties items prefixItems anyOf oneOf allOf not if then
  $ref $defs pattern format minimum minLength multipleOf uniqueItems additionalProperties contains
  unevaluatedProperties patternProperties dependentRequired dependencies propertyNames a`.split(
    /\s+/,
  );

const { schema } = fc.letrec<{ schema: any; part: unknown }>((tie) => ({
  schema: fc.dictionary(fc.constantFrom(...KEYWORDS), tie("part"), { maxKeys: 2 }),
  part: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("string", "#", "#/$defs/a", "(", "date", "constructor", 2, true, false, ["a"]),
    tie("schema"),
    fc.array(tie("schema"), { maxLength: 2 }),
  ),
}));

property(
  "a schema is refused at once, or else can judge every value",
  fc.tuple(schema, anyJson),
  ([given, value]) => {
    if (!OutputSchema.safeParse(given).success)
      return expect(() => new CheckedSchema(given)).toThrow(/^(must|is|has|points|leads) /);
    const reading = readOutput([JSON.stringify(value)], new CheckedSchema(given));
    expect(reading).toEqual(
      "output" in reading ? { output: value } : { problem: expect.stringMatching(/^At #/) },
    );
  },
  2000,
);

property(
  "a server gets an answer to its form exactly if each field has its type",
  fc.tuple(
    fc.dictionary(anyKey, fc.constantFrom("string", "number", "boolean"), { maxKeys: 3 }),
    fc.array(anyKey, { maxLength: 1 }),
    fc.dictionary(anyKey, anyJson, { maxKeys: 2, noNullPrototype: true }),
  ),
  async ([types, required, content]) => {
    const fields = new Map(Object.entries(types));
    const properties = Object.fromEntries([...fields].map(([name, type]) => [name, { type }]));
    const question = readQuestion({ message: "?", requestedSchema: { properties, required } });
    const fits =
      Object.entries(content).every(([name, value]) => fields.get(name) === typeof value) &&
      required.every((name) => !fields.has(name) || Object.hasOwn(content, name));
    expect(await orRefusal(() => checkAnswer(question, { action: "accept", content }))).toEqual(
      fits ? { action: "accept", content } : { refused: expect.stringMatching(/^content\./) },
    );
  },
  1000,
);
