// The answers that a turn in `requires_action` waits for: approvals, and the results of caller functions.

import { mayDecide, mayGiveResults } from "../../../lib/identity/chats.ts";
import { lacksGroups } from "../../../lib/identity/people.ts";
import { maySeeRecordsOf } from "../../../lib/identity/roles.ts";
import {
  conflict,
  invalid,
  notFound,
  Refusal,
  rightsUnknown,
} from "../../../lib/runtime/refusal.ts";
import { failed } from "../../../lib/tools/results.ts";
import type { Decision, ToolResults } from "../../../schema/chat-requests.ts";
import type { Approver, OpenCall, TurnState } from "../../../schema/chat-state.ts";
import type { Caller } from "../../../schema/keys.ts";
import { APPROVAL_TIMEOUT_MS } from "../../../schema/limits.ts";
import type { Chat } from "./chat.ts";
import { grantAlways } from "./grants.ts";
import type { ChatHooks } from "./hooks.ts";
import { endTurnAndContinue, moveOn } from "./lifecycle.ts";
import { isGrantable, isWaiting, latestCalls, recordResult, setStage } from "./open-calls.ts";
import { currentPause } from "./parking.ts";
import { cancelQuestion } from "./questions.ts";
import { actionIdOf, relayOf } from "./view.ts";

type AskedCall = OpenCall & { stage: "approval" };

function askedCalls({ state: { turn } }: Chat): AskedCall[] {
  return turn?.requires_action ? turn.calls.filter((call) => call.stage === "approval") : [];
}

function announceDecision(
  chat: Chat,
  turn: TurnState,
  given: { call_id: string; decision: Decision["decision"]; by: string | null },
): void {
  const tool = latestCalls(chat.transcript, turn).get(given.call_id)?.name ?? "";
  chat.notify({ type: "decided", turn, tool, ...given });
}

function deny(
  chat: Chat,
  turn: TurnState,
  call_id: string,
  { why, by }: { why: string; by: string | null },
): void {
  announceDecision(chat, turn, { call_id, decision: "deny", by });
  recordResult(chat, turn, call_id, { ...failed(`${why} It was not run.`), denied: { by } });
}

function notPending(id: string, what: string): Refusal {
  return conflict(
    "not_pending",
    `The call_id ${JSON.stringify(id.slice(0, 64))} is not waiting for ${what}.`,
  );
}

/** Brings the waiting calls' approvers up to date. It comes before whatever may decide on one. */
export async function refreshApprovers(chat: Chat): Promise<void> {
  for (const call of askedCalls(chat)) {
    const approvers = await chat.parts.rights.approversOf(
      relayOf(chat, call)?.server ?? call.server,
    );
    await chat.parts.rights.learnGroups(approvers ?? call.approvers);
    const { turn } = chat.state;
    const isSame =
      approvers === undefined || JSON.stringify(approvers) === JSON.stringify(call.approvers);
    if (isSame || !turn || !askedCalls(chat).includes(call)) continue;
    chat.commit(() => {
      setStage(chat, turn, call.id, { ...call, approvers });
      chat.notify({ type: "actions_changed", turn });
    });
  }
}

function approve(
  chat: Chat,
  turn: TurnState,
  call: AskedCall,
  given: { by: Approver; always: boolean },
): void {
  const { server } = call;
  const { by } = given;
  const calls = latestCalls(chat.transcript, turn);
  const tool = calls.get(call.id)?.name ?? "";
  const always = given.always && isGrantable(chat, server);
  if (always) grantAlways(chat, [turn.actor, server, tool], by);
  // A grant also answers the calls of that tool that wait beside this one.
  const approved = always
    ? askedCalls(chat).filter(({ id }) => calls.get(id)?.name === tool)
    : [call];
  for (const { id } of approved) {
    announceDecision(chat, turn, {
      call_id: id,
      decision: always ? "always" : "once",
      by: by.actor,
    });
    setStage(chat, turn, id, { stage: "approved", server, by });
  }
}

