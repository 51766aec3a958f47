// Asks Slack who the bot and its users are, and keeps the answers for a minute.

import { Recent } from "../../lib/async/recent.ts";
import { preview } from "../../lib/text/text.ts";
import { type SlackMessage, SlackUser } from "../../schema/slack-payloads.ts";
import type { SlackApi } from "./client.ts";
import { refusalOf } from "./failures.ts";

/** How long someone who has just been made a guest can still pass for a member. */
const FRESH_MS = 60_000;
const MAX_NAME_BYTES = 80;
/** `users.info` calls Slackbot a person. */
const SLACKBOT = "USLACKBOT";

/** Whom the token stands for. */
export interface Bot {
  user_id: string;
  bot_id?: string;
  team_id: string;
  enterprise_id?: string;
}

const answers = new Recent<{ value: unknown; fresh_until: number }>(5000);

async function cached<T>(api: SlackApi, what: string, ask: () => Promise<T>): Promise<T> {
  const key = `${api.token}/${what}`;
  const known = answers.get(key);
  if (known && Date.now() < known.fresh_until) return known.value as T;
  const value = await ask();
  answers.set(key, { value, fresh_until: Date.now() + FRESH_MS });
  return value;
}

export function whoAmI(api: SlackApi): Promise<Bot> {
  return cached(api, "bot", async () => {
    const { user_id = "", bot_id, team_id = "", enterprise_id } = await api.call("auth.test", {});
    return { user_id, bot_id, team_id, enterprise_id };
  });
}

/** Null for someone whom Slack does not show to this app. */
export function findUser(api: SlackApi, id: string): Promise<SlackUser | null> {
  return cached(api, `user/${id}`, async () => {
    try {
      return SlackUser.parse((await api.call("users.info", { user: id })).user);
    } catch (error) {
      if (["user_not_found", "user_not_visible"].includes(refusalOf(error) ?? "")) return null;
      throw error;
    }
  });
}

/** A `bot_id` alone does not say: a person's message has one too if they posted it through an app. */
export async function isFromBot(api: SlackApi, { user, bot_id }: SlackMessage): Promise<boolean> {
  if (!bot_id) return false;
  if (!user || user === SLACKBOT) return true;
  return (await findUser(api, user))?.is_bot !== false;
}

/** Anyone can take any name, so the id goes with it. */
export function labelOf(id: string, user: SlackUser | null): string {
  const name = user?.real_name || user?.profile?.real_name || user?.name;
  return name ? `${preview(name.replace(/[[\]()]/g, " "), MAX_NAME_BYTES)} (${id})` : id;
}
