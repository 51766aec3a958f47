// `dunlin knowledge sync`. It compares each file's hash with the deployment's, and keeps no state
// of its own, so running it again goes on from wherever it was interrupted.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fanOut } from "../../lib/async/fan-out.ts";
import { describeError } from "../../lib/text/text.ts";
import {
  type DocumentPage,
  documentRoute,
  MAX_DOCUMENT_BYTES,
  MAX_DOCUMENT_PAGE,
} from "../../schema/knowledge.ts";
import { formatBytes } from "../../schema/limits.ts";
import { ApiError, Deployment, type DeploymentOptions } from "../deployment.ts";
import { ifGone, patiently } from "../retries.ts";
import { leaveWithReader, print } from "../terminal.ts";
import { type Folder, readFolder } from "./folder.ts";
import { Progress } from "./progress.ts";

export interface SyncOptions extends DeploymentOptions {
  prune?: boolean;
}

/** Each upload may be 8 MiB, in the memory of one object. */
const AT_ONCE = 4;
const REQUEST_MS = 120_000;
const NAMES_SHOWN = 10;
/** These say something about one file. Any other failure would be the same for all the rest. */
const ABOUT_THE_FILE = [400, 409, 413, 422, 500];

/** Every request here may be repeated, so one that meets a passing fault is. */
async function send(
  deployment: Deployment,
  method: string,
  path: string,
  body?: Uint8Array<ArrayBuffer>,
): Promise<string> {
  return patiently(async () => {
    const signal = AbortSignal.timeout(REQUEST_MS);
    return (await deployment.fetch(path, { method, body, signal })).text();
  });
}

async function storedHashes(
  deployment: Deployment,
  collection: string,
): Promise<Map<string, string>> {
  const hashes = new Map<string, string>();
  for (let cursor: string | null = ""; cursor !== null; ) {
    const query: URLSearchParams = new URLSearchParams({
      limit: String(MAX_DOCUMENT_PAGE),
      cursor,
    });
    const route = `/api/knowledge/${collection}/documents?${query.toString()}`;
    const answer = await send(deployment, "GET", route).catch(ifGone);
    if (answer === null) break;
    const page = JSON.parse(answer) as DocumentPage;
    for (const { path, sha256 } of page.documents) hashes.set(path, sha256);
    cursor = page.next_cursor;
  }
  return hashes;
}

function unreadable(path: string, error: unknown): string {
  return `${path} could not be read: ${describeError(error)}`;
}

function printSkipped({ skipped }: Folder): void {
  for (const [reason, group] of Map.groupBy(skipped, (entry) => entry.reason)) {
    const names = group.slice(0, NAMES_SHOWN).map(({ path }) => path);
    const rest = group.length > NAMES_SHOWN ? ` and ${group.length - NAMES_SHOWN} more` : "";
    print(`Skipped as ${reason}: ${names.join(", ")}${rest}`);
  }
}

function missingFrom({ files, unreadable }: Folder, stored: Iterable<string>): string[] {
  const isUnseen = (path: string): boolean =>
    unreadable.some((entry) => `${path}/`.startsWith(`${entry.path}/`));
  return [...stored].filter((path) => !files.has(path) && !isUnseen(path));
}

export async function sync(
  collection: string,
  directory: string,
  options: SyncOptions,
): Promise<void> {
  leaveWithReader();
  const folder = readFolder(directory);
  printSkipped(folder);
  if (options.prune && folder.files.size === 0)
    throw new Error(
      `${directory} holds no documents, so --prune would delete all of ${collection}. Nothing was changed.`,
    );
  const deployment = new Deployment(options);
  const stored = await storedHashes(deployment, collection);
  const missing = missingFrom(folder, stored.keys());
  const pruned = options.prune ? missing : [];
  const progress = new Progress(folder.unreadable.length + folder.files.size + pruned.length);

  async function upload([path, { file, size }]: [
    string,
    { file: string; size: number },
  ]): Promise<void> {
    if (size > MAX_DOCUMENT_BYTES)
      return progress.note(
        "failed",
        `${path} is larger than the limit of ${formatBytes(MAX_DOCUMENT_BYTES)}.`,
      );
    const bytes = await readFile(file).catch((error: unknown) => unreadable(path, error));
    if (typeof bytes === "string") return progress.note("failed", bytes);
    if (createHash("sha256").update(bytes).digest("hex") === stored.get(path))
      return progress.note("unchanged", path);
    try {
      await send(deployment, "PUT", documentRoute(collection, path), bytes);
      progress.note(stored.has(path) ? "updated" : "added", path);
    } catch (error) {
      if (!(error instanceof ApiError && ABOUT_THE_FILE.includes(error.status))) throw error;
      const { message } = error;
      progress.note("failed", message.startsWith(`${path} `) ? message : `${path}: ${message}`);
    }
  }

  async function remove(path: string): Promise<void> {
    await send(deployment, "DELETE", documentRoute(collection, path)).catch(ifGone);
    progress.note("deleted", path);
  }

  for (const { path, error } of folder.unreadable) progress.note("failed", unreadable(path, error));
  try {
    // Deleting comes last, so that a file that was renamed is never missing from a search.
    await fanOut([...folder.files], upload, AT_ONCE);
    await fanOut(pruned, remove, AT_ONCE);
  } catch (error) {
    throw new Error(`${describeError(error)} Run the same command again to go on.`);
  } finally {
    progress.clear();
  }
  const counts = Object.entries({ ...progress.counts, skipped: folder.skipped.length });
  print(`${collection}: ${counts.map(([outcome, count]) => `${count} ${outcome}`).join(", ")}.`);
  if (missing.length > pruned.length)
    print(`The collection has ${missing.length} more than the folder. --prune deletes those.`);
  if (progress.counts.failed > 0) process.exitCode = 1;
}
