// Reads Slack's markup, for the model.

import type { SlackMessage } from "../../schema/slack-payloads.ts";

const MENTION = /<@(\w+)(?:\|[^<>]*)?>/g;
const SOMEONE = String.raw`<(?:@|!subteam\^)[^<>]+>`;
const OPENS_WITH_NAME = new RegExp(
  String.raw`^\s*(?:(?:hey|hi|hello|thanks|thank you|cc|fyi)\W{1,3}?)?${SOMEONE}`,
  "i",
);
const CLOSES_WITH_NAME = new RegExp(String.raw`(?:,|\bcc:?) ?${SOMEONE}\W{0,3}$`, "i");
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** What to call people, by their ids. */
export type Labels = Pick<ReadonlyMap<string, string>, "get">;

export function mentionsIn(text: string): string[] {
  return Array.from(text.matchAll(MENTION), ([, id = ""]) => id);
}

/** "@Ada can you look?" is for Ada, while "what did @Ada mean?" only speaks of her. */
export function addressesSomeone(text: string): boolean {
  return OPENS_WITH_NAME.test(text) || CLOSES_WITH_NAME.test(text);
}

export function withoutOpeningMention(text: string, id: string): string {
  return text.replace(/^\s*<@(\w+)(?:\|[^<>]*)?>[\s,:]*/, (all, who) => (who === id ? "" : all));
}

/** The other subtypes are edits, deletions, joins and the like. */
export function isNewMessage({ subtype }: SlackMessage): boolean {
  return (
    !subtype || ["file_share", "thread_broadcast", "me_message", "bot_message"].includes(subtype)
  );
}

export function unescapeText(text: string): string {
  return text.replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
}

/** Spells out mentions and links, and gives back the characters that were typed. */
export function toPlainText(markup: string, labels: Labels): string {
  const spelled = markup.replace(
    /<([@#!]?)([^<>|]+)(?:\|([^<>]*))?>/g,
    (_all, sign, target: string, label) => {
      if (sign === "@") return `@${labels.get(target) ?? target}`;
      if (sign === "#") return `#${label || target}`;
      if (sign === "!") return label || `@${target}`;
      // Slack links whatever looks like an address, with what was typed as the label.
      const typed = target.replace(/^(https?:\/\/|mailto:|tel:)/, "") === label;
      return typed || label === target || !label ? label || target : `[${label}](${target})`;
    },
  );
  return unescapeText(spelled);
}