/** Returns the turn's ticket. A server's approvers may decide even in a chat that they cannot read. */
export function decide(chat: Chat, caller: Caller, { call_id, decision }: Decision): number {
  const { turn } = chat.state;
  const call = askedCalls(chat).find((each) => actionIdOf(chat, each) === call_id);
  const approvers = call?.approvers ?? null;
  const allowed = mayDecide(caller, { approvers, askedBy: turn?.actor });
  if (!allowed && lacksGroups(approvers)) throw rightsUnknown();
  if (!allowed && !maySeeRecordsOf(caller, chat.config.owner)) throw notFound("chat");
  if (!turn || !call) throw notPending(call_id, "an approval");
  if (!allowed) {
    const who = approvers ? "this server's approvers" : "the person who asked and admins";
    throw new Refusal(403, "not_an_approver", `Only ${who} can decide on this call.`);
  }

  const { actor, role, key_hash } = caller;
  const relay = relayOf(chat, call);
  chat.commit(() => {
    if (relay) relay.answer({ caller, decision });
    else if (decision === "deny")
      deny(chat, turn, call.id, { why: "A person denied this call.", by: actor });
    else
      approve(chat, turn, call, { by: { actor, role, key_hash }, always: decision === "always" });
    moveOn(chat, turn);
  });
  return turn.ticket;
}

/** Returns the turn's ticket. If one of the results is wrong, none is taken. */
export function giveResults(chat: Chat, caller: Caller, results: ToolResults["results"]): number {
  const { turn } = chat.state;
  const waiting = turn?.requires_action
    ? turn.calls.filter(({ stage }) => stage === "tool_result")
    : [];
  const stray = results.find(({ call_id }) => !waiting.some(({ id }) => id === call_id));
  if (!turn || stray) throw notPending(stray?.call_id ?? "", "a result");
  if (new Set(results.map(({ call_id }) => call_id)).size < results.length)
    throw invalid("results", "has two entries with the same call_id");
  if (!mayGiveResults(caller, turn)) {
    const message = `This turn runs with the rights of ${turn.actor}, so only they or an admin can give its results.`;
    throw new Refusal(403, "not_your_turn", message);
  }
  chat.commit(() => {
    for (const { call_id, output, is_error } of results)
      recordResult(chat, turn, call_id, { text: output, is_error });
    moveOn(chat, turn);
  });
  return turn.ticket;
}

/** The turn's actor has written again, which denies its approvals and cancels its questions. */
export function dismissActions(chat: Chat, turn: TurnState): void {
  const denied = askedCalls(chat);
  const asking = turn.requires_action ? turn.calls.filter((call) => call.stage === "input") : [];
  if (denied.length + asking.length === 0) return;
  const why = "The user sent a new message instead of approving this call.";
  chat.commit(() => {
    for (const { id } of denied) deny(chat, turn, id, { why, by: turn.actor });
    for (const open of asking) cancelQuestion(chat, turn, open, turn.actor);
    // With nothing left open, the model sees the denials and that message together.
    if (turn.calls.length > 0) moveOn(chat, turn);
    else endTurnAndContinue(chat, { outcome: "interrupted" });
  });
}

const NO_APPROVAL = "Nobody approved this call in time, which counts as a denial.";
const NO_RESULT = failed(
  "The caller gave no result for this call in time. Its outcome is unknown.",
);

export function expiry(chat: Chat): ChatHooks {
  const expire_actions = async (): Promise<void> => {
    const pause = await currentPause(chat);
    const { turn } = chat.state;
    if (!turn?.requires_action) return;
    const expired = turn.calls
      .filter(isWaiting)
      .filter(({ expires_at }) => expires_at <= chat.clock.now());
    chat.commit(() => {
      for (const call of expired) {
        const relay = relayOf(chat, call);
        // People who know of a pause leave approvals for later, and a parked parent shows none.
        // With the whole time, an alert would take the approval for a new one.
        if (pause && call.stage === "approval")
          call.expires_at = chat.clock.now() + APPROVAL_TIMEOUT_MS / 2;
        else if (call.stage === "input") cancelQuestion(chat, turn, call, null);
        else if (relay) relay.answer(null);
        else if (call.stage === "approval")
          deny(chat, turn, call.id, { why: NO_APPROVAL, by: null });
        else recordResult(chat, turn, call.id, NO_RESULT);
      }
      // A channel has taken its buttons away at the old time, and must hear of the new one.
      moveOn(chat, turn, {
        hasNews: Boolean(pause) && expired.some(({ stage }) => stage === "approval"),
      });
    });
  };
  return { jobs: { expire_actions } };
}
