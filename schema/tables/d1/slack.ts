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
