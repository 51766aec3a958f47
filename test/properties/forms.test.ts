// A server's form, as people fill it in: in Slack, at a terminal and in the dashboard.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { askFields } from "../../cli/chat/questions.ts";
import { checkAnswer } from "../../lib/mcp/questions.ts";
import { Form } from "../../schema/questions.ts";
import { contentOf } from "../../workers/dashboard/chats/answers.ts";
import { inputsFor, readInputs } from "../../workers/slack/form.ts";
import { anyKey, anyText, property, textOf } from "./check.ts";

const word = textOf(["a", "A", "1", "é", "😀"], 2, 1);
const choices = fc.uniqueArray(word, { minLength: 1, maxLength: 4 });
const day = fc.integer({ min: 12_000, max: 30_000 }).map((days) => new Date(days * 86_400_000));
const unique = (items: fc.Arbitrary<string>) => fc.uniqueArray(items, { minLength: 1 });

/** Each kind of field, and the values that it takes. */
const kind: fc.Arbitrary<[field: any, values: fc.Arbitrary<any>]> = fc.oneof(
  fc.constantFrom<[any, fc.Arbitrary<any>][]>(
    [{ type: "string" }, word],
    [{ type: "string", format: "date" }, day.map((date) => date.toISOString().slice(0, 10))],
    [{ type: "string", format: "date-time" }, day.map((date) => date.toISOString())],
    [{ type: "integer" }, fc.oneof(fc.constant(0), fc.maxSafeInteger())],
    [{ type: "number" }, fc.integer().map((number) => number / 8)],
    [{ type: "boolean" }, fc.boolean()],
    [{ type: "array", items: {} }, unique(word)],
  ),
  choices.chain((all) =>
    fc.constantFrom<[any, fc.Arbitrary<any>][]>(
      [{ type: "string", enum: all }, fc.constantFrom(...all)],
      [{ type: "array", items: { enum: all } }, fc.subarray(all, { minLength: 1 })],
    ),
  ),
);

/** A form whose fields may have defaults, and an answer to each of them. */
const answered = fc
  .dictionary(
    anyKey,
    kind.chain(([field, values]) => fc.tuple(fc.constant(field), values, fc.option(values))),
    { minKeys: 1, maxKeys: 3 },
  )
  .map((fields) => {
    const each = (pick) =>
      Object.fromEntries(Object.entries(fields).map(([name, all]) => [name, pick(all)]));
    const properties = each(([field, , initial]) => ({ ...field, default: initial ?? undefined }));
    return { form: Form.parse({ properties }), answer: each(([, value]) => value) };
  });

/** What Slack reports of an input in which a person has entered `value`. */
function entered({ type, options }: any, value: any) {
  const label = (each) => (typeof each === "boolean" ? (each ? "Yes" : "No") : each);
  const option = (each) => options.find(({ text }) => text.text === label(each));
  if (type === "multi_static_select") return { selected_options: value.map(option) };
  if (options) return { selected_option: option(value) };
  if (type === "datepicker") return { selected_date: value };
  if (type === "datetimepicker") return { selected_date_time: Date.parse(value) / 1000 };
  return { value: [value].flat().join("\n") };
}

/** The same, of one that nobody has touched. */
function untouched(element: any) {
  return {
    value: element.initial_value,
    selected_option: element.initial_option,
    selected_options: element.initial_options,
    selected_date: element.initial_date,
    selected_date_time: element.initial_date_time,
  };
}

function submit(form: Form, stateOf: (element: any, place: number) => object) {
  const values = inputsFor(form)!.map(({ block_id, element }, place) => [
    block_id,
    { [element.action_id!]: stateOf(element, place) },
  ]);
  return readInputs(form, Object.fromEntries(values));
}

property("what is entered in Slack's inputs is the answer", answered, ({ form, answer }) => {
  const values = Object.values(answer);
  const read = submit(form, (element, place) => entered(element, values[place]));
  expect(read).toEqual({ content: answer, errors: {} });
});

property("Slack's inputs, left as they are, give the form's defaults", answered, ({ form }) => {
  const { content } = checkAnswer({ schema: form }, { action: "accept" });
  expect(submit(form, untouched)).toEqual({ content, errors: {} });
});

