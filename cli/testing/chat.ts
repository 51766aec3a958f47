import type { Dunlin } from "../../client/dunlin.ts";
import type { Decision } from "../../schema/chat-requests.ts";
import type { Accepted } from "../../schema/chats.ts";
import type { ToolResultPart } from "../../schema/messages.ts";

const WAIT = { wait: 60 };

/** A turn that has ended or needs action, with the results of its tool calls so far, in order. */
export interface Turn extends Accepted {
  results: ToolResultPart[];
}

export interface TestChat {
  id: string;
  /** Sends a message and waits for its turn. It throws if the turn fails. */
  say(text: string): Promise<Turn>;
  /** Decides on the first call that waits for approval, and waits as `say` does. */
  decide(decision: Decision["decision"]): Promise<Turn>;
}

export function testChat(client: Dunlin, id: string): TestChat {
  async function turnOf(accepted: Accepted): Promise<Turn> {
    const { outcome, error, run_id } = accepted;
    if (outcome === "error")
      throw new Error(`The turn failed: ${error?.message}`, { cause: error });
    if (outcome === "running" || outcome === "queued")
      throw new Error(`The turn is still ${outcome} after ${WAIT.wait} seconds.`);
    const results: ToolResultPart[] = [];
    for await (const message of client.messages(id))
      if (message.run_id === run_id)
        results.unshift(...message.parts.filter((part) => part.type === "tool_result"));
    return { ...accepted, results };
  }

  return {
    id,
    say: async (text) => turnOf(await client.send(id, text, WAIT)),
    async decide(decision) {
      const { pending_actions } = await client.getChat(id);
      const action = pending_actions.find(({ kind }) => kind === "approval");
      if (!action) throw new Error("No call of this chat waits for approval.");
      return turnOf(await client.decide(id, { call_id: action.call_id, decision }, WAIT));
    },
  };
}
