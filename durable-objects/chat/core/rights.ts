// A chat's questions of rights. They need D1 or a channel, and neither may stall a turn. So each has
// a short deadline, and where it gets no answer, what was true when the message was accepted stands.

import { withDeadline } from "../../../lib/async/deadline.ts";
import { actorOfRetry, approversNow, mayAnswer, whyShutOut } from "../../../lib/identity/chats.ts";
import { learnGroups } from "../../../lib/identity/people.ts";
import type { Chat, Rights } from "./chat.ts";
import { isAdmitted } from "./guests.ts";

const DEADLINE_MS = 1000;

function orElse<T, Default>(unknown: Default, ask: () => Promise<T>): Promise<T | Default> {
  return withDeadline({ ms: DEADLINE_MS, what: "Checking rights" }, ask).catch(() => unknown);
}

export function rightsIn(chat: Chat): Rights {
  const { env, config } = chat;
  return {
    whyShutOut: (author) =>
      orElse(null, () => whyShutOut(env, author, () => isAdmitted(chat, author.actor))),
    approversOf: (server) => orElse(undefined, () => approversNow(env, server, config.workspace)),
    mayAnswer: (actor, question) =>
      orElse(actor === question.askedBy || null, () =>
        mayAnswer(env, actor, { ...question, workspace: config.workspace }),
      ),
    learnGroups: (list) => orElse(false, () => learnGroups(env, list).then(() => true)),
    actorOfRetry: (asker, author) => orElse(author, () => actorOfRetry(env, asker, author)),
  };
}
