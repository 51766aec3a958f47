import { withDeadline } from "../../../lib/async/deadline.ts";
import type { Delivery } from "../../../lib/chat/channel.ts";
import { describeD1Error } from "../../../lib/db/database.ts";
import { publishChat, unpublishChat } from "../../../lib/db/publish.ts";
import { recordFailedDelivery } from "../../../lib/db/runs.ts";
import { log } from "../../../lib/runtime/log.ts";
import { sendOrder } from "../agents/orders.ts";
import { expireBodies } from "../bodies.ts";
import { expireActions } from "../commands/actions.ts";
import { compactOnRequest } from "../compaction/compact.ts";
import { channelContext, internalContext } from "../context.ts";
import type { LiveChat } from "../live-chat.ts";
import { takeUpSideRun } from "../side-run.ts";
import { generateTitle } from "../title.ts";
import { indexEntry } from "../view.ts";
import { D1, type Errand } from "./errands.ts";
import type { Item } from "./outbox.ts";

/** Keeps code that never returns from holding up everything behind it. */
const ATTEMPT_MS = 60_000;
const DELIVERED: Delivery = { outcome: "delivered" };

/** Hands a channel an output or an event. */
async function callChannel(
  chat: LiveChat,
  errand: Errand & { type: "output" | "inbound" },
  item: Item,
): Promise<Delivery> {
  const channel = chat.app.channels.find(({ name }) => name === errand.channel);
  const context = channelContext(chat, errand.channel);
  const { failures, uncertain } = item;
  const delivery = (await withDeadline({ ms: ATTEMPT_MS, what: "The channel" }, async (signal) => {
    const attempt = { id: `${chat.config.id}-${item.id}`, failures, uncertain, signal };
    return errand.type === "output"
      ? channel?.deliver?.(errand.output, context, attempt)
      : channel?.receive?.(errand.event, context, attempt);
  })) ?? { outcome: "failed", error: "This deployment no longer has that channel" };

  if (delivery.outcome === "failed" && errand.type === "output" && !chat.state.deleted) {
    const error = chat.redactor.error(delivery.error);
    chat.post({
      type: "failed_delivery",
      run_id: errand.output.run_id,
      channel: errand.channel,
      error,
    });
    chat.save();
  }
  return delivery;
}

async function ringTimer(chat: LiveChat, timer: Errand & { type: "timer" }): Promise<void> {
  const { channels, internalServers } = chat.app;
  if ("channel" in timer) {
    const channel = channels.find(({ name }) => name === timer.channel);
    return channel?.onTimer?.(channelContext(chat, timer.channel), timer.name);
  }
  const server = internalServers.find(({ slug }) => slug === timer.server);
  return server?.onTimer?.(internalContext(chat, timer.server, timer.actor), timer.name);
}

/** D1 gets no deadline of ours: a write that we gave up on could still land, and out of order. */
async function perform(chat: LiveChat, errand: Errand, item: Item): Promise<Delivery | void> {
  switch (errand.type) {
    case "publish": {
      const runs = [...(errand.run ? [errand.run] : []), ...chat.runsInProgress()];
      await publishChat(chat.env, {
        summary: indexEntry(chat),
        runs,
        version: chat.state.version,
      });
      return errand.run && chat.allowance.charge(errand.run, true);
    }
    case "unpublish":
      return unpublishChat(chat.env, chat.config.id);
    case "failed_delivery":
      return recordFailedDelivery(chat.env, errand.run_id, {
        channel: errand.channel,
        error: errand.error,
      });
    case "output":
    case "inbound":
      return callChannel(chat, errand, item);
    case "title":
      return generateTitle(chat, takeUpSideRun(chat, errand.run, item.uncertain), errand.text);
    case "compact":
      return compactOnRequest(chat, takeUpSideRun(chat, errand.run, item.uncertain));
    case "to_agent":
      return sendOrder(chat, errand);
    case "to_parent":
      return chat.env.CHAT.getByName(errand.parent_id).hearFromAgent(errand.report);
    case "expire_bodies":
      return expireBodies(chat, errand.run_id);
    case "expire_actions":
      return expireActions(chat);
    case "timer":
      return withDeadline({ ms: ATTEMPT_MS, what: "The timer" }, () => ringTimer(chat, errand));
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
