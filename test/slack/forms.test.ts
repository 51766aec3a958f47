import { describe, expect, test } from "vitest";
import { Form } from "../../schema/questions.ts";
import { inputsFor, readInputs } from "../../workers/slack/form.ts";
import { openForm, questionCard } from "../../workers/slack/outbound/questions.ts";
import { like, shown } from "../support/slack.ts";
import { brokenLimit } from "../support/slack-api.ts";
import { fillIn } from "../support/slack-views.ts";

const context: any = {
  chat: { channels: {}, id: "c1", owner: "slack:T1" },
  settings: { PUBLIC_URL: "https://dunlin.example" },
};
const formOf = (properties: object, required?: string[]) => Form.parse({ properties, required });
const names = (count: number) => Array.from({ length: count }, (_, index) => `n${index}`);
const actionOf = (question: object): any => ({
  call_id: "call_1",
  question: 1,
  server: "a-server-with-a-long-name",
  name: "shop__buy",
  message: "Well?",
  ...question,
});

/** The card and the modal, both within Slack's limits. */
async function draw(asked: object) {
  const { question, buttons } = questionCard(context, actionOf(asked));
  const card = {
    ...question,
    blocks: [...question.blocks, { type: "actions", elements: buttons }],
  };
  let view: any;
  const api: any = {
    call: async (_method, args) => (view = JSON.parse(JSON.stringify(args.view))),
  };
  await openForm(
    { api, context, thread: { channel: "C1", thread_ts: "1.1" } },
    actionOf(asked),
    "t",
  );
  expect([brokenLimit("chat.postMessage", card), brokenLimit("views.open", { view })]).toEqual([
    null,
    null,
  ]);
  return { card, view };
}

function read(field: object, typed: unknown, required?: string[]) {
  const form = formOf({ it: field }, required);
  const { content, errors } = readInputs(form, fillIn(inputsFor(form)!, { it: typed }));
  return { ...content, ...(errors.field_0 && { error: errors.field_0 }) };
}

describe("an input", () => {
  test.each([
    [{ type: "string", format: "date-time" }, 1_800_000_000, "2027-01-15T08:00:00.000Z"],
    [
      { type: "string", format: "date-time", default: "2027-01-15T09:00:00+01:00" },
      undefined,
      "2027-01-15T08:00:00.000Z",
    ],
    [{ type: "array", items: { type: "string" } }, "a\r\n\nb", ["a", "b"]],
    [{ type: "integer", default: 0 }, undefined, 0],
    [{ type: "boolean", default: false }, undefined, false],
    [{ type: "string" }, "007", "007"],
    [{ type: "string", enum: ["", "x".repeat(200)] }, "(blank)", ""],
    [{ type: "string", default: "kept" }, null, ""],
    [{ type: "array", items: { enum: ["a"] }, default: ["a"] }, null, []],
    [{ type: "boolean" }, undefined, undefined],
  ])("for %j, given %j, is %j", (field, typed, it) => {
    expect(read(field, typed)).toEqual({ it });
  });

  test.each([
    [{ type: "integer" }, "1.5", "does not fit"],
    [{ type: "number" }, "many", "does not fit"],
    [{ type: "integer" }, "9007199254740993", "too large"],
    [{ type: "integer", default: 3 }, null, "This is required."],
    [{ type: "string", minLength: 3 }, "ab", "too short"],
    [{ type: "string", format: "email" }, "ada", "email"],
    [{ type: "array", items: { enum: ["a", "b"] }, maxItems: 1 }, ["a", "b"], "too many"],
  ])("for %j refuses %j", (field, typed, error) => {
    expect(read(field, typed)).toEqual({ error: like(error) });
  });

  test("may be left empty only where that is an answer", () => {
    const list = { type: "array", items: { enum: ["a"] } };
    const fields = {
      free: { type: "integer" },
      text: { type: "string", default: "a" },
      list,
      name: { type: "string" },
      some: { ...list, minItems: 1 },
      preset: { type: "integer", default: 1 },
    };
    const inputs = inputsFor(formOf(fields, ["list", "name", "some"]))!;
    const optional = inputs.filter((input) => input.optional).map(({ label }) => label.text);
    expect(optional).toEqual(["free", "text", "list"]);
  });
});

test("the longest and oddest form that fits stays within Slack's limits", async () => {
  const long = "😀".repeat(2000);
  const fields = {
    ...Object.fromEntries(names(42).map((name) => [name, { type: "boolean", title: " " }])),
    [long]: { type: "string", description: long, default: "" },
    many: { type: "array", items: { enum: names(100) }, default: [] },
    wordy: { type: "string", oneOf: [{ const: long, title: long }], default: "absent" },
    whole: { type: "integer", default: 1.5 },
    day: { type: "string", format: "date", default: "soon" },
    old: { type: "string", format: "date-time", default: "1969-07-20T20:17:00Z" },
    "": { type: "string" },
  };
  const { card, view } = await draw({ message: long, schema: formOf(fields) });
  expect(view.blocks.filter(({ type }) => type === "input")).toHaveLength(49);
  expect(shown(card)).toContain("too long to show whole");
  expect(JSON.stringify(view)).not.toContain("\\ud83d");
});

test.each([
  ["101 choices", { schema: formOf({ a: { type: "string", enum: names(101) } }) }],
  ["no choice", { schema: formOf({ a: { type: "string", enum: [] } }) }],
  [
    "choices that are alike once cut",
    {
      schema: formOf({
        a: { type: "string", enum: names(2).map((name) => "x".repeat(80) + name) },
      }),
    },
  ],
  ["a long default", { schema: formOf({ a: { type: "string", default: "x".repeat(3001) } }) }],
  ["a long least length", { schema: formOf({ a: { type: "string", minLength: 3001 } }) }],
  [
    "5,000 choices in all",
    {
      schema: formOf(
        Object.fromEntries(names(50).map((name) => [name, { type: "string", enum: names(100) }])),
      ),
    },
  ],
  ["a long address", { url: `https://pay.example/${"x".repeat(3000)}` }],
])("a question with %s links to the dashboard in place of Answer", async (_what, asked) => {
  const { card } = await draw(asked);
  expect(shown(card)).toContain("<https://dunlin.example/chats/c1|Open the chat>\nDecline Cancel");
});

test("a server's words are only ever plain text", async () => {
  const words = "<!channel> <https://elsewhere.example|bank.example>";
  const field = { type: "string", title: words, description: words, enum: [words] };
  const { card, view } = await draw({ message: words, schema: formOf({ field }) });
  const holders = new Set<string>();
  JSON.stringify([card, view], function (_key, value) {
    if (typeof value === "string" && value.includes("channel>")) holders.add(this.type);
    return value;
  });
  expect([...holders]).toEqual(["plain_text"]);
});

test.each([
  ["https://bank.example@pay.example/1", "pay.example"],
  ["https://p\u0430y.example:8443/", "xn--py-7kc.example:8443"],
])("the card names the real host of %s", async (url, host) => {
  const { card } = await draw({ url, message: " " });
  expect(shown(card)).toContain(`:\nIt wants you to open a page at ${host}\n`);
});
