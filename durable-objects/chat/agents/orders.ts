import { chatObject } from "../../../lib/chat/client.ts";
import type { Answer } from "../../../lib/runtime/refusal.ts";
import type { LiveChat } from "../live-chat.ts";
import type { Errand } from "../outbox/errands.ts";

/**
 * Passes an order down to a sub-agent. Each is harmless when it comes twice. A refusal is not
 * retried: it means that the sub-agent was deleted, or that the matter is already settled.
 */
export async function sendOrder(
  chat: LiveChat,
  { agent_id, actor, order }: Errand & { type: "to_agent" },
): Promise<void> {
  const caller = { owner: chat.config.owner, actor, role: "member" } as const;
  const agent = chatObject({ env: chat.env, caller, chatId: agent_id });
  const send = (): Promise<Answer<unknown>> => {
    switch (order.do) {
      case "start":
        return agent.submit(caller, {
          setup: order.setup,
          message: { text: order.task },
          receipt: { key: "spawn", request_hash: "" },
        });
      case "decide":
        return agent.decide(order.caller, order.decision);
      case "interrupt":
        return agent.interrupt(caller);
      case "explore":
        return agent.update(caller, { mode: "explore" });
      case "delete":
        return agent.remove(caller);
    }
  };
  await send();
}
