// The RPC methods that read and change what a chat holds: its setup, messages, files and runs.

import { checkUpdate } from "../../../lib/chat/assistant.ts";
import { showsFile } from "../../../lib/chat/visitor-view.ts";
import { maySeeRunsOf } from "../../../lib/identity/visitors.ts";
import type { ContentsApi } from "../../../lib/runtime/chat-api.ts";
import { type Answer, notFound, toAnswer } from "../../../lib/runtime/refusal.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { ChatAccess, Rpc } from "../core/access.ts";
import { dismissFailures, redeliver } from "../core/failed-deliveries.ts";
import { deleteChat, updateChat } from "../core/manage.ts";
import { indexUpdated, unpublishedRuns } from "../core/publish.ts";
import { describeChat, describeRun } from "../core/view.ts";
import type { StoredFile } from "../store/stored-file.ts";
import { publicMessage } from "../store/transcript.ts";
import { readForAgent } from "../tools/read-file.ts";

function readFile<T>(
  access: ChatAccess,
  caller: Caller,
  fileId: string,
  load: (file: StoredFile) => T | undefined,
): Promise<Answer<T>> {
  return access.read(caller, ({ transcript }) => {
    const file = transcript.file(fileId);
    const message = file && transcript.get(Number.parseInt(fileId, 10));
    const isShown = message && (!caller.visitor || showsFile(message, fileId, caller));
    const loaded = isShown ? load(file) : undefined;
    if (!loaded) throw notFound("file");
    return loaded;
  });
}

export const contentsRpc: Rpc<keyof ContentsApi> = {
  async describe(access, caller) {
    const answer = await access.read(caller, describeChat);
    access.checkEntryOnce();
    return answer;
  },

  update: (access, caller, changes) =>
    access.change(caller, async (chat) => {
      await checkUpdate(access.host.env, chat.config, changes);
      updateChat(await access.existing(), changes);
      await indexUpdated(chat);
      return describeChat(chat);
    }),

  remove: (access, caller) => access.change(caller, (chat) => deleteChat(chat, caller.actor)),

  messages: (access, caller, { limit, before }) =>
    access.read(caller, ({ transcript }) => {
      const { messages, more } = transcript.page(limit, {
        before: before ?? Number.MAX_SAFE_INTEGER,
      });
      return {
        messages: messages.map(publicMessage),
        next_cursor: more ? String(messages[0]?.id) : null,
      };
    }),

  file: (access, caller, fileId) => readFile(access, caller, fileId, (file) => file.attachment()),

  download: (access, caller, fileId) => readFile(access, caller, fileId, (file) => file.open()),

  readFile: async (access, range) => readForAgent(await access.existing(), range),

  result: (access, caller, messageId) =>
    access.read(caller, ({ transcript }) => {
      const text = transcript.wholeResult(messageId);
      if (text === undefined) throw notFound("tool result");
      return text;
    }),

  redeliver: (access, caller, request) =>
    access.change(caller, (chat) => redeliver(chat, request, caller.actor)),

  dismissFailures: (access, caller, run) =>
    access.change(caller, (chat) => dismissFailures(chat, run, caller.actor)),

  unpublishedRuns: (access, caller) =>
    toAnswer(async () => {
      const chat = await access.existing();
      if (!maySeeRunsOf(caller, chat.config)) throw notFound("chat");
      return unpublishedRuns(chat).map((run) => describeRun(chat, run));
    }),
};
