// Puts what a turn has stopped for to the person at the client. The call ends with a question, and
// the client sends it again with the response and our `requestState`. That retry sends no message:
// it answers the action that was shown, if that still waits, and goes on waiting for the turn.

import * as z from "zod";
import { type ChatAddress, chatObject } from "../../lib/chat/client.ts";
import { sha256 } from "../../lib/crypto/hash.ts";
import { seal, unseal } from "../../lib/crypto/seal.ts";
import type { CallerContext } from "../../lib/http/route.ts";
import { log } from "../../lib/runtime/log.ts";
import { fromAnswer, invalid, Refusal } from "../../lib/runtime/refusal.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { canonicalJson } from "../../lib/text/text.ts";
import type { PendingAction } from "../../schema/chats.ts";
import type { JsonObject } from "../../schema/common.ts";
import type { Reply } from "../../schema/mcp.ts";
import { type InputRequired, isRetry, type Round } from "../../schema/mcp-2026.ts";
import { approval } from "./approval.ts";
import { type Elicitation, PersonsResponse } from "./elicitation.ts";
import type { McpTool } from "./tool.ts";
import { awaitReply } from "./turn-tools.ts";

const ELICITATIONS: Partial<Record<PendingAction["kind"], Elicitation>> = { approval: approval };

/** The SDK's client fails a call after ten, and its model would then never learn the chat's id. */
const MAX_QUESTIONS = 8;
const QUESTION_KEY = "action";

/** Sealed, it is the `requestState`. It gives no rights, and is worth nothing once its action has gone. */
const Asked = z.object({
  /** The digest of the caller, the tool and its arguments. */
  request: z.string(),
  chat_id: z.string(),
  ticket: z.int(),
  /** The digest of the action. That covers `expires_at`, since one call may wait a second time. */
  shown: z.string(),
  count: z.int(),
});
type Asked = z.infer<typeof Asked>;

function digest(value: unknown): Promise<string> {
  return sha256(canonicalJson(value));
}

function canShow({ elicitation }: Round, mode: "form" | "url"): boolean {
  // A client that names neither mode has forms.
  return Boolean(elicitation && (elicitation[mode] ?? (mode === "form" && !elicitation.url)));
}

function answerable(address: ChatAddress, ticket: number): Promise<PendingAction[]> {
  return fromAnswer(chatObject(address).answerable(address.caller, ticket));
}

/** The message is stored, so an error would only invite the caller to send it again. */
function carryOn({ settings }: CallerContext, error: unknown): undefined {
  if (!(error instanceof Refusal))
    log("error", "MCP question failed", { error: redactorFor(settings).error(error) });
}

async function nextQuestion(
  context: CallerContext,
  round: Round,
  asked: Omit<Asked, "shown">,
): Promise<InputRequired | undefined> {
  for (const action of await answerable({ ...context, chatId: asked.chat_id }, asked.ticket)) {
    const params = ELICITATIONS[action.kind]?.ask(action);
    if (!params || !canShow(round, params.mode)) continue;
    const state: Asked = { ...asked, shown: await digest(action) };
    return {
      resultType: "input_required",
      inputRequests: { [QUESTION_KEY]: { method: "elicitation/create", params } },
      requestState: await seal(context.settings, state),
    };
  }
  return undefined;
}

async function answer(
  context: CallerContext,
  { chat_id, ticket, shown }: Asked,
  response: PersonsResponse,
): Promise<void> {
  const address = { ...context, chatId: chat_id };
  try {
    for (const action of await answerable(address, ticket))
      if ((await digest(action)) === shown)
        await ELICITATIONS[action.kind]?.answer(address, action, response);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 400)) return carryOn(context, error);
    const next = `The turn still waits. Call wait_for_reply with chat_id ${chat_id} and ticket ${ticket} to ask again.`;
    throw new Refusal(400, error.code, `The answer was not taken: ${error.message} ${next}`);
  }
}

async function openState(context: CallerContext, round: Round, request: string): Promise<Asked> {
  const asked = Asked.safeParse(await unseal(context.settings, round.requestState ?? "")).data;
  if (asked?.request === request) return asked;
  throw invalid(
    "requestState",
    "is not the one that this call was given, so nothing was answered or sent. The turn still waits: find its chat with list_chats, and do not send the message again.",
  );
}

/** Runs one round of a tool that awaits a turn. With a `question`, the reply is not the last. */
export async function runAndAsk(
  context: CallerContext,
  { tool, input }: { tool: McpTool; input: JsonObject },
  round: Round,
): Promise<{ reply: Reply; question?: InputRequired }> {
  const request = await digest([context.caller.actor, tool.name, input]);
  const asked = isRetry(round) ? await openState(context, round, request) : null;
  const response = PersonsResponse.safeParse(round.inputResponses?.[QUESTION_KEY]).data;
  const isDismissed = response?.action === "cancel";
  if (asked && response && !isDismissed) await answer(context, asked, response);

  const reply = asked
    ? await awaitReply(context, { ...asked, wait_seconds: Number(input.wait_seconds) })
    : ((await tool.run(context, input)) as Reply);
  const { chat_id, ticket, outcome } = reply;
  const count = (asked?.count ?? 0) + 1;
  if (outcome !== "requires_action" || !round.elicitation || isDismissed || count > MAX_QUESTIONS)
    return { reply };
  const question = await nextQuestion(context, round, { request, chat_id, ticket, count }).catch(
    (error: unknown) => carryOn(context, error),
  );
  return { reply, question };
}
