import * as z from "zod";
import { JsonObject, Slug, textUpTo } from "./common.ts";
import { MAX_TEXT_BYTES } from "./limits.ts";

// What admins set and read: /api/slack/status, /manifest, /access, /channels and /channels/:id.

export const SlackChannelId = z
  .string()
  .regex(/^[CGD][A-Z0-9]{2,31}$/, "must be a Slack channel's id, such as C0123ABCD");

export const SlackChannelPath = z.object({ id: SlackChannelId });

/** Each entry is a user's id (`U0123ABCD`), an actor (`slack:TEAM:USER`) or a glob of either. */
const SlackUsers = z
  .array(
    z
      .string()
      .regex(
        /^(slack:)?[A-Z0-9*?:]{1,80}$/,
        "must be a Slack user's id, such as U0123ABCD, or an actor, such as slack:T0123ABCD:*",
      ),
  )
  .max(1000);

export const SlackAccess = z.strictObject({
  /** Who may use the bot. Null means everyone whom the switches below let in. */
  users: SlackUsers.nullable().default(null),
  /** Who counts as an admin. Null means the Slack workspace's own admins and owners. */
  admins: SlackUsers.nullable().default(null),
  allow_guests: z.boolean().default(false),
  /** People from other organisations, as in Slack Connect channels. */
  allow_external: z.boolean().default(false),
  /** Other bots, and then only where they mention this one. */
  allow_bots: z.boolean().default(false),
});
export type SlackAccess = z.infer<typeof SlackAccess>;

/** Null leaves a setting to the deployment. */
export const SlackChannelSettings = z.strictObject({
  model: z.string().max(200).nullable().default(null),
  system_prompt: textUpTo(MAX_TEXT_BYTES).nullable().default(null),
  servers: z.array(Slug).max(500).nullable().default(null),
  /** Narrows who may use the bot in this channel. */
  users: SlackUsers.nullable().default(null),
  /** Globs of the members, such as `key:ada`, who may `deliver` a chat to this channel. */
  deliverers: z.array(z.string().min(1).max(200)).max(1000).default([]),
});
export type SlackChannelSettings = z.infer<typeof SlackChannelSettings>;

export const SlackChannel = SlackChannelSettings.extend({ id: z.string() });
export type SlackChannel = z.infer<typeof SlackChannel>;

export const SlackChannelPage = z.object({
  channels: z.array(SlackChannel),
  next_cursor: z.string().nullable(),
});
export type SlackChannelPage = z.infer<typeof SlackChannelPage>;

export const SlackStatus = z.object({
  /** Whether each secret is set. */
  bot_token: z.boolean(),
  signing_secret: z.boolean(),
  /** Whom Slack takes the token for; null if it could not say. */
  bot: z
    .object({ team: z.string(), team_id: z.string(), user: z.string(), user_id: z.string() })
    .nullable(),
  /** What to fix, a sentence each. Empty when all is well. */
  problems: z.array(z.string()),
  /** Opens Slack's "create an app" page with the manifest filled in. */
  create_app_url: z.string(),
});
export type SlackStatus = z.infer<typeof SlackStatus>;

export const SlackManifestQuery = z.strictObject({
  name: z.string().trim().min(1).max(35).default("Dunlin"),
});

/** In Slack's own format, ready to paste. */
export const SlackManifest = JsonObject;

// What Slack sends. Only the fields that are used are kept.

const Timestamp = z.string().regex(/^\d{1,12}\.\d{1,9}$/);
const Id = z.string().regex(/^\w{1,64}$/);

export const SlackFile = z.object({
  id: z.string().optional(),
  name: z.string().nullish(),
  mimetype: z.string().optional(),
  size: z.number().optional(),
  url_private: z.string().optional(),
  /** `check_file_info` where the rest must be asked for, as in Slack Connect channels. */
  file_access: z.string().optional(),
});
export type SlackFile = z.infer<typeof SlackFile>;

export const SlackMessage = z.object({
  ts: Timestamp,
  thread_ts: Timestamp.optional(),
  subtype: z.string().nullish(),
  user: Id.optional(),
  bot_id: Id.nullish(),
  username: z.string().optional(),
  text: z.string().default(""),
  blocks: z.array(JsonObject).optional(),
  attachments: z.array(JsonObject).optional(),
  files: z.array(SlackFile).optional(),
  metadata: z.object({ event_type: z.string(), event_payload: JsonObject.optional() }).optional(),
});
export type SlackMessage = z.infer<typeof SlackMessage>;

export const SlackEvent = z.discriminatedUnion("type", [
  SlackMessage.extend({
    type: z.enum(["message", "app_mention"]),
    channel: Id,
    channel_type: z.string().optional(),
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

export const SlackButtonPress = z.object({
  type: z.literal("block_actions"),
  user: z.object({ id: Id }),
  channel: z.object({ id: Id }),
  message: z.object({ thread_ts: Timestamp }),
  actions: z.tuple([
    z.object({
      action_id: z.enum(["once", "always", "deny"]),
      value: z.string().max(200),
      action_ts: z.string().max(40),
    }),
  ]),
});

export const SlackUser = z.object({
  id: z.string(),
  team_id: z.string().optional(),
  name: z.string().optional(),
  real_name: z.string().optional(),
  tz: z.string().nullish(),
  profile: z
    .object({
      real_name: z.string().optional(),
      display_name: z.string().optional(),
      title: z.string().optional(),
    })
    .optional(),
  enterprise_user: z.object({ enterprise_id: z.string().optional() }).optional(),
  is_admin: z.boolean().optional(),
  is_owner: z.boolean().optional(),
  is_bot: z.boolean().optional(),
  is_restricted: z.boolean().optional(),
  is_ultra_restricted: z.boolean().optional(),
  is_stranger: z.boolean().optional(),
});
export type SlackUser = z.infer<typeof SlackUser>;
