// What admins set and read: /api/slack/status, /manifest, /access, /channels and /channels/:id.

import * as z from "zod";
import { Mode } from "./chats.ts";
import { JsonObject, NextCursor, Slug, Time, textUpTo } from "./common.ts";
import { MAX_TEXT_BYTES } from "./limits.ts";

export const SLACK_CHANNEL_NAME = /^#?[^\s#@<>,.A-Z]{1,80}$/;

export const SlackChannelId = z
  .string()
  .regex(/^[CGD][A-Z0-9]{2,31}$/, "must be a Slack channel's id, such as C0123ABCD");

export const SlackChannelPath = z.object({ id: SlackChannelId });

/** Each entry is a user's id (`U0123ABCD`), an actor (`slack:TEAM:USER`), `group:NAME`, or a glob of one. */
const SlackUsers = z
  .array(
    z
      .string()
      .regex(
        /^((slack:)?[A-Z0-9*?:]{1,80}|group:[\w*?-]{1,64})$/,
        "must be a Slack user's id, such as U0123ABCD, an actor, such as slack:T0123ABCD:*, or group:NAME",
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
  /** The assistant of direct messages, and of the channels that name none. */
  assistant: Slug.nullable().default(null),
});
export type SlackAccess = z.infer<typeof SlackAccess>;

/** Null leaves a setting to the deployment. */
export const SlackChannelSettings = z.strictObject({
  assistant: Slug.nullable().default(null),
  model: z.string().max(200).nullable().default(null),
  system_prompt: textUpTo(MAX_TEXT_BYTES).nullable().default(null),
  servers: z.array(Slug).max(500).nullable().default(null),
  mode: Mode.default("normal"),
  /** Narrows who may use the bot in this channel. */
  users: SlackUsers.nullable().default(null),
  /** Globs of the members, such as `key:ada`, who may `deliver` a chat to this channel. */
  deliverers: z.array(z.string().min(1).max(200)).max(1000).default([]),
});
export type SlackChannelSettings = z.infer<typeof SlackChannelSettings>;

/** For a PATCH: any of these settings, and no default for one that is left out. */
function changesTo<Settings extends z.ZodObject<Record<string, z.ZodDefault>, z.core.$strict>>(
  settings: Settings,
): z.ZodType<Partial<z.infer<Settings>>> {
  const fields = Object.entries(settings.shape).map(([name, field]) => [
    name,
    z.optional(field.unwrap()),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as z.ZodType as z.ZodType<
    Partial<z.infer<Settings>>
  >;
}

export const UpdateSlackAccess = changesTo(SlackAccess);
export const UpdateSlackChannel = changesTo(SlackChannelSettings);
export const CreateSlackChannel = SlackChannelSettings.extend({ id: SlackChannelId });

export const SlackChannel = SlackChannelSettings.extend({ id: z.string() });
export type SlackChannel = z.infer<typeof SlackChannel>;

export const SlackChannelPage = z.object({
  channels: z.array(SlackChannel),
  next_cursor: NextCursor,
});
export type SlackChannelPage = z.infer<typeof SlackChannelPage>;

export const SlackRefusalReason = z.enum(["no_secret", "bad_signature", "stale_request"]);
export type SlackRefusalReason = z.infer<typeof SlackRefusalReason>;

/** What has really happened under the present secrets. A time can be up to a minute early. */
export const SlackTraffic = z.object({
  /** Whether Slack's requests get in. A stranger's forged ones do not outweigh Slack's own. */
  events: z.enum(["none", "accepted", "refused"]),
  url_checked_at: Time.nullable(),
  last_event_at: Time.nullable(),
  /** The last signed request that was refused, whoever sent it. */
  last_refusal: z.object({ at: Time, reason: SlackRefusalReason, message: z.string() }).nullable(),
  last_reply_at: Time.nullable(),
  /** The channels whose last reply failed, newest first. */
  failed_replies: z.array(z.object({ channel: z.string(), at: Time, message: z.string() })),
});
export type SlackTraffic = z.infer<typeof SlackTraffic>;

export const SlackTokenCheck = z.object({
  /** `unreachable` says nothing about the token: Slack was down or busy. */
  outcome: z.enum(["accepted", "lacks_scopes", "refused", "unreachable"]),
  message: z.string().nullable(),
  /** When Slack last took this token. */
  accepted_at: Time.nullable(),
});
export type SlackTokenCheck = z.infer<typeof SlackTokenCheck>;

/** The fields with defaults are those that `dunlin doctor` does not get from version 0.1.0. */
export const SlackStatus = z.object({
  /** Whether each secret is set. */
  bot_token: z.boolean(),
  signing_secret: z.boolean(),
  /** Whom Slack takes the token for; null if it could not say. */
  bot: z
    .object({ team: z.string(), team_id: z.string(), user: z.string(), user_id: z.string() })
    .nullable(),
  /** Null while there is no token. */
  token_check: SlackTokenCheck.nullable().default(null),
  /** Null while the database cannot say. */
  traffic: SlackTraffic.nullable().default(null),
  /** Where the manifest has Slack send events, and whether that is on the public internet. */
  request_url: z.string().default(""),
  is_public: z.boolean().default(true),
  /** What to fix, a sentence each. Empty when all is well. */
  problems: z.array(z.string()),
  /** Opens Slack's "create an app" page with the manifest filled in. */
  create_app_url: z.string(),
  /** The same for an app without the Agents feature, which guests cannot use. */
  create_app_url_for_guests: z.string(),
});
export type SlackStatus = z.infer<typeof SlackStatus>;

export const SlackManifestQuery = z.strictObject({
  name: z.string().trim().min(1).max(35).default("Dunlin"),
  /** Whether the app has Slack's Agents feature. By default it does, unless guests are allowed. */
  agent: z.enum(["true", "false"]).optional(),
});

/** In Slack's own format, ready to paste. */
export const SlackManifest = JsonObject;
