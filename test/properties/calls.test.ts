import * as fc from "fast-check";
import { expect } from "vitest";
import { readResult } from "../../lib/mcp/result.ts";
import { spooled } from "../../lib/mcp/spool.ts";
import { coerceArguments } from "../../lib/tools/arguments.ts";
import { anyJson, anyKey, anyText, cuts, cutUp, jumbleOf, property, textOf } from "./check.ts";

/** The schema that a server would give for such a value. */
function schemaOf(value: any): object {
  if (Array.isArray(value)) return { type: "array", prefixItems: value.map(schemaOf) };
  if (value === null || typeof value !== "object")
    return { type: value === null ? "null" : typeof value };
  const fields = Object.entries(value).map(([name, field]) => [name, schemaOf(field)]);
  return { type: "object", properties: Object.fromEntries(fields) };
}

property(
  "arguments come back as they were meant, whichever of their parts a model has quoted",
  fc.tuple(
    fc.dictionary(anyKey, fc.oneof(anyJson, fc.json({ maxDepth: 1 })), { noNullPrototype: true }),
    fc.array(fc.boolean(), { minLength: 1 }),
  ),
  ([meant, choices]) => {
    let count = 0;
    const withQuotedParts = (whole: any) =>
      Array.isArray(whole)
        ? whole.map(perhapsQuoted)
        : Object.fromEntries(
            Object.entries(whole).map(([key, part]) => [key, perhapsQuoted(part)]),
          );
    function perhapsQuoted(value: any) {
      if (typeof value === "string") return value;
      const written = value && typeof value === "object" ? withQuotedParts(value) : value;
      return choices[count++ % choices.length] ? JSON.stringify(written) : written;
    }
    expect(coerceArguments(withQuotedParts(meant), schemaOf(meant) as any)).toEqual(meant);
  },
);

const block = jumbleOf(
  "text resource source uri mimeType blob data name description",
  "text image audio resource resource_link chart",
);

property(
  "a result keeps its text and gives only sound files, whatever else the server puts in it",
  fc.tuple(fc.array(fc.oneof(block, anyJson), { maxLength: 4 }), anyJson),
  ([others, structuredContent]) => {
    const content = [...others, { type: "text", text: "The end" }];
    const { text, attachments } = readResult({ content, structuredContent });
    expect(text).toContain("The end");
    for (const { data, media_type } of attachments!) {
      expect(btoa(atob(data))).toHaveLength(data.length);
      expect(media_type).toMatch(/^[\w.+-]+\/[\w.+-]+$/);
    }
  },
  1000,
);

property(
  "a large answer passes through the spool unchanged, wherever it is cut",
  fc.record({
    parts: fc.array(fc.oneof(anyText, textOf(["\r", "\n"], 4), fc.constant("a".repeat(150_000)))),
    lengths: cuts,
    stretch: fc.constantFrom(1, 1000),
    hasEvents: fc.boolean(),
  }),
  async ({ parts, lengths, stretch, hasEvents }) => {
    const whole = Buffer.from(parts.join(""));
    const chunks = cutUp(
      whole,
      lengths.map((length) => length * stretch),
    );
    const held: Uint8Array[] = [];
    const spool = {
      push: (bytes: Uint8Array) => void held.push(bytes.slice()),
      shift: () => held.shift(),
      clear: () => void held.splice(0),
    };
    const source = {
      read: async () => chunks.shift(),
      isLarge: () => chunks.length % 3 > 0,
      hasEvents,
    };
    expect(Buffer.concat(await Array.fromAsync(spooled(source, spool))).equals(whole)).toBe(true);
  },
  100,
);
