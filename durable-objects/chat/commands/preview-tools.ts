import { Refusal } from "../../../lib/runtime/refusal.ts";
import type { ChatTools } from "../../../schema/chats.ts";
import type { Caller } from "../../../schema/keys.ts";
import { newTurnState } from "../lifecycle.ts";
import type { LiveChat } from "../live-chat.ts";
import { prepareTools } from "../turn/prepare.ts";
import { buildPrompt } from "../turn/request.ts";
import { Turn, TurnFailure } from "../turn/turn.ts";

/** An admin is shown what the chat's last speaker gets. Anyone else is shown only their own. */
function actorFor({ transcript }: LiveChat, caller: Caller): string {
  const last = transcript.get(transcript.idBefore(Number.MAX_SAFE_INTEGER, "user"));
  return (caller.role === "admin" && last?.actor) || caller.actor;
}

/** Prepares a turn that is never run, so that the answer cannot differ from what a real one gets. */
export async function previewTools(chat: LiveChat, caller: Caller): Promise<ChatTools> {
  const request = { ticket: 0, actor: actorFor(chat, caller), accepted_at: Date.now() };
  const turn = new Turn(chat, newTurnState(chat, request, ""));
  turn.remote.hidesPersonal = request.actor !== caller.actor;
  try {
    const prompt = buildPrompt(turn, await prepareTools(turn), turn.lessons);
    const { withheld_tools, mcp_connect } = turn.run.summary;
    return {
      tools: prompt.tools.map(({ name, description, input_schema, source, server }) => ({
        name,
        description,
        input_schema,
        source,
        server,
      })),
      deferred: [...turn.deferred.values()]
        .filter((tool) => !prompt.tools.includes(tool))
        .map(({ name, source, server }) => ({ name, source, server })),
      withheld: [...withheld_tools, ...prompt.withheld],
      mcp_connect,
    };
  } catch (error) {
    throw error instanceof TurnFailure
      ? new Refusal(
          503,
          "preparation",
          `The chat's tools could not be prepared: ${error.error.detail}`,
        )
      : error;
  } finally {
    turn.stop();
  }
}
