// Reads what a server asks, in any revision's words, and checks what a person answers.

import * as z from "zod";
import { byteLength, isJsonObject, type JsonObject } from "../../schema/common.ts";
import { formatBytes } from "../../schema/limits.ts";
import {
  type Answers,
  MAX_QUESTION_BYTES,
  MAX_QUESTIONS_PER_CALL,
  Question,
  type QuestionAnswer,
  type Suspension,
} from "../../schema/questions.ts";
import { invalid } from "../runtime/refusal.ts";
import { type Schema, validate } from "../tools/validator.ts";
import { DeclinedError } from "./errors.ts";

export interface Root {
  uri: string;
  name: string;
}

function declined(what: string): DeclinedError {
  return new DeclinedError(`The server asked ${what}`);
}

/** Takes the parameters of `elicitation/create`. */
export function readQuestion(params: unknown): Question {
  const { message, mode, url = "", requestedSchema = {} } = isJsonObject(params) ? params : {};
  const given = mode === "url" ? { message, url } : { message, schema: requestedSchema };
  const { data, error } = Question.safeParse(given);
  if (!data) throw declined(`a question that is not valid: ${z.prettifyError(error)}`);
  if (byteLength(JSON.stringify(data)) > MAX_QUESTION_BYTES)
    throw declined(`a question that is larger than ${formatBytes(MAX_QUESTION_BYTES)}`);
  return data;
}

/** Sorts 2026-07-28's `inputRequests` into those for a person, and those that are answered at once. */
export function readInputRequests(
  requests: unknown,
  roots: Root[] | undefined,
): { questions: Suspension["questions"]; answers: Answers } {
  const entries = Object.entries(isJsonObject(requests) ? requests : {});
  if (entries.length > MAX_QUESTIONS_PER_CALL)
    throw declined(`more than ${MAX_QUESTIONS_PER_CALL} questions`);
  const questions: Suspension["questions"] = [];
  const answers: [string, JsonObject][] = [];
  for (const [key, request] of entries) {
    const { method, params } = isJsonObject(request) ? request : {};
    if (method === "elicitation/create") questions.push({ ...readQuestion(params), key });
    else if (method === "roots/list") answers.push([key, { roots: roots ?? [] }]);
    else throw declined(`for ${String(method).slice(0, 100)}, which Dunlin does not offer`);
  }
  return { questions, answers: Object.fromEntries(answers) };
}

/** What the server gets: a form's content with its defaults filled in. It refuses what does not fit. */
export function checkAnswer(
  { schema }: Pick<Question, "schema">,
  { action, content }: QuestionAnswer,
): QuestionAnswer {
  if (action !== "accept" || !schema) return { action };
  const stray = Object.keys(content ?? {}).find((name) => !Object.hasOwn(schema.properties, name));
  if (stray !== undefined) throw invalid(`content.${stray}`, "is no field of this form");

  const defaults = Object.entries(schema.properties).flatMap(([name, field]) =>
    field.default === undefined ? [] : [[name, field.default] as const],
  );
  const filled: JsonObject = { ...Object.fromEntries(defaults), ...content };
  for (const [name, field] of Object.entries(schema.properties)) {
    if (Object.hasOwn(filled, name)) {
      const rules =
        field.type === "array" ? { ...field, items: { type: "string", ...field.items } } : field;
      const problem = validate(filled[name], rules as Schema, "2020-12").errors[0];
      if (problem)
        throw invalid(
          `content.${name}`,
          `does not fit the form. ${problem.error.replace(/\.$/, "")}`,
        );
    } else if (schema.required?.includes(name)) throw invalid(`content.${name}`, "is required");
  }
  return { action, content: filled };
}