const option = fc.record({ value: fc.constantFrom("0", "1", "99", "-1", "", "length") });
const anyState = fc.record(
  {
    value: fc.oneof(anyText, fc.constantFrom("1", "1.5", " ", "1e999", "9007199254740993")),
    selected_option: option,
    selected_options: fc.array(option, { maxLength: 2 }),
    selected_date: fc.constantFrom("2027-01-08", "2027-02-30", ""),
    selected_date_time: fc.constantFrom(0, 1.8e9, -1e20, 1e20),
  },
  { requiredKeys: [] },
);

property(
  "whatever Slack reports is an answer that the chat takes as it is, or an error at its input",
  fc.tuple(answered, fc.array(anyState, { minLength: 3, maxLength: 3 })),
  ([{ form }, states]) => {
    const { content, errors } = submit(form, (_, place) => states[place]);
    const inputs = inputsFor(form)!.map(({ block_id }) => block_id);
    expect(inputs).toEqual(expect.arrayContaining(Object.keys(errors)));
    if (Object.keys(errors).length === 0)
      expect(checkAnswer({ schema: form }, { action: "accept", content }).content).toEqual(content);
  },
  500,
);

const caption = fc.oneof(anyText, textOf(["a", " ", "😀".repeat(20), "b".repeat(999)], 6));

property(
  "every caption in Slack has text, whole characters, and a length that Slack takes",
  fc.record({
    name: fc.oneof(anyKey, word),
    title: caption,
    description: caption,
    choice: caption,
  }),
  ({ name, choice, ...words }) => {
    const form = Form.parse({
      properties: { [name]: { type: "string", enum: [choice], ...words } },
    });
    const [{ label, hint = label, element }]: any = inputsFor(form);
    for (const [{ text }, max] of [
      [label, 2000],
      [hint, 2000],
      [element.options[0].text, 75],
    ])
      expect([text.trim() !== "", text.isWellFormed(), text.length <= max]).not.toContain(false);
  },
);

/** It fails at a question for which no line is left. */
function typing(lines: string[]) {
  const ask = async () => lines.shift() ?? expect.fail("A field was asked for again");
  return { ask, tell() {} };
}

property("what is typed at a terminal is the answer", answered, async ({ form, answer }) => {
  const lines = Object.values(answer).map((value) => [value].flat().join(", "));
  expect(await askFields(typing(lines), form)).toEqual(answer);
});

property("what is entered in the dashboard is the answer", answered, ({ form, answer }) => {
  const entries = Object.entries(answer).map(([name, value]) => {
    if ("enum" in form.properties[name]) return [name, [value]];
    return [name, typeof value === "number" ? String(value) : value];
  });
  expect(contentOf(form, Object.fromEntries(entries))).toEqual(answer);
});

property(
  "a whole number is sent with all of its digits, or else is refused",
  fc.bigInt({ min: -(2n ** 55n), max: 2n ** 55n }).map(String),
  async (digits) => {
    const form = Form.parse({ properties: { id: { type: "integer" } } });
    const isExact = Number.isSafeInteger(Number(digits));
    const expected = isExact ? { id: Number(digits) } : {};
    expect(submit(form, () => ({ value: digits })).content).toEqual(expected);
    expect(await askFields(typing([digits, ""]), form)).toEqual(expected);
    const inDashboard = () => contentOf(form, { id: digits });
    if (isExact) expect(inDashboard()).toEqual(expected);
    else expect(inDashboard).toThrow("content.id is too large");
  },
  100,
);

test("of two choices that differ only in case, the one that is typed is taken", async () => {
  const form = Form.parse({ properties: { unit: { type: "string", enum: ["mb", "MB"] } } });
  expect(await askFields(typing(["MB"]), form)).toEqual({ unit: "MB" });
});

test("a time that no date can hold is an error at its input", () => {
  const form = Form.parse({ properties: { at: { type: "string", format: "date-time" } } });
  expect(submit(form, () => ({ selected_date_time: 1e20 })).errors).toHaveProperty("field_0");
});

test("so is an option that the menu does not have", () => {
  const form = Form.parse({ properties: { tags: { type: "array", items: { enum: ["a"] } } } });
  const { errors } = submit(form, () => ({ selected_options: [{ value: "1" }] }));
  expect(errors).toHaveProperty("field_0");
});
