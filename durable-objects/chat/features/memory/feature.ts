// Lets an assistant keep facts from one chat to the next, for each person or for all who use it.

import type { Tool } from "../../../../schema/tools.ts";
import type { Rpc } from "../../core/access.ts";
import type { Chat } from "../../core/chat.ts";
import type { Turn } from "../../turn/turn.ts";
import type { Feature, FeatureHooks } from "../feature.ts";
import { scopeOf, whyReadOnly } from "./access.ts";
import {
  asStored,
  bringUpToDate,
  dropMemories,
  forgetRecall,
  type LoadMemories,
  preambleFrom,
  RECALLED,
} from "./recall.ts";
import { forget, save, search } from "./tools.ts";

const recalls = new WeakMap<Turn, ReturnType<typeof preambleFrom>>();

function withholds(turn: Turn, { source, name }: Tool): ReturnType<typeof whyReadOnly> {
  const isWrite = source === "builtin" && (name === save.name || name === forget.name);
  return isWrite ? whyReadOnly(turn) : undefined;
}

function hooksFor(chat: Chat, load: LoadMemories): FeatureHooks {
  return {
    async beforeSteps(turn) {
      const scope = scopeOf(turn);
      if (scope && turn.isReal) recalls.set(turn, preambleFrom(turn, load(turn, scope)));
    },
    preamble: (turn, limits) => recalls.get(turn)?.(limits),
    withholds,
    onEvent(event) {
      // They were chosen for the message that was replaced, and the prompt starts anew anyway.
      if (event.type === "edited" && event.first_message !== null) forgetRecall(chat);
    },
  };
}

export const memory: Feature = {
  tools: [save, search, forget],
  inChat: (chat) => hooksFor(chat, bringUpToDate),
  // A replay has what its original had. To ask a scope would have it keep the scratch chat's id.
  inReplay: { carries: [RECALLED], inChat: (chat) => hooksFor(chat, asStored) },
};

export const memoryRpc: Rpc<"dropMemories"> = {
  async dropMemories(access, ids) {
    const chat = await access.wake();
    if (chat) dropMemories(chat, ids);
  },
};
