// The RPC methods that copy a chat out and in, and keep its entry in the index true.

import { waitAtMost } from "../../../lib/async/deadline.ts";
import type { BackupApi } from "../../../lib/runtime/backup-api.ts";
import { NOT_A_CHAT } from "../../../lib/runtime/backup-api.ts";
import { invalid, Refusal, toAnswer } from "../../../lib/runtime/refusal.ts";
import type { Rpc } from "../core/access.ts";
import { expireChat } from "../core/expire.ts";
import { abandonImport, importRows, repeatedImport } from "../core/import.ts";
import { indexUpdated, isHidden } from "../core/publish.ts";
import { reindex } from "../core/reindex.ts";
import { describeChat } from "../core/view.ts";
import { readRows } from "../store/rows.ts";

/** How long an import waits for a deleted chat to finish its last jobs. */
const DELETION_WAIT_MS = 2000;

export const backupRpc: Rpc<keyof BackupApi> = {
  exportRows: (access, caller, from) =>
    access.read(caller, async (chat) => {
      if (isHidden(chat)) throw invalid("A replay or a side request", "has no export");
      if (!from) for (const hooks of chat.parts.hooks) await hooks.beforeExport?.();
      return readRows(access.host.ctx.storage.sql, await access.existing(), from);
    }),

  importRows: (access, caller, batch) =>
    toAnswer(async () => {
      const before = await access.wake();
      if (before?.state.deleted) await waitAtMost(DELETION_WAIT_MS, before.outbox.flush());
      if (before && !before.state.deleted) return repeatedImport(before, batch);
      if (before && (before !== access.chat || before.outbox.nextDue() !== null))
        throw new Refusal(
          503,
          "unavailable",
          "The chat is still being deleted. Try again shortly.",
        );
      access.chat = null;
      const made = await importRows(access.host, batch, caller.actor);
      if (!made) return null;
      access.chat = made.chat;
      await indexUpdated(made.chat);
      return { ...describeChat(made.chat), unfinished: made.unfinished };
    }),

  async abandonImport(access, sha256) {
    abandonImport(access.host.ctx.storage, sha256);
  },

  reindex: (access) => toAnswer(async () => reindex(access.host, await access.wake())),

  expire: (access, time) =>
    toAnswer(async () => {
      const chat = await access.wake();
      if (chat && !chat.state.deleted && (await expireChat(chat, time))) return true;
      // The index thought otherwise, so it is out of date.
      await reindex(access.host, chat);
      return false;
    }),

  async chatId(access) {
    const id = (await access.wake())?.config.id;
    if (id !== undefined) return id;
    // An object that was woken by its id does not know its name, which is all that tells it what it is.
    if (access.host.ctx.id.name === undefined) access.host.ctx.abort(NOT_A_CHAT);
    throw new Error(NOT_A_CHAT);
  },
};
