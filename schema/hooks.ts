import * as z from "zod";
import { ChatOptions } from "./chat-requests.ts";
import { ChatStatus, PendingAction } from "./chats.ts";
import { NextCursor, PageQuery, Slug, Time, textUpTo } from "./common.ts";
import { TurnFiles } from "./files.ts";
import { Output } from "./output.ts";
import { Pause } from "./pause.ts";
import { TurnError } from "./runs.ts";

export const MAX_HOOK_BODY_BYTES = 2 * 1024 * 1024;
/** What one turn is given of a hook's events. More would crowd the chat out of a model's window. */
export const MAX_HOOK_PROMPT_BYTES = 256 * 1024;
const MAX_TEMPLATE_BYTES = 64 * 1024;
/** The log keeps this many deliveries for each hook, besides those that still wait. */
export const MAX_LOGGED_DELIVERIES = 1000;

export const VERIFY_KINDS = [
  "github",
  "standard",
  "sentry",
  "linear",
  "bearer",
  "stripe",
  "gitlab",
] as const;

/** An HMAC-SHA256 of the raw body. */
const Hmac = z.strictObject({
  header: z.string().regex(/^[\w-]{1,128}$/, "must be the name of a header"),
  prefix: z.string().max(64).default(""),
  encoding: z.enum(["hex", "base64"]).default("hex"),
});
export type Hmac = z.infer<typeof Hmac>;

export const Verify = z.union(
  [z.enum(VERIFY_KINDS), Hmac],
  `must be one of ${VERIFY_KINDS.join(", ")}, or { header, prefix, encoding: "hex" or "base64" }`,
);
export type Verify = z.infer<typeof Verify>;

const Scalar = z.union([z.string().max(256), z.number(), z.boolean(), z.null()]);
const Values = z.union([Scalar, z.array(Scalar).min(1).max(100)]);

const Condition = z.union(
  [Values, z.strictObject({ not: Values }), z.strictObject({ exists: z.boolean() })],
  "must be a value, a list of values, { not: VALUES } or { exists: true or false }",
);
export type Condition = z.infer<typeof Condition>;

/** Conditions by path, all of which an event must meet. */
const When = z
  .record(z.string(), Condition, 'must be an object such as { "action": "opened" }')
  .refine((when) => Object.keys(when).length <= 32, "has more than the limit of 32 conditions");

/** How a hook takes its events, as opposed to what its chats are like. */
export const HookRules = z.strictObject({
  verify: Verify,
  prompt: textUpTo(MAX_TEMPLATE_BYTES).regex(/\S/, "must not be blank"),
  chat_key: z.string().trim().min(1).max(500).nullable(),
  when: When.nullable(),
  paused: z.boolean(),
  /** False leaves each server's own `approval` as it is. */
  approve_writes: z.boolean(),
  turns_per_minute: z.int().min(1).max(1000),
  /** How many events may wait. One more is refused. */
  max_backlog: z.int().min(1).max(10_000),
});
export type HookRules = z.infer<typeof HookRules>;

export const DEFAULT_HOOK_RULES: Omit<HookRules, "verify" | "prompt"> = {
  chat_key: null,
  when: null,
  paused: false,
  approve_writes: true,
  turns_per_minute: 30,
  max_backlog: 1000,
};

const Secret = z.string().trim().min(1).max(1024);

export const CreateHook = z.strictObject({
  slug: Slug,
  secret: Secret,
  ...HookRules.partial().required({ verify: true, prompt: true }).shape,
  ...ChatOptions.shape,
});
export type CreateHook = z.infer<typeof CreateHook>;

type Clearable<Shape extends z.ZodRawShape> = { [Name in keyof Shape]: z.ZodNullable<Shape[Name]> };

function clearable<Shape extends z.ZodRawShape>(shape: Shape): Clearable<Shape> {
  const entries = Object.entries(shape).map(([name, type]) => [name, z.nullable(type)]);
  return Object.fromEntries(entries) as Clearable<Shape>;
}

/** Null removes a chat option. */
export const UpdateHook = z
  .strictObject({ secret: Secret, ...HookRules.shape, ...clearable(ChatOptions.shape) })
  .partial();
export type UpdateHook = z.infer<typeof UpdateHook>;

export const DeliveryOutcome = z.enum([
  "started",
  "waiting",
  "duplicate",
  "filtered",
  "ping",
  "invalid",
  "backlog_full",
  "dropped",
]);
export type DeliveryOutcome = z.infer<typeof DeliveryOutcome>;

