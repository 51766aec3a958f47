import type { Channel } from "../../../lib/chat/channel.ts";
import { clip } from "../../../lib/text/text.ts";
import type { Notice } from "../../../schema/alerts.ts";
import { slackApi } from "../client.ts";
import { asDelivery } from "../failures.ts";
import { channelIdOf } from "../find-channel.ts";
import { escapeText } from "./markdown.ts";
import { forgetPosts, noteBlocks, type Post, postOnce, wasTried } from "./posts.ts";

/** A section holds 3,000 characters. */
const MAX_MESSAGE_BYTES = 2900;

const HEADS = { firing: "🔴 Firing", resolved: "✅ Resolved" };

/** The message names owners and quotes servers' errors, so it goes where Slack reads no markup. */
function postOf({ type, status, message, link, alert }: Notice): Post {
  const text = clip(`${HEADS[status]}: ${message}`, MAX_MESSAGE_BYTES);
  return {
    text: escapeText(text),
    blocks: [
      { type: "section", text: { type: "plain_text", text, emoji: false } },
      ...noteBlocks([
        `\`${type}\` from the alert \`${alert}\` · <${escapeText(link)}|Open in Dunlin>`,
      ]),
    ],
  };
}

export const postAlert: Channel["postAlert"] = async (notice, { place, env, storage }, attempt) => {
  const api = slackApi(env);
  const id = `${attempt.id}-0`;
  const delivery = await asDelivery(attempt, async () => {
    // After a lost answer the channel is read, which Slack does only by its id.
    const channel = wasTried(storage, id) ? await channelIdOf(api, place) : place;
    await postOnce({ api, storage }, { channel }, id, postOf(notice));
  });
  if (delivery.outcome !== "retry") forgetPosts(storage, attempt.id);
  return delivery;
};
