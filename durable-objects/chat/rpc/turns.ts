// The RPC methods that start a turn, wait for it, answer it or stop it.

import { isWithinKey } from "../../../lib/identity/assistants.ts";
import { checkMayStart, mayWithdraw } from "../../../lib/identity/visitors.ts";
import type { Acceptance, Submission, TurnApi } from "../../../lib/runtime/chat-api.ts";
import { notFound, Refusal, toAnswer } from "../../../lib/runtime/refusal.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Rpc } from "../core/access.ts";
import { decide, giveResults, refreshApprovers } from "../core/actions.ts";
import { answerable } from "../core/answerable.ts";
import { receive } from "../core/channels.ts";
import type { Chat } from "../core/chat.ts";
import { isAdmitted } from "../core/guests.ts";
import { accept, acceptance, edit, interrupt, learnPause, retry } from "../core/inbox.ts";
import { createChat } from "../core/manage.ts";
import { indexUpdated } from "../core/publish.ts";
import { answerQuestion } from "../core/questions.ts";
import { withdraw } from "../core/queue.ts";
import { Recorder } from "../core/run.ts";
import { describeChat } from "../core/view.ts";
import { waitFor } from "../core/watch.ts";

/** Hands a submission to the hook that takes it, or else to the inbox. */
function take(chat: Chat, caller: Caller, submission: Submission): Acceptance {
  for (const hooks of chat.parts.hooks) {
    const accepted = hooks.accept?.(caller, submission);
    if (accepted) return accepted;
  }
  return accept(chat, caller, submission);
}

export const turnRpc: Rpc<keyof TurnApi> = {
  submit(access, caller, submission) {
    const { setup, message, exchange } = submission;
    return toAnswer(async () => {
      if (setup) {
        checkMayStart(caller, setup);
        // Accepting the message is what lists such a chat.
        const draft = Boolean(message && !exchange);
        access.chat =
          (await access.wake()) ??
          (await createChat(access.host, { ...setup, owner: caller.owner, draft }));
        if (access.chat.state.deleted)
          throw new Refusal(410, "chat_deleted", "The chat for this key was deleted.");
      }
      const chat = await access.changeableBy(caller);
      const accepted = take(chat, caller, submission);
      if (!message && !exchange) await indexUpdated(chat);
      const view = describeChat(chat);
      const pause = await learnPause(chat);
      return { ...accepted, pause, chat: { ...view, pause } };
    });
  },

  receive(access, caller, inbound) {
    const { setup } = inbound;
    return toAnswer(async () => {
      access.chat = await access.wake();
      const target = access.chat?.config ?? setup;
      if (target) checkMayStart(caller, target);
      if (setup)
        access.chat ??= await createChat(access.host, {
          ...setup,
          owner: caller.owner,
          draft: true,
        });
      return access.chat ? receive(access.chat, inbound) : "no_chat";
    });
  },

  wait: (access, caller, ticket, ms) => access.read(caller, (chat) => waitFor(chat, ticket, ms)),

  interrupt: (access, caller, runId) =>
    access.change(caller, (chat) => {
      interrupt(chat, runId);
      return describeChat(chat);
    }),

  retry: (access, caller) => access.change(caller, (chat) => retry(chat, caller)),

  editMessage: (access, caller, change) =>
    access.change(caller, (chat) => edit(chat, caller, change)),

  edit: (access, caller, messageId, text, removeFiles, clientId) =>
    turnRpc.editMessage(access, caller, { messageId, text, removeFiles, clientId }),

  withdraw: (access, caller, ticket) =>
    access.change(caller, (chat) => {
      const entry = chat.state.queue.find(({ id }) => id === ticket);
      if (!mayWithdraw(caller, entry)) throw notFound("queued message");
      withdraw(chat, ticket);
    }),

  answerable: (access, caller, ticket) =>
    access.read(caller, (chat) => answerable(chat, caller, ticket)),

  decide: (access, caller, decision) =>
    toAnswer(async () => {
      const chat = await access.existing();
      // An approver need not see the chat, unless their key is not good for it.
      if (!isWithinKey(caller, chat.config.assistant)) await access.changeableBy(caller);
      await refreshApprovers(chat);
      return acceptance(chat, decide(chat, caller, decision));
    }),

  answer: (access, caller, input) =>
    access.change(caller, async (chat) =>
      acceptance(chat, await answerQuestion(chat, caller, input)),
    ),

  giveResults: (access, caller, results) =>
    access.change(caller, (chat) => acceptance(chat, giveResults(chat, caller, results))),

  async noteWait(access, runId, wait) {
    const run = access.chat?.state.turn?.run;
    if (run?.id === runId) new Recorder(run, access.host.clock).noteWait(wait);
  },

  async isAdmitted(access, actor) {
    const chat = await access.wake();
    return chat !== null && isAdmitted(chat, actor);
  },
};
