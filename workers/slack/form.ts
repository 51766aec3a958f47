// A server's form as the inputs of a Slack modal, and what was typed into them as its answer.
// Inputs and options go by their positions, since Slack limits the length of ids and values.

import type { InputBlock, ModalView, PlainTextElement, PlainTextOption } from "@slack/types";
import { checkAnswer } from "../../lib/mcp/questions.ts";
import { Refusal } from "../../lib/runtime/refusal.ts";
import type { JsonObject } from "../../schema/common.ts";
import { choicesOf, isRounded, ROUNDED } from "../../schema/question-words.ts";
import type { Form, FormField } from "../../schema/questions.ts";
import type { SlackInputState } from "../../schema/slack-payloads.ts";
import { type SlackApi, SlackError } from "./client.ts";

// Slack's limits, in characters where they are lengths.
export const MAX_TEXT = 3000;
const MAX_LABEL = 2000;
const MAX_OPTION = 75;
const MAX_OPTIONS = 100;

/** A text that may be longer than this gets a box of several lines. */
const ONE_LINE = 200;
const ACTION_ID = "value";
const PICKERS = {
  email: "email_text_input",
  uri: "url_text_input",
  date: "datepicker",
  "date-time": "datetimepicker",
} as const;

interface Choice {
  value: string | boolean;
  label: string;
}

/** Slack reads no markup, mention or link in this. A text that is too long is cut. */
export function plainText(text: string, max = MAX_TEXT): PlainTextElement {
  const fitted = text.length > max ? `${text.slice(0, max - 1).toWellFormed()}…` : text;
  return { type: "plain_text", text: fitted, emoji: false };
}

/** Undefined for a field that is typed in. */
function optionsOf(field: FormField): Choice[] | undefined {
  if (field.type === "boolean")
    return [true, false].map((value) => ({ value, label: value ? "Yes" : "No" }));
  return choicesOf(field)?.map(({ value, label }) => ({ value, label: label.trim() || "(blank)" }));
}

/** In the words of the chat's own check, which has the last say. */
function problemWith(field: FormField, value: unknown): string | undefined {
  const schema: Form = { type: "object", properties: { field }, required: ["field"] };
  const content = value === undefined ? {} : { field: value };
  try {
    checkAnswer({ schema }, { action: "accept", content });
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `${error.message.replace("content.field", "This")}.`;
  }
}

/** Null where Slack could not show every choice, each with a label of its own. */
function menuFor(
  field: FormField,
  choices: Choice[],
  initial: unknown,
): InputBlock["element"] | null {
  const options = choices.map(
    ({ label }, index): PlainTextOption => ({
      text: plainText(label, MAX_OPTION),
      value: String(index),
    }),
  );
  const isDistinct =
    new Set(options.map(({ text }) => text.text)).size ===
    new Set(choices.map(({ label }) => label)).size;
  if (options.length === 0 || options.length > MAX_OPTIONS || !isDistinct) return null;
  const chosen = options.filter((_, index) => [initial].flat().includes(choices[index]?.value));
  if (field.type === "array")
    return { type: "multi_static_select", options, initial_options: chosen[0] && chosen };
  const type = field.type === "boolean" ? "radio_buttons" : "static_select";
  return { type, options, initial_option: chosen[0] };
}

/** Null where Slack has no input for it. */
function elementFor(field: FormField): InputBlock["element"] | null {
  // Slack refuses a whole view for one initial value that its input would not take.
  const initial = problemWith(field, field.default) ? undefined : field.default;
  const choices = optionsOf(field);
  if (choices) return menuFor(field, choices, initial);
  const text = [initial ?? []].flat().join("\n") || undefined;
  if (text && text.length > MAX_TEXT) return null;
  if (field.type === "array")
    return { type: "plain_text_input", multiline: true, initial_value: text };
  if (field.type !== "string") {
    const is_decimal_allowed = field.type === "number";
    return { type: "number_input", is_decimal_allowed, initial_value: text };
  }

  if ((field.minLength ?? 0) > MAX_TEXT) return null;
  const type = field.format && PICKERS[field.format];
  if (type === "datepicker") return { type, initial_date: text };
  if (type === "datetimepicker") {
    const seconds = Math.floor(Date.parse(text ?? "") / 1000);
    // Slack takes only a time of ten digits.
    return { type, initial_date_time: /^\d{10}$/.test(String(seconds)) ? seconds : undefined };
  }
  if (type) return { type, initial_value: text };
  const multiline = (field.maxLength ?? 0) > ONE_LINE || text?.includes("\n");
  return { type: "plain_text_input", multiline, initial_value: text };
}