const RejectionReason = z.enum(["wrong_signature", "no_signature", "stale", "oversized"]);
export type RejectionReason = z.infer<typeof RejectionReason>;

/** Requests that did not prove who sent them. They are counted, and nothing of them is kept. */
const Rejections = z.object({
  forged: z.number(),
  stale: z.number(),
  oversized: z.number(),
  last_at: Time.nullable(),
  last_reason: RejectionReason.nullable(),
});
export type Rejection = Exclude<keyof z.infer<typeof Rejections>, "last_at" | "last_reason">;

/** URLs are shown without their query and user info, and inline servers without their headers. */
export const Hook = z.object({
  slug: z.string(),
  /** Where the sender posts its events. */
  url: z.string(),
  ...HookRules.shape,
  ...ChatOptions.shape,
  callback_secret: z.string(),
  /** Set where no key opens its secrets. `callback_url` and `deliver` are then not shown. */
  unreadable: z.literal(true).optional(),
  /** How many events wait for their turn now. */
  backlog: z.number(),
  rejected: Rejections,
  /** The last request with a good signature. */
  last_delivery: z.object({ at: Time, outcome: DeliveryOutcome }).nullable(),
  created_at: Time,
  updated_at: Time,
});
export type Hook = z.infer<typeof Hook>;

export const HookPage = z.object({ hooks: z.array(Hook), next_cursor: NextCursor });
export type HookPage = z.infer<typeof HookPage>;

/** One request with a good signature, and what became of it. */
export const HookDelivery = z.object({
  id: z.string(),
  received_at: Time,
  /** The sender's own id for the delivery, and its name for the kind of event. */
  sender_id: z.string().nullable(),
  event: z.string().nullable(),
  outcome: DeliveryOutcome,
  /** The reason for the outcome, as a sentence. */
  detail: z.string().nullable(),
  chat_id: z.string().nullable(),
});
export type HookDelivery = z.infer<typeof HookDelivery>;

export const DeliveryQuery = PageQuery.extend({ outcome: DeliveryOutcome.optional() });
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;

export const DeliveryPage = z.object({
  deliveries: z.array(HookDelivery),
  next_cursor: NextCursor,
});
export type DeliveryPage = z.infer<typeof DeliveryPage>;

/** What the sender of an event is answered. */
export const HookReceipt = z.object({
  chat_id: z.string().nullable(),
  delivery_id: z.string(),
  outcome: z.enum(["accepted", "duplicate", "filtered", "ping"]),
  /** Set while the event must wait for an admin's pause. Its reason is not for the sender. */
  pause: Pause.pick({ since: true }).optional(),
});
export type HookReceipt = z.infer<typeof HookReceipt>;

export const DryRunRequest = z.strictObject({
  payload: z.unknown().refine((payload) => payload !== undefined, "is required"),
  headers: z.record(z.string(), z.string()).default({}),
});

export const ConditionResult = z.object({
  path: z.string(),
  expected: Condition,
  /** The start of what the event has there, as JSON; null where it has nothing. */
  found: z.string().nullable(),
  matches: z.boolean(),
});
export type ConditionResult = z.infer<typeof ConditionResult>;

export const DryRun = z.object({
  outcome: z.enum(["accepted", "filtered", "ping", "invalid"]),
  detail: z.string().nullable(),
  conditions: z.array(ConditionResult),
  prompt: z.string(),
  title: z.string().nullable(),
  /** Null where the event gets a chat of its own. */
  chat_key: z.string().nullable(),
  /** The paths that the templates read and the event lacks. */
  missing: z.array(z.string()),
});
export type DryRun = z.infer<typeof DryRun>;

/** The body of a request to a chat's `callback_url`. */
export const Callback = z.object({
  type: z.string(),
  chat_id: z.string(),
  run_id: z.string(),
  outcome: z.enum(["completed", "error", "interrupted", "requires_action"]),
  status: ChatStatus,
  actor: z.string(),
  labels: z.record(z.string(), z.string()),
  reply: z.string().nullable(),
  output: Output,
  ...TurnFiles.shape,
  error: TurnError.nullable(),
  pending_actions: z.array(PendingAction),
  unavailable_servers: z.array(z.string()),
  needs_auth: z.array(z.string()).optional(),
});
export type Callback = z.infer<typeof Callback>;
