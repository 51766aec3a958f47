// What Slack sends. Only the fields that are used are kept.

import * as z from "zod";
import { JsonObject } from "./common.ts";
import { Rating } from "./feedback.ts";

const Timestamp = z.string().regex(/^\d{1,12}\.\d{1,9}$/);
const Id = z.string().regex(/^\w{1,64}$/);

/** Slack leaves a field out, or sends null, as it pleases. Neither may cost a whole message. */
function ifAny<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

export const SlackFile = z.object({
  id: ifAny(z.string()),
  name: ifAny(z.string()),
  mimetype: ifAny(z.string()),
  size: ifAny(z.number()),
  url_private: ifAny(z.string()),
  /** `check_file_info` where the rest must be asked for, as in Slack Connect channels. */
  file_access: ifAny(z.string()),
});
export type SlackFile = z.infer<typeof SlackFile>;

export const SlackMessage = z.object({
  ts: Timestamp,
  thread_ts: Timestamp.optional(),
  subtype: ifAny(z.string()),
  user: ifAny(Id),
  bot_id: ifAny(Id),
  username: ifAny(z.string()),
  text: z.string().catch(""),
  blocks: ifAny(z.array(JsonObject)),
  attachments: ifAny(z.array(JsonObject)),
  files: ifAny(z.array(SlackFile)),
  metadata: ifAny(z.object({ event_type: z.string(), event_payload: ifAny(JsonObject) })),
});
export type SlackMessage = z.infer<typeof SlackMessage>;

const SlackEvent = z.discriminatedUnion("type", [
  SlackMessage.extend({
    type: z.enum(["message", "app_mention"]),
    channel: Id,
    channel_type: ifAny(z.string()),
  }),
  z.object({
    type: z.literal("agent_session_stopped"),
    channel: Id,
    thread_ts: Timestamp,
    event_ts: Timestamp,
    user: Id,
  }),
]);

export const SlackEnvelope = z.discriminatedUnion("type", [
  z.object({ type: z.literal("url_verification"), challenge: z.string() }),
  z.object({
    type: z.literal("event_callback"),
    team_id: Id,
    authorizations: z.array(z.object({ user_id: z.string() })).default([]),
    event: SlackEvent,
  }),
]);
export type SlackEnvelope = z.infer<typeof SlackEnvelope>;

/** A text of ours that Slack hands back, which holds JSON. */
function inJson<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.infer<Schema>> {
  return z.preprocess((text) => {
    try {
      return JSON.parse(String(text));
    } catch {
      return undefined;
    }
  }, schema);
}

/** One question of a call. A card's buttons carry it, so that none can answer the next. */
const SlackQuestionId = z.object({ call_id: z.string().max(300), question: z.int() });
export type SlackQuestionId = z.infer<typeof SlackQuestionId>;

/** A modal's `private_metadata`, since Slack does not say where a submitted one was opened. */
const SlackFormOrigin = SlackQuestionId.extend({
  channel: Id,
  thread_ts: Timestamp,
  chat_id: z.string(),
  owner: z.string(),
});
export type SlackFormOrigin = z.infer<typeof SlackFormOrigin>;

const RunId = z.string().max(100);

/** The same for the modal that takes a comment on a reply. */
const SlackFeedbackOrigin = z.object({ channel: Id, thread_ts: Timestamp, run_id: RunId });
export type SlackFeedbackOrigin = z.infer<typeof SlackFeedbackOrigin>;

const Pressed = z.object({ action_ts: z.string().max(40) });

const SlackButtonPress = z.object({
  type: z.literal("block_actions"),
  user: z.object({ id: Id }),
  channel: z.object({ id: Id }),
  message: z.object({ thread_ts: Timestamp }),
  trigger_id: z.string().max(200).catch(""),
  actions: z.tuple([
    z.discriminatedUnion("action_id", [
      Pressed.extend({ action_id: z.enum(["once", "always", "deny"]), value: z.string().max(200) }),
      Pressed.extend({
        action_id: z.enum(["open_form", "decline", "cancel"]),
        value: inJson(SlackQuestionId),
      }),
      Pressed.extend({
        action_id: z.literal("feedback"),
        value: inJson(z.object({ run_id: RunId, rating: Rating })),
      }),
    ]),
  ]),
});
export type SlackButtonPress = z.infer<typeof SlackButtonPress>;

const Selected = z.object({ value: z.string() });

/** What one input of a modal holds. Each kind of input has one of these. */
const SlackInputState = z.object({
  value: ifAny(z.string()),
  selected_option: ifAny(Selected),
  selected_options: ifAny(z.array(Selected)),
  selected_date: ifAny(z.string()),
  selected_date_time: ifAny(z.number()),
});
export type SlackInputState = z.infer<typeof SlackInputState>;

const SlackFormSubmission = z.object({
  type: z.literal("view_submission"),
  user: z.object({ id: Id }),
  view: z.object({
    id: Id,
    private_metadata: inJson(z.union([SlackFormOrigin, SlackFeedbackOrigin])),
    state: z.object({ values: z.record(z.string(), z.record(z.string(), SlackInputState)) }),
  }),
});
export type SlackFormSubmission = z.infer<typeof SlackFormSubmission>;

export const SlackInteraction = z.discriminatedUnion("type", [
  SlackButtonPress,
  SlackFormSubmission,
]);

export const SlackUser = z.object({
  id: z.string(),
  team_id: ifAny(z.string()),
  name: ifAny(z.string()),
  real_name: ifAny(z.string()),
  tz: ifAny(z.string()),
  profile: z
    .object({
      real_name: ifAny(z.string()),
      display_name: ifAny(z.string()),
      title: ifAny(z.string()),
    })
    .optional(),
  enterprise_user: z.object({ enterprise_id: ifAny(z.string()) }).optional(),
  is_admin: ifAny(z.boolean()),
  is_owner: ifAny(z.boolean()),
  is_bot: ifAny(z.boolean()),
  is_restricted: ifAny(z.boolean()),
  is_ultra_restricted: ifAny(z.boolean()),
  is_stranger: ifAny(z.boolean()),
  deleted: ifAny(z.boolean()),
});
export type SlackUser = z.infer<typeof SlackUser>;
