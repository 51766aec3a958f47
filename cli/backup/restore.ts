// `dunlin restore`. The deployment keeps how far it has got, so the backup's folder is only read.

import { randomUUID } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { fanOut } from "../../lib/async/fan-out.ts";
import { describeError } from "../../lib/text/text.ts";
import {
  ABOUT_UNFINISHED,
  type Restore,
  type StartRestore,
  Unfinished,
} from "../../schema/backup.ts";
import { ApiError, Deployment, type DeploymentOptions } from "../deployment.ts";
import { Progress } from "../progress.ts";
import { patiently } from "../retries.ts";
import { leaveWithReader, print, warn } from "../terminal.ts";
import { BackupFolder, formatOf, type Listed, type Page, readThrough } from "./folder.ts";
import { sendChat } from "./send-chat.ts";

export interface RestoreOptions extends DeploymentOptions {
  /** Checks the files, and asks no deployment. */
  check?: boolean;
  /** For one chat's export. */
  otherKey?: boolean;
}

interface Checked {
  request: StartRestore;
  chats: number;
}

const KINDS = Unfinished.keyof().options;

async function checkFile(
  folder: BackupFolder,
  section: string,
  listed: Listed,
  keyCheck: string,
): Promise<void> {
  const file = folder.file(listed.path);
  const { head, sha256, signature } = await readThrough(file, formatOf(section));
  if (sha256 !== listed.sha256 || signature !== listed.signature || head.key_check !== keyCheck)
    throw new Error(`${file} is not the file that the backup lists.`);
}

/** Reads every file. The deployment then checks that the list of them is the one that was signed. */
async function checkBackup(folder: BackupFolder, progress: Progress): Promise<Checked> {
  const manifest = await folder.manifest();
  if (!manifest) throw new Error(`${folder.path} holds no backup.`);
  const { id, format_version, key_check, finished } = manifest;
  if (!finished)
    throw new Error(
      `The backup in ${folder.path} was not finished. Run \`dunlin backup\` on that folder again.`,
    );
  if ((await folder.sha256()) !== finished.sha256)
    throw new Error(`${folder.file("contents.jsonl")} is damaged: its checksum does not match.`);

  const sections = new Set<string>();
  let chats = 0;
  for await (const { section, files } of folder.pages()) {
    await fanOut(files, (listed) => checkFile(folder, section, listed, key_check));
    if (files.length > 0) sections.add(section);
    if (section !== "chats" || files.length === 0) continue;
    chats += files.length;
    progress.show("Checked", section, chats, manifest.chat_count);
  }
  return {
    request: { id, format_version, key_check, ...finished, sections: [...sections] },
    chats,
  };
}

function printUnfinished(unfinished: Unfinished): void {
  for (const kind of KINDS)
    if (unfinished[kind] > 0) print(`${ABOUT_UNFINISHED[kind]}: ${unfinished[kind]}.`);
}

/** It gives what the chats of this run left unfinished. */
async function fill(
  deployment: Deployment,
  folder: BackupFolder,
  { id, pages_done, chats }: Restore & Pick<Checked, "chats">,
  progress: Progress,
): Promise<Unfinished> {
  const route = `/api/restores/${id}`;
  const unfinished = { messages: 0, deliveries: 0, schedules: 0, events: 0 };

  async function restoreFile({ section }: Page, file: string): Promise<void> {
    if (section !== "chats") {
      const body = await readFile(file);
      await patiently(() => deployment.fetch(`${route}/pages`, { method: "POST", body }));
      return;
    }
    const chat = await sendChat(deployment, file, { query: { restore: id }, key: id });
    for (const kind of KINDS) unfinished[kind] += chat.unfinished[kind];
  }

  const counts = new Map<string, number>();
  let number = 0;
  for await (const page of folder.pages()) {
    const { section, files } = page;
    const count = (counts.get(section) ?? 0) + files.length;
    counts.set(section, count);
    if (++number <= pages_done || files.length === 0) continue;
    await fanOut(files, ({ path }) =>
      restoreFile(page, folder.file(path)).catch((error: unknown) => {
        if (!(error instanceof ApiError && error.code === "chat_exists"))
          throw new Error(`${folder.file(path)} was not restored: ${describeError(error)}`);
        // A hook or a Slack thread has made it meanwhile, and it may hold new messages.
        warn(`${folder.file(path)} was left out. ${error.message}`);
        process.exitCode = 1;
      }),
    );
    const body = JSON.stringify({ pages_done: number });
    await patiently(() => deployment.fetch(route, { method: "PATCH", body }));
    progress.show("Restored", section, count, section === "chats" ? chats : undefined);
  }
  await patiently(() => deployment.fetch(`${route}/finish`, { method: "POST" }));
  return unfinished;
}

async function restoreChat(file: string, options: RestoreOptions): Promise<void> {
  await readThrough(file, "dunlin-chat");
  if (options.check) return print(`${file} is whole.`);
  const terms = { query: { other_key: String(options.otherKey ?? false) }, key: randomUUID() };
  const chat = await sendChat(new Deployment(options), file, terms);
  print(`Imported the chat ${chat.id}.`);
  printUnfinished(chat.unfinished);
}

export async function restore(path: string, options: RestoreOptions): Promise<void> {
  leaveWithReader();
  if ((await stat(path).catch(() => null))?.isFile()) return restoreChat(path, options);
  if (options.otherKey)
    throw new Error("--other-key is for one chat's file. A backup needs its ENCRYPTION_KEY.");
  const deployment = options.check ? null : new Deployment(options);
  const folder = new BackupFolder(path);
  const progress = new Progress();
  const { request, chats } = await checkBackup(folder, progress)
    .catch((error: unknown) => {
      throw new Error(`${describeError(error)} Nothing was restored.`);
    })
    .finally(() => progress.clear());
  if (!deployment) return print(`The backup in ${path} is whole. Chats: ${chats}.`);

  const started = await patiently(() => deployment.json<Restore>("POST", "/api/restores", request));
  if (started.pages_done > 0) print(`Going on with the restore of ${started.started_at}.`);
  const unfinished = await fill(deployment, folder, { ...started, chats }, progress)
    .catch((error: unknown) => {
      throw new Error(`${describeError(error)} Run the same command again to go on.`);
    })
    .finally(() => progress.clear());
  print(`Restored ${path} into ${deployment.url.origin}. Chats: ${chats}.`);
  printUnfinished(unfinished);
  print("Connect OAuth accounts and connectors again, since a backup has none.");
}
