// People's answers to the questions of servers.

import { CANCELLED } from "../../../lib/mcp/conversation.ts";
import { checkAnswer } from "../../../lib/mcp/questions.ts";
import { conflict, Refusal, rightsUnknown } from "../../../lib/runtime/refusal.ts";
import type { OpenCall, TurnState } from "../../../schema/chat-state.ts";
import type { PendingAction } from "../../../schema/chats.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Input, QuestionAnswer } from "../../../schema/questions.ts";
import type { Chat } from "./chat.ts";
import { moveOn } from "./lifecycle.ts";
import { setStage } from "./open-calls.ts";
import { suspendedCall, takeAnswer } from "./suspended.ts";
import { actionIdOf, pendingActions, relayOf } from "./view.ts";

export type AskingCall = OpenCall & { stage: "input" };

/** `by` is null where nobody answered in time. */
function settle(
  chat: Chat,
  turn: TurnState,
  { id }: AskingCall,
  { answer, by }: { answer: QuestionAnswer; by: string | null },
): void {
  const call = suspendedCall(chat, id);
  if (!call) throw new Error(`The question of the call ${id} is not stored`);
  const { action } = answer;
  chat.notify({ type: "answered", turn, call_id: id, tool: call.tool.name, action, by });
  setStage(chat, turn, id, takeAnswer(chat, turn, id, { call, answer }));
}

export function cancelQuestion(
  chat: Chat,
  turn: TurnState,
  open: AskingCall,
  by: string | null,
): void {
  const relay = relayOf(chat, open);
  if (!relay) return settle(chat, turn, open, { answer: CANCELLED, by });
  const caller = by && ({ owner: chat.config.owner, actor: by, role: "member" } as const);
  relay.answer(caller ? { caller, input: CANCELLED } : null);
}

function findQuestion(
  chat: Chat,
  { call_id, question }: Pick<Input, "call_id" | "question">,
): { turn: TurnState; open: AskingCall; action: PendingAction } {
  const { turn } = chat.state;
  const action = pendingActions(chat).find((each) => each.call_id === call_id);
  const open = turn?.calls.find((each) => actionIdOf(chat, each) === call_id);
  const isSame = question === undefined || question === action?.question;
  if (turn && action && open?.stage === "input" && isSame) return { turn, open, action };
  const name = JSON.stringify(call_id.slice(0, 64));
  throw conflict("not_pending", `The call_id ${name} is not waiting for that answer.`);
}

/** The open question, if the caller may answer it. The caller is known to be in the chat. */
export async function questionFor(
  chat: Chat,
  caller: Caller,
  id: Pick<Input, "call_id" | "question">,
): Promise<PendingAction> {
  const asked = findQuestion(chat, id);
  const server = relayOf(chat, asked.open)?.server ?? asked.open.server;
  const may = await chat.parts.rights.mayAnswer(caller.actor, {
    server,
    askedBy: asked.turn.actor,
  });
  if (may === null) throw rightsUnknown();
  if (!may) {
    const message = `Only someone who may use ${asked.action.server} can answer its question.`;
    throw new Refusal(403, "not_allowed", message);
  }
  return asked.action;
}

/** Returns the turn's ticket. A bad answer leaves the question open. */
export async function answerQuestion(chat: Chat, caller: Caller, input: Input): Promise<number> {
  const { question } = await questionFor(chat, caller, input);
  // It may have been answered meanwhile, and another question may have taken its place.
  const { turn, open, action } = findQuestion(chat, { ...input, question });
  const answer = checkAnswer(action, input);
  chat.commit(() => {
    const relay = relayOf(chat, open);
    if (relay) relay.answer({ caller, input: answer });
    else settle(chat, turn, open, { answer, by: caller.actor });
    moveOn(chat, turn, {
      hasNews: turn.calls.some(({ id, stage }) => id === open.id && stage === "input"),
    });
  });
  return turn.ticket;
}
