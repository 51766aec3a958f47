import { publishChat, unpublishChat } from "../../../lib/db/chats.ts";
import { describeD1Error } from "../../../lib/db/database.ts";
import { recordFailedDelivery } from "../../../lib/db/runs.ts";
import { withDeadline } from "../../../lib/deadline.ts";
import type { Delivery, TurnOutput } from "../../../lib/interfaces/channel.ts";
import { log } from "../../../lib/log.ts";
import { expireActions } from "../commands/actions.ts";
import { channelContext } from "../context.ts";
import { internalContext } from "../internal/context.ts";
import type { LiveChat } from "../live-chat.ts";
import { generateTitle } from "../title.ts";
import { indexEntry } from "../view.ts";
import { D1, type Errand } from "./errands.ts";
import type { Item } from "./outbox.ts";

/** Keeps code that never returns from holding up everything behind it. */
const ATTEMPT_MS = 60_000;
const DELIVERED: Delivery = { outcome: "delivered" };

async function deliverOutput(
  chat: LiveChat,
  name: string,
  output: TurnOutput,
  item: Item,
): Promise<Delivery> {
  const channel = chat.app.channels.find((candidate) => candidate.name === name);
  const attempt = {
    id: `${chat.config.id}-${item.id}`,
    failures: item.failures,
    uncertain: item.uncertain,
  };
  const delivery = await withDeadline<Delivery>(
    { ms: ATTEMPT_MS, what: "The delivery" },
    async (signal) => {
      if (!channel?.deliver)
        return { outcome: "failed", error: "This deployment no longer has that channel" };
      return channel.deliver(output, channelContext(chat, name), { ...attempt, signal });
    },
  );
  if (delivery.outcome === "failed" && !chat.state.deleted) {
    chat.post({
      type: "failed_delivery",
      run_id: output.run_id,
      channel: name,
      error: chat.redactor.error(delivery.error),
    });
    chat.save();
  }
  return delivery;
}

/** D1 gets no deadline of ours: a write that we gave up on could still land, and out of order. */
async function perform(chat: LiveChat, errand: Errand, item: Item): Promise<Delivery | void> {
  switch (errand.type) {
    case "publish": {
      const runs = [...(errand.run ? [errand.run] : []), ...chat.runsInProgress()];
      return publishChat(chat.env, {
        summary: indexEntry(chat),
        runs,
        version: chat.state.version,
      });
    }
    case "unpublish":
      return unpublishChat(chat.env, chat.config.id);
    case "failed_delivery":
      return recordFailedDelivery(chat.env, errand.run_id, {
        channel: errand.channel,
        error: errand.error,
      });
    case "output":
      return deliverOutput(chat, errand.channel, errand.output, item);
    case "title":
      return generateTitle(chat, errand.run, errand.text);
    case "expire_actions":
      return expireActions(chat);
    case "timer": {
      const server = chat.app.internalServers.find(({ slug }) => slug === errand.slug);
      const context = internalContext(chat, errand.slug, errand.actor);
      await withDeadline({ ms: ATTEMPT_MS, what: "The timer" }, async () =>
        server?.onTimer?.(context, errand.name),
      );
    }
  }
}

export async function deliver(chat: LiveChat, errand: Errand, item: Item): Promise<Delivery> {
  const delivery = await perform(chat, errand, item).then(
    (result) => result ?? DELIVERED,
    (error: unknown): Delivery => ({
      outcome: "retry",
      error: item.destination === D1 ? describeD1Error(error) : chat.redactor.error(error),
    }),
  );
  if (delivery.outcome !== "delivered") {
    const { destination, failures } = item;
    const fields = {
      chat_id: chat.config.id,
      destination,
      failures: failures + 1,
      error: chat.redactor.error(delivery.error),
    };
    log(
      "warn",
      delivery.outcome === "retry" ? "delivery will be retried" : "delivery given up",
      fields,
    );
  }
  return delivery;
}