/** What an input that was left empty stands for, where the field's type has such a value. */
function emptyValueOf(field: FormField): "" | [] | undefined {
  if (field.type === "array") return [];
  return field.type === "string" && !field.format && !optionsOf(field) ? "" : undefined;
}

function fieldsOf(
  form?: Form,
): { id: string; name: string; field: FormField; required: boolean }[] {
  return Object.entries(form?.properties ?? {}).map(([name, field], index) => ({
    id: `field_${index}`,
    name,
    field,
    required: form?.required?.includes(name) ?? false,
  }));
}

/** Null where a field does not fit in Slack. */
export function inputsFor(form?: Form): InputBlock[] | null {
  const inputs: InputBlock[] = [];
  for (const { id, name, field, required } of fieldsOf(form)) {
    const element = elementFor(field);
    if (!element) return null;
    const isList = field.type === "array" && element.type === "plain_text_input";
    const hint = [field.description, isList && "One on each line."]
      .filter(Boolean)
      .join(" ")
      .trim();
    // A default that someone has cleared would otherwise be sent all the same.
    const mayBeLeftOut = !required && field.default === undefined;
    const empty = emptyValueOf(field);
    const mayBeEmpty = empty !== undefined && !problemWith(field, empty);
    inputs.push({
      type: "input",
      block_id: id,
      label: plainText(field.title?.trim() || name.trim() || "(blank)", MAX_LABEL),
      hint: hint ? plainText(hint, MAX_LABEL) : undefined,
      optional: mayBeLeftOut || (mayBeEmpty && (!required || field.type === "array")),
      element: { ...element, action_id: ACTION_ID },
    });
  }
  return inputs;
}

/**
 * Undefined for an input that was left empty. An option or a time that does not exist becomes null,
 * for the check to refuse.
 */
function valueIn(field: FormField, state: SlackInputState): unknown {
  const {
    value: text,
    selected_option,
    selected_options,
    selected_date,
    selected_date_time,
  } = state;
  const choices = optionsOf(field);
  const picked = (selected_options ?? (selected_option ? [selected_option] : [])).map(
    ({ value }) => choices?.[Number(value)]?.value ?? null,
  );
  if (field.type === "array") {
    const items = choices ? picked : (text ?? "").split(/\r?\n/).filter((line) => line.trim());
    return items.length > 0 ? items : undefined;
  }
  if (choices) return picked[0];
  if (typeof selected_date_time === "number") return new Date(selected_date_time * 1000).toJSON();
  if (!text) return selected_date ?? undefined;
  // Text that is no number stays text, for the check to refuse.
  return field.type !== "string" && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Takes a submitted view's `state.values`. `errors` are by input, as Slack shows them. */
export function readInputs(
  form: Form | undefined,
  values: Record<string, Record<string, SlackInputState>>,
): { content: JsonObject; errors: Record<string, string> } {
  const content: [string, unknown][] = [];
  const errors: Record<string, string> = {};
  for (const { id, name, field, required } of fieldsOf(form)) {
    const given = valueIn(field, values[id]?.[ACTION_ID] ?? {});
    if (given === undefined && !required && field.default === undefined) continue;
    const value = given === undefined ? emptyValueOf(field) : given;
    const problem = isRounded(value)
      ? `This number ${ROUNDED}.`
      : problemWith({ ...field, default: undefined }, value);
    if (problem) errors[id] = plainText(problem, ONE_LINE).text;
    else content.push([name, value]);
  }
  return { content: Object.fromEntries(content), errors };
}

/** Tries once, since a trigger lasts three seconds. `advice` is what its person is told if that fails. */
export async function openModal(
  api: SlackApi,
  request: { trigger_id: string; view: ModalView },
  advice: (error: SlackError) => string,
): Promise<void> {
  await api.call("views.open", request).catch((error: unknown) => {
    if (!(error instanceof SlackError)) throw error;
    // A try before a restart has opened it.
    if (error.code === "exchanged_trigger_id") return;
    throw new Refusal(409, "form_not_opened", advice(error));
  });
}
