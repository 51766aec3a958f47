import { type Asker, resolveSetup } from "../../../lib/chat/setup.ts";
import { SlackChannelSettings } from "../../../schema/slack.ts";
import { chatOptionsOf } from "../follow-settings.ts";

/** Refuses what a chat would refuse. */
export async function checkOptions(
  asker: Asker,
  settings: Partial<SlackChannelSettings>,
): Promise<void> {
  const options = chatOptionsOf(SlackChannelSettings.parse(settings));
  const given = Object.entries(options).filter(
    ([name, value]) => value !== null && !(name === "mode" && value === "normal"),
  );
  await resolveSetup(asker, Object.fromEntries(given));
}
