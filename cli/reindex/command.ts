import { readFile } from "node:fs/promises";
import { decodeFile } from "../../lib/documents/decode.ts";
import { CHATS_IN_A_PAGE, type Reindex, type Reindexed } from "../../schema/backup.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { Progress } from "../progress.ts";
import { patiently } from "../retries.ts";
import { leaveWithReader, print, warn } from "../terminal.ts";

export interface ReindexOptions extends DeploymentOptions {
  ids?: string;
}

/** They may stand in any text, such as Cloudflare's own JSON or a log. */
async function idsIn(file: string): Promise<string[]> {
  const decoded = decodeFile(await readFile(file));
  const ids = "text" in decoded && decoded.text.match(/\b([0-9a-f]{64}|[0-9a-f]{24})\b/g);
  if (!ids) throw new Error(`${file} has no id of a chat or of an object.`);
  return [...new Set(ids)];
}

export async function reindex(options: ReindexOptions): Promise<void> {
  leaveWithReader();
  const deployment = new Deployment(options);
  const ids = options.ids === undefined ? null : await idsIn(options.ids);
  const progress = new Progress();
  const totals = { pages: 0, listed: 0, absent: 0, failed: 0 };

  async function send(body: Reindex): Promise<string | null> {
    const page = await patiently(() => deployment.json<Reindexed>("POST", "/api/reindex", body));
    progress.clear();
    for (const { id, error } of page.failed) warn(`${id} was not checked: ${error}`);
    totals.listed += page.listed;
    totals.absent += page.absent;
    totals.failed += page.failed.length;
    progress.show("Checked", "chats", ++totals.pages);
    return page.next_cursor;
  }

  if (ids) while (ids.length > 0) await send({ ids: ids.splice(0, CHATS_IN_A_PAGE) });
  else for (let cursor = await send({}); cursor !== null; ) cursor = await send({ cursor });
  progress.clear();
  print(
    `Chats listed: ${totals.listed}. ${ids ? "Ids with no chat" : "Entries removed"}: ${totals.absent}.`,
  );
  if (totals.failed > 0) throw new Error(`Not checked: ${totals.failed}. Run this again.`);
}
