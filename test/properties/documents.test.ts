import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocument, stringify } from "yaml";
import { readConfigFile } from "../../cli/config/read.ts";
import { resolveReferences, withReferences } from "../../cli/config/references.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { parseSkill } from "../../lib/library/skill-format.ts";
import { decodeSkill, splitSkill } from "../../lib/library/skill-results.ts";
import { pdfOf } from "../support/files.ts";
import { anyJson, anyKey, anySaving, orRefusal, property, textOf } from "./check.ts";

const YAML = [..."--- : - # & * ! | > ? , [ ] { } ' \" << a 1 é &a *a !!set".split(" "), " ", "\n"];
const soup = textOf([...YAML, ": ", "\n  ", "\t", "name: a\n", "description: "], 20);
const oneLine = (text: string) => text.trim().replace(/\s+/g, " ");

property(
  "a config file gives its values as YAML and as JSON, however it was saved",
  fc.tuple(fc.dictionary(anyKey, anyJson, { noNullPrototype: true }), anySaving),
  ([document, save]) => {
    for (const text of [stringify(document), JSON.stringify(document, null, "\t")])
      expect(readConfigFile("c", save(text)).document).toEqual(document);
  },
  100,
);

property("a config file is read, or refused at one of its lines", soup, (text) => {
  try {
    expect(readConfigFile("c", Buffer.from(text)).document).toBeTypeOf("object");
  } catch (error: any) {
    const [, line = "1"] = /^c(?::([1-9]\d*))?: \S/.exec(error.message) ?? expect.fail(error);
    expect(Number(line)).toBeLessThanOrEqual(text.split("\n").length);
  }
});

const serverWith = (value: string) => ({ slug: "a", url: "https://h/", headers: { Key: value } });
const dollars = textOf(["$", "{", "}", "${", "${A}", "A", ":-", "$&"], 8);

property("a value that an export writes is applied as it was", dollars, (value) => {
  const document = withReferences({ servers: [serverWith(value)] });
  expect(resolveReferences(document, { A: "set" })).toEqual({ gaps: [], problems: [] });
  expect(document).toEqual({ servers: [serverWith(value)] });
});

property(
  "a reference gives its variable, unread, or else its default, or else is reported",
  fc.record({
    name: fc.constantFrom("A", "b_1", "constructor", "__proto__"),
    value: fc.option(dollars),
    fallback: fc.option(textOf(["a", "$", ":-", "{"], 4)),
  }),
  ({ name, value, fallback }) => {
    const server = serverWith(`<\${${name}${fallback === null ? "" : `:-${fallback}`}}>`);
    const variables = value === null ? {} : { [name]: value };
    const { gaps } = resolveReferences({ servers: [server] }, variables);
    if (value || fallback !== null) expect(server.headers.Key).toBe(`<${value || fallback}>`);
    else expect(gaps).toMatchObject([{ variables: [name] }]);
  },
);

test("a variable that is named like a method of every object is not set", () => {
  const { gaps } = resolveReferences({ servers: [serverWith("${constructor}")] }, process.env);
  expect(gaps).toMatchObject([{ variables: ["constructor"] }]);
});

const words = textOf(YAML).map((text) => `${text}a`);

property(
  "a SKILL.md gives its description and its body, however it was saved",
  fc.tuple(words, soup, anySaving),
  ([description, body, save]) => {
    const text = decodeSkill(save(`---\n${stringify({ name: "a", description })}---\n${body}`));
    expect(parseSkill(text, "a", { parseDocument })).toEqual({
      name: "a",
      description: oneLine(description),
    });
    expect(splitSkill(text).body).toBe(body.trim());
  },
  100,
);

property("any front matter of a skill is read, or refused in one line", soup, async (yaml) => {
  const read = await orRefusal(() => parseSkill(`---\n${yaml}\n---\n`, "a", { parseDocument }));
  expect(read.refused ?? read.description).toMatch(/^.+$/);
});

property(
  "a document's front matter gives its title, and leaves its text whole",
  fc.tuple(words, soup, anySaving),
  async ([title, rest, save]) => {
    const file = save(`---\n${stringify({ title })}---\nA${rest}`);
    expect(await readDocument("a.md", file, null)).toMatchObject({
      title: oneLine(title),
      text: `A${rest}`,
    });
  },
  100,
);

property("whatever opens a document, its last words are read", soup, async (yaml) => {
  const read: any = await readDocument("a.md", Buffer.from(`---\n${yaml}\n---\nThe end`), null);
  expect(read.text).toMatch(/The end$/);
});

const page = textOf(["word", "Z9", " "], 8).map((text) => `A${text}`);

property(
  "a PDF's words are read in order, and a damaged one is read or refused",
  fc.tuple(fc.array(page, { minLength: 1, maxLength: 3 }), fc.nat(), fc.nat(200)),
  async ([pages, place, length]) => {
    const read = (bytes: Buffer): Promise<any> =>
      readDocument("a.pdf", new Uint8Array(bytes), null);
    const pdf = pdfOf(...pages);
    expect(oneLine((await read(pdf)).text)).toBe(oneLine(pages.join(" ")));
    const at = place % pdf.length;
    const damaged = await read(Buffer.concat([pdf.subarray(0, at), pdf.subarray(at + length)]));
    expect(damaged.problem ?? damaged.text).toMatch(/\S/);
  },
  25,
);
