import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { SlackAccess, SlackChannelSettings } from "../../slack.ts";

/** Who may use the bot. It has at most one row. */
export const slackAccess = sqliteTable("slack_access", {
  id: integer().primaryKey(),
  access: text({ mode: "json" }).$type<SlackAccess>().notNull(),
});

/** The Slack channels that an admin has given settings of their own. */
export const slackChannels = sqliteTable("slack_channels", {
  id: text().primaryKey(),
  settings: text({ mode: "json" }).$type<SlackChannelSettings>().notNull(),
});

/** The last time that each kind of thing passed between Slack and Dunlin, for the status. */
export const slackActivity = sqliteTable("slack_activity", {
  subject: text().primaryKey(),
  at: integer().notNull(),
  /** Why it failed. Null where it worked. */
  problem: text(),
  /** A digest of the secret that it happened under. It says nothing about another secret. */
  secret: text().notNull(),
  /** A digest of the verification token in a request's body. */
  sender: text(),
});
