import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod";
import { VERSION } from "../../lib/runtime/version.ts";
import { FIXTURES } from "./fixtures.ts";
import { fieldsOf, readSnapshot, readSurface, removals, SNAPSHOTS } from "./surface.ts";

test("nothing has gone from the public surface of any release", async () => {
  const surface = await readSurface();
  for (const name of readdirSync(SNAPSHOTS))
    expect(removals(readSnapshot(name), surface), `Bring back what ${name} has`).toEqual([]);
});

test("each release has a fixture and a snapshot, this one too", () => {
  const versions = readdirSync(FIXTURES);
  expect(versions, "Run `npm run upgrades:record`").toContain(VERSION);
  expect(readdirSync(SNAPSHOTS)).toEqual(versions.map((version) => `${version}.yaml`));
});

const Body = z.object({ text: z.string(), mode: z.enum(["a", "b"]).optional() });
const surfaceOf = (type: z.ZodType) => ({ route: fieldsOf("body", z.toJSONSchema(type), "input") });

test.for([
  ["a new field", Body.extend({ title: z.string().optional() }), []],
  ["a new value", Body.extend({ mode: z.enum(["a", "b", "c"]).optional() }), []],
  ["a field that became optional", Body.partial(), []],
  ["a field that went", Body.omit({ text: true }), ["route: body.text string"]],
  ["a changed type", Body.extend({ text: z.number() }), ["route: body.text string"]],
  ["a value that went", Body.extend({ mode: z.literal("a").optional() }), ['route: body.mode "b"']],
  ["a field that became required", Body.required(), ["route: body.mode?"]],
] as const)("of %s, the removals are right", ([, changed, expected]) => {
  expect(removals(surfaceOf(Body), surfaceOf(changed))).toEqual(expected);
});
