// What an original chat and a scratch chat answer about a replay.

import { invalid, toAnswer } from "../../../../lib/runtime/refusal.ts";
import type { ReplayApi } from "../../../../lib/runtime/replay-api.ts";
import type { ReplayOrder } from "../../../../schema/chat-state.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat } from "../../core/chat.ts";
import { createChat, deleteChat } from "../../core/manage.ts";
import { recordedResult, recordTurn } from "./recording.ts";
import { replayResult, startReplay } from "./scratch.ts";

function orderOf({ config }: Chat): ReplayOrder {
  if (!config.replay) throw invalid("The run", "is no replay");
  return config.replay;
}

/** `carried` names the features' documents that a replay begins with. */
export function replayRpc(carried: string[]): Rpc<keyof ReplayApi> {
  return {
    recordTurn: (access, caller, request) =>
      access.change(caller, (chat) => recordTurn(chat, request, carried)),

    recordedDocument: async (access, name) => (await access.wake())?.documents.get(name),

    async recordedResult(access, messageId) {
      const chat = await access.wake();
      return chat ? recordedResult(chat, messageId) : undefined;
    },

    startReplay: (access, { owner }, recording, actor) =>
      toAnswer(async () => {
        access.chat = await createChat(access.host, { ...recording.setup, owner, draft: true });
        await startReplay(access.chat, orderOf(access.chat), recording, actor);
      }),

    replayResult: (access, caller, ms) =>
      access.read(caller, (chat) => replayResult(chat, orderOf(chat), ms)),

    async dropReplay(access) {
      const chat = await access.wake();
      if (chat && !chat.state.deleted) await deleteChat(chat, orderOf(chat).by.actor);
    },
  };
}
