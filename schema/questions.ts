// What passes between a server and a person while a call is open: questions, answers and progress.

import * as z from "zod";
import { JsonObject } from "./common.ts";
import { DAY_MS, HOUR_MS } from "./time.ts";

/** A question is stored, streamed and drawn as a form. */
export const MAX_QUESTION_BYTES = 64 * 1024;
const MAX_QUESTION_FIELDS = 50;
/** Keeps a server from holding a chat by asking without end. */
export const MAX_QUESTIONS_PER_CALL = 20;
/** For a question that is stored, and so costs nothing while it waits. */
export const QUESTION_TIMEOUT_MS = DAY_MS;
/** For one that holds a connection open, and so keeps its chat awake. */
export const LIVE_QUESTION_TIMEOUT_MS = HOUR_MS;
/** Progress keeps a call alive for this many of its timeouts, and no longer. */
export const MAX_TIMEOUTS_PER_CALL = 10;
export const TASK_TIMEOUT_MS = DAY_MS;
/** A task outlasts a restart of its server that takes up to this many call timeouts. */
export const SILENT_TIMEOUTS_PER_TASK = 5;
export const MAX_PROGRESS_BYTES = 500;

const Described = z.object({ title: z.string().optional(), description: z.string().optional() });
const Count = z.int().min(0).optional();
const Titled = z.array(z.object({ const: z.string(), title: z.string().optional() }));
const Choices = z.object({
  enum: z.array(z.string()).optional(),
  /** The words for `enum`, as 2025-06-18 gave them. */
  enumNames: z.array(z.string()).optional(),
  oneOf: Titled.optional(),
  anyOf: Titled.optional(),
});

/** The part of JSON Schema that MCP allows in a form. Any other keyword is dropped. */
export const FormField = z.discriminatedUnion("type", [
  Described.extend({
    type: z.literal("string"),
    ...Choices.shape,
    minLength: Count,
    maxLength: Count,
    format: z.enum(["email", "uri", "date", "date-time"]).optional().catch(undefined),
    default: z.string().optional().catch(undefined),
  }),
  Described.extend({
    type: z.enum(["number", "integer"]),
    minimum: z.number().optional(),
    maximum: z.number().optional(),
    default: z.number().optional().catch(undefined),
  }),
  Described.extend({
    type: z.literal("boolean"),
    default: z.boolean().optional().catch(undefined),
  }),
  Described.extend({
    type: z.literal("array"),
    items: Choices.extend({ type: z.literal("string").optional() }),
    minItems: Count,
    maxItems: Count,
    default: z.array(z.string()).optional().catch(undefined),
  }),
]);
export type FormField = z.infer<typeof FormField>;

export const Form = z.object({
  type: z.literal("object").default("object"),
  properties: z
    .record(z.string(), FormField)
    .default({})
    .refine(
      (fields) => Object.keys(fields).length <= MAX_QUESTION_FIELDS,
      `has more than ${MAX_QUESTION_FIELDS} fields`,
    ),
  required: z.array(z.string()).optional(),
});
export type Form = z.infer<typeof Form>;

/** A form to fill in, or a page to visit. */
export const Question = z.object({
  message: z.string(),
  schema: Form.optional(),
  url: z.url({ protocol: /^https?$/ }).optional(),
});
export type Question = z.infer<typeof Question>;

export const QuestionAnswer = z.object({
  action: z.enum(["accept", "decline", "cancel"]),
  /** For an accepted form. */
  content: JsonObject.optional(),
});
export type QuestionAnswer = z.infer<typeof QuestionAnswer>;

export const Input = z.strictObject({
  call_id: z.string().max(300),
  /** With it, a repeated request cannot answer the call's next question. */
  question: z.int().optional(),
  ...QuestionAnswer.shape,
});
export type Input = z.infer<typeof Input>;

export const CallProgress = z.object({
  progress: z.number().optional(),
  total: z.number().optional(),
  message: z.string().optional(),
});
export type CallProgress = z.infer<typeof CallProgress>;

export const Answers = z.record(z.string(), JsonObject);
export type Answers = z.infer<typeof Answers>;

/** How a call goes on that no connection is kept for. `answers` are by their questions' keys. */
export const Resumption = z.discriminatedUnion("via", [
  /** 2026-07-28: the call is sent again, with the answers and the server's own state. */
  z.object({ via: z.literal("round"), state: z.string().optional(), answers: Answers }),
  /** 2025-11-25: the server refused the call until its pages have been visited. */
  z.object({ via: z.literal("visit"), answers: Answers }),
  z.object({
    via: z.literal("task"),
    id: z.string(),
    /** Those that have yet to be sent. */
    answers: Answers,
    /** A server may go on listing a question for a while after its answer. */
    answered: z.array(z.string()),
    poll_ms: z.number().optional(),
    /** The 2025 session that the task belongs to. */
    session_id: z.string().optional(),
  }),
]);
export type Resumption = z.infer<typeof Resumption>;

/** A call that has not ended, as data that can be stored. */
export const Suspension = z.object({
  resume: Resumption,
  questions: z.array(Question.extend({ key: z.string() })),
});
export type Suspension = z.infer<typeof Suspension>;
