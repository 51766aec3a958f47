// Puts a server's question to the person at the terminal, a field at a time.

import { checkAnswer } from "../../lib/mcp/questions.ts";
import { invalid, Refusal } from "../../lib/runtime/refusal.ts";
import { preview } from "../../lib/text/text.ts";
import type { PendingAction } from "../../schema/chats.ts";
import type { JsonObject } from "../../schema/common.ts";
import {
  type Choice,
  choicesOf,
  isRounded,
  limitsOf,
  ROUNDED,
} from "../../schema/question-words.ts";
import type { Form, FormField, QuestionAnswer } from "../../schema/questions.ts";

/** Whoever shows these lines takes the control characters out of them. */
export interface Dialogue {
  tell(line: string, style?: "red"): void;
  ask(label: string): Promise<string>;
}

const ACTIONS = ["accept", "decline", "cancel"] as const;
const FORMATS = {
  email: "an email address",
  uri: "a URL",
  date: "a date, as 2030-01-31",
  "date-time": "a time, as 2030-01-31T09:00:00Z",
};

/** Marks each of a server's lines, so that none can pass for the command's own. */
function quoted(text: string): string {
  return text.replace(/^/gm, "│ ");
}

function kindOf(field: FormField): string | undefined {
  if (field.type === "array") return "several, with commas";
  if (field.type === "string") return field.format && FORMATS[field.format];
  return { boolean: "y or n", integer: "a whole number", number: "a number" }[field.type];
}

/** Values come first, since they may be numbers themselves. Such choices are shown without numbers. */
function hasNumbers(choices: Choice[]): boolean {
  return choices.some(({ value, label }) => /^\d+$/.test(value) || /^\d+$/.test(label));
}

function readChoice(word: string, choices: Choice[] | undefined): string {
  if (!choices) return word;
  const choice =
    choices.find(({ label }) => label === word) ??
    choices.find(({ label }) => label.toLowerCase() === word.toLowerCase()) ??
    choices.find(({ value }) => value === word) ??
    (hasNumbers(choices) ? undefined : choices[Number(word) - 1]);
  if (!choice) throw new Refusal(400, "invalid_request", `${word} is not one of the choices`);
  return choice.value;
}

/** What is not of the field's type stays text, for the check to refuse. */
function readValue(field: FormField, line: string): unknown {
  const choices = choicesOf(field);
  if (field.type === "string") return readChoice(line, choices);
  if (field.type === "array")
    return line === "-"
      ? []
      : [
          ...new Set(
            line
              .split(",")
              .filter((word) => word.trim())
              .map((word) => readChoice(word.trim(), choices)),
          ),
        ];
  if (field.type === "boolean")
    return /^(y|yes|true|n|no|false)$/i.test(line) ? /^[yt]/i.test(line) : line;
  if (isRounded(Number(line))) throw invalid(line, ROUNDED);
  return Number.isFinite(Number(line)) ? Number(line) : line;
}

function labelOf(title: string, field: FormField, isRequired: boolean): string {
  const choices = choicesOf(field);
  const shown = [field.default ?? []].flat().map((value) => {
    if (typeof value === "boolean") return value ? "y" : "n";
    return choices?.find((choice) => choice.value === value)?.label ?? value;
  });
  const notes = [
    kindOf(field),
    limitsOf(field),
    field.type === "array" && "- for none",
    field.default === undefined && (isRequired ? "required" : "optional"),
  ].filter(Boolean);
  const parts = [
    title,
    notes.length > 0 && `(${notes.join("; ")})`,
    shown.length > 0 && `[${preview(shown.join(", "))}]`,
  ];
  return `${parts.filter(Boolean).join(" ")}: `;
}

/** Asks until the answer fits. A blank one takes the default, or leaves the field out. */
async function askField(
  dialogue: Dialogue,
  name: string,
  field: FormField,
  required: string[] = [],
): Promise<JsonObject> {
  const title = preview(field.title || name);
  const choices = choicesOf(field) ?? [];
  const isNumbered = !hasNumbers(choices);
  if (field.description) dialogue.tell(quoted(field.description));
  for (const [at, { label }] of choices.entries())
    dialogue.tell(`  ${isNumbered ? `${at + 1}.` : "•"} ${preview(label)}`);
  const schema: Form = { type: "object", properties: { [name]: field }, required };
  for (;;) {
    const line = (await dialogue.ask(labelOf(title, field, required.includes(name)))).trim();
    try {
      const content = line ? { [name]: readValue(field, line) } : {};
      return checkAnswer({ schema }, { action: "accept", content }).content ?? {};
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      dialogue.tell(
        `✗ ${preview(
          error.message.replace(`content.${name}`, () => title),
          500,
        )}`,
        "red",
      );
    }
  }
}

export async function askFields(
  dialogue: Dialogue,
  { properties, required }: Form,
): Promise<JsonObject> {
  const entries: [string, unknown][] = [];
  for (const [name, field] of Object.entries(properties))
    entries.push(...Object.entries(await askField(dialogue, name, field, required)));
  return Object.fromEntries(entries);
}

/** It has no default, so that a stray Enter agrees to nothing. */
async function askAction(dialogue: Dialogue): Promise<QuestionAnswer["action"]> {
  for (;;) {
    const word = (await dialogue.ask("Accept, decline or cancel? (a/d/c): ")).trim().toLowerCase();
    const action = ACTIONS.find((each) => word && each.startsWith(word));
    if (action) return action;
  }
}

export async function askQuestion(
  dialogue: Dialogue,
  { server, name, message = "", schema, url }: PendingAction,
): Promise<QuestionAnswer> {
  dialogue.tell(`? The server ${server} asks, during ${name}:`);
  dialogue.tell(quoted(message));
  if (url) {
    const { host, href } = new URL(url);
    dialogue.tell(
      `It wants you to open a page on ${host}. Accept once you are done there.\n  ${href}`,
    );
  }
  if (schema && Object.keys(schema.properties).length > 0) {
    const titles = Object.entries(schema.properties).map(([key, { title }]) => title || key);
    dialogue.tell(`Accept to fill in: ${preview(titles.join(", "), 500)}`);
  }
  const action = await askAction(dialogue);
  return {
    action,
    content: action === "accept" && schema ? await askFields(dialogue, schema) : undefined,
  };
}
