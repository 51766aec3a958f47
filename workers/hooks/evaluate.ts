import { Redactor } from "../../lib/text/redact.ts";
import { clip, preview } from "../../lib/text/text.ts";
import type { DryRun } from "../../schema/hooks.ts";
import { MAX_ERROR_BYTES } from "../../schema/limits.ts";
import { checkConditions, explainMismatch } from "./conditions.ts";
import type { OpenHook } from "./config.ts";
import type { HookEvent } from "./event.ts";
import { sendersFor } from "./senders.ts";
import { render } from "./template.ts";

/** What a hook makes of an event. A delivery acts on this, and a dry run only shows it. */
export function evaluate({ rules, options, secret }: OpenHook, given: HookEvent): DryRun {
  // Some senders repeat their secret in the payload.
  const event = new Redactor([secret]).json(given);
  const conditions = checkConditions(rules.when, event);
  const prompt = render(rules.prompt, event);
  const title = render(options.title ?? "", event);
  const key = render(rules.chat_key ?? "", event);
  const shown = {
    conditions,
    prompt: prompt.text,
    title: preview(title.text) || null,
    // Events that lack a part of the key have nothing in common, and must not share a chat.
    chat_key: key.missing.length > 0 ? null : key.text || null,
    missing: [...new Set([prompt, title, key].flatMap(({ missing }) => missing))],
  };
  const rejected = (outcome: DryRun["outcome"], detail: string): DryRun => ({
    outcome,
    detail: clip(detail, MAX_ERROR_BYTES),
    ...shown,
  });

  if (sendersFor(rules.verify).some((sender) => sender.isPing?.(event)))
    return rejected("ping", "A ping only tests the connection.");
  const mismatch = conditions.find(({ matches }) => !matches);
  if (mismatch) return rejected("filtered", explainMismatch(mismatch));
  if (!prompt.text.trim())
    return rejected(
      "invalid",
      `The prompt is blank: the event has no ${prompt.missing.join(" or ") || "text"}.`,
    );
  return { outcome: "accepted", detail: null, ...shown };
}
