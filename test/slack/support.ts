import type { useDunlinWithSlack } from "../support/slack.ts";

/** What the model is given for a mention with these further fields. */
export async function promptFor(
  { model, slack }: ReturnType<typeof useDunlinWithSlack>,
  text: string,
  saying = {},
) {
  model.next({ text: "Seen." });
  await slack.until(await slack.mention(text, saying), ["Seen."]);
  return model.last().lastUser;
}
