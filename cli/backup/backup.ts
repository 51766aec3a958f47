// `dunlin backup`. The deployment says which sections there are, and this writes each page as it comes.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fanOut } from "../../lib/async/fan-out.ts";
import { describeError } from "../../lib/text/text.ts";
import { type ArchiveHead, type ArchiveRow, type Backup, ChatId } from "../../schema/backup.ts";
import { Deployment, type DeploymentOptions } from "../deployment.ts";
import { Progress } from "../progress.ts";
import { ifGone, patiently } from "../retries.ts";
import { leaveWithReader, print } from "../terminal.ts";
import {
  BackupFolder,
  formatOf,
  type Listed,
  type Manifest,
  type Page,
  PRIVATE,
  readThrough,
} from "./folder.ts";

export interface BackupOptions extends DeploymentOptions {
  /** The ids of chats to leave out. */
  skip?: string[];
}

interface Job {
  deployment: Deployment;
  folder: BackupFolder;
  manifest: Manifest;
  skip: string[];
}

/** An answer that breaks off can look whole, so each is read back from the disk. */
function download(
  { deployment, folder, manifest }: Job,
  { route, path, format }: { route: string; path: string; format: ArchiveHead["format"] },
): Promise<Listed & { head: ArchiveHead; rows: number }> {
  const file = folder.file(path);
  return patiently(async () => {
    const { body } = await deployment.fetch(route);
    await mkdir(dirname(file), PRIVATE.folder);
    await writeFile(file, body ?? "", PRIVATE.file);
    let rows = 0;
    const { head, sha256, signature } = await readThrough(file, format, () => rows++);
    if (head.key_check !== manifest.key_check)
      throw new Error("The deployment's ENCRYPTION_KEY has changed during the backup.");
    return { path, sha256, signature, head, rows };
  });
}

function listed({ path, sha256, signature }: Listed): Listed {
  return { path, sha256, signature };
}

/** Nothing for a chat that has been deleted meanwhile. */
async function saveChat(job: Job, id: string): Promise<Listed[]> {
  if (job.skip.includes(id)) return [];
  const path = `chats/${id.slice(0, 2)}/${id}.json`;
  const route = `/api/chats/${id}/export?backup=${job.manifest.id}`;
  const saved = await download(job, { route, path, format: formatOf("chats") })
    .catch(ifGone)
    .catch((error: unknown) => {
      throw new Error(
        `The chat ${id} was not saved: ${describeError(error)} If only this chat fails, leave it out with --skip ${id}.`,
      );
    });
  if (!saved) await rm(job.folder.file(path), { force: true });
  return saved ? [listed(saved)] : [];
}

async function savePage(job: Job, section: string, number: number, cursor?: string): Promise<Page> {
  const query = cursor === undefined ? "" : `?cursor=${encodeURIComponent(cursor)}`;
  const route = `/api/backups/${job.manifest.id}/sections/${section}${query}`;
  const path = `${section}/${String(number).padStart(6, "0")}.json`;
  const saved = await download(job, { route, path, format: "dunlin-page" });
  const next_cursor = saved.head.next_cursor ?? null;
  if (section !== "chats" && saved.rows > 0)
    return { section, files: [listed(saved)], next_cursor };

  const rows: ArchiveRow[] = [];
  await readThrough(job.folder.file(path), "dunlin-page", (row) => rows.push(row));
  await rm(job.folder.file(path));
  const files = await fanOut(rows, ({ row }) => saveChat(job, ChatId.parse(row.id)));
  return { section, files: files.flat(), next_cursor };
}

/** Says how many chats the backup has. */
async function savePages(job: Job, progress: Progress): Promise<number> {
  const { folder, manifest } = job;
  const done = new Map<string, { pages: number; files: number; next_cursor?: string | null }>();
  function note({ section, files, next_cursor }: Page): void {
    const before = done.get(section) ?? { pages: 0, files: 0 };
    done.set(section, { pages: before.pages + 1, files: before.files + files.length, next_cursor });
  }
  for await (const page of folder.pages()) note(page);

  for (const section of manifest.sections) {
    for (let at = done.get(section); at?.next_cursor !== null; at = done.get(section)) {
      const page = await savePage(job, section, (at?.pages ?? 0) + 1, at?.next_cursor);
      await folder.addPage(page);
      note(page);
      const total = section === "chats" ? manifest.chat_count : undefined;
      if (page.files.length > 0)
        progress.show("Saved", section, done.get(section)?.files ?? 0, total);
    }
  }
  return done.get("chats")?.files ?? 0;
}

async function begin(deployment: Deployment, folder: BackupFolder): Promise<Manifest> {
  const earlier = await folder.manifest();
  const url = deployment.url.origin;
  const useAnother = "Give a new folder.";
  if (earlier?.finished)
    throw new Error(
      `${folder.path} holds a finished backup, of ${earlier.created_at}. ${useAnother}`,
    );
  if (!earlier && !(await folder.isEmpty()))
    throw new Error(`${folder.path} is not empty, and holds no backup. ${useAnother}`);
  if (earlier && earlier.url !== url)
    throw new Error(`${folder.path} holds part of a backup of ${earlier.url}. ${useAnother}`);

  const backup = await patiently(() =>
    deployment.json<Backup>("POST", "/api/backups", { id: earlier?.id }),
  );
  if (!earlier) {
    await folder.saveManifest({ ...backup, url });
    return { ...backup, url };
  }
  if (earlier.key_check !== backup.key_check || earlier.sections.join() !== backup.sections.join())
    throw new Error(
      `The deployment's ENCRYPTION_KEY or its version has changed since this backup began. ${useAnother}`,
    );
  print(`Going on with the backup of ${earlier.created_at}.`);
  return earlier;
}

async function finish({ deployment, folder, manifest }: Job): Promise<void> {
  const sha256 = await folder.sha256();
  const route = `/api/backups/${manifest.id}/finish`;
  const { signature } = await deployment.json<{ signature: string }>("POST", route, { sha256 });
  await folder.saveManifest({ ...manifest, finished: { sha256, signature } });
}

export async function backup(directory: string, options: BackupOptions): Promise<void> {
  leaveWithReader();
  const deployment = new Deployment(options);
  const folder = new BackupFolder(directory);
  const unlock = await folder.lock();
  const progress = new Progress();
  try {
    const job = {
      deployment,
      folder,
      manifest: await begin(deployment, folder),
      skip: options.skip ?? [],
    };
    await folder.mend();
    const chats = await savePages(job, progress)
      .then((count) => finish(job).then(() => count))
      .catch((error: unknown) => {
        throw new Error(`${describeError(error)} Run the same command again to go on.`);
      })
      .finally(() => progress.clear());
    print(
      `The backup in ${directory} is whole. Chats: ${chats}. To restore it you need this deployment's ENCRYPTION_KEY.`,
    );
  } finally {
    await unlock();
  }
}
