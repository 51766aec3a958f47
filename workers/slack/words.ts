import { isJsonObject } from "../../schema/common.ts";
import type { SlackMessage } from "../../schema/slack.ts";

// Reads Slack's markup, for the model.

const MENTION = /<@(\w+)(?:\|[^<>]*)?>/g;
const SOMEONE = String.raw`<(?:@|!subteam\^)[^<>]+>`;
const OPENS_WITH_NAME = new RegExp(
  String.raw`^\s*(?:(?:hey|hi|hello|thanks|thank you|cc|fyi)\W{1,3}?)?${SOMEONE}`,
  "i",
);
const CLOSES_WITH_NAME = new RegExp(String.raw`(?:,|\bcc:?) ?${SOMEONE}\W{0,3}$`, "i");
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
/** The fields of blocks and attachments that hold what a reader sees. */
const SHOWN_FIELDS = ["pretext", "title", "text", "value", "fields", "elements", "blocks"];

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
export function isSpoken({ subtype }: SlackMessage): boolean {
  return (
    !subtype || ["file_share", "thread_broadcast", "me_message", "bot_message"].includes(subtype)
  );
}

function shownIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(shownIn);
  if (!isJsonObject(value) || value.type === "actions") return [];
  return SHOWN_FIELDS.flatMap((field) => shownIn(value[field]));
}

/** All that a message says. Alerts and shared messages keep theirs in blocks and attachments. */
export function markupOf({ text, blocks = [], attachments = [] }: SlackMessage): string {
  // Rich text is what `text` already holds.
  const inBlocks = shownIn(blocks.filter(({ type }) => type !== "rich_text"));
  const inAttachments = attachments.flatMap((attachment) => {
    const shown = shownIn(attachment);
    return shown.length > 0 ? shown : shownIn(attachment.fallback);
  });
  return [...new Set([text, ...inBlocks, ...inAttachments])].filter(Boolean).join("\n");
}

/** Spells out mentions and links, and gives back the characters that were typed. */
export function toPlainText(markup: string, labels: ReadonlyMap<string, string>): string {
  return markup
    .replace(/<([@#!]?)([^<>|]+)(?:\|([^<>]*))?>/g, (_all, sign, target: string, label) => {
      if (sign === "@") return `@${labels.get(target) ?? target}`;
      if (sign === "#") return `#${label || target}`;
      if (sign === "!") return label || `@${target}`;
      // Slack links whatever looks like an address, with what was typed as the label.
      const typed = target.replace(/^(https?:\/\/|mailto:|tel:)/, "") === label;
      return typed || label === target || !label ? label || target : `[${label}](${target})`;
    })
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
}
