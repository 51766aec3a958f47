// A backup on disk. `backup.json` says what it is, and `contents.jsonl` has a line for each page, which
// is written once the page's files are safe. So an interrupted backup goes on after its last line,
// and neither command ever holds more than one line.

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import {
  appendFile,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  truncate,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { ArchiveReader, damaged, requireKnownVersion } from "../../lib/crypto/archive.ts";
import { describeError, parseJson } from "../../lib/text/text.ts";
import { type ArchiveHead, type ArchiveRow, Backup } from "../../schema/backup.ts";
import { isJsonObject } from "../../schema/common.ts";
import { errorCode } from "../paths.ts";

const MANIFEST = "backup.json";
const CONTENTS = "contents.jsonl";
const LOCK = ".lock";
/** A backup holds every transcript in the clear. */
export const PRIVATE = {
  folder: { recursive: true, mode: 0o700 },
  file: { mode: 0o600, flush: true },
};

const Manifest = Backup.extend({
  /** The deployment that it is of. */
  url: z.string(),
  /** Set once it is whole. The checksum is of its contents. */
  finished: z.object({ sha256: z.string(), signature: z.string() }).optional(),
});
export type Manifest = z.infer<typeof Manifest>;

const Listed = z.object({
  path: z.string().regex(/^\w+(\/\w+)+\.json$/),
  sha256: z.string(),
  signature: z.string(),
});
export type Listed = z.infer<typeof Listed>;

const Page = z.object({
  section: z.string(),
  files: z.array(Listed),
  next_cursor: z.string().nullable(),
});
export type Page = z.infer<typeof Page>;

export function formatOf(section: string): ArchiveHead["format"] {
  return section === "chats" ? "dunlin-chat" : "dunlin-page";
}

/** Reads a file to its end, which checks it. `onRow` sees each row on the way. */
export async function readThrough(
  file: string,
  format: ArchiveHead["format"],
  onRow?: (row: ArchiveRow) => void,
): Promise<ArchiveReader & { signature: string }> {
  const stream = createReadStream(file);
  try {
    const reader = await ArchiveReader.open(stream, format);
    for await (const row of reader.rows()) onRow?.(row);
    const { signature } = reader;
    if (signature === null) throw damaged("has no signature");
    return Object.assign(reader, { signature });
  } catch (error) {
    throw new Error(
      `${file}: ${errorCode(error) === "ENOENT" ? "The file is missing." : describeError(error)}`,
    );
  } finally {
    stream.destroy();
  }
}

/** Only `\n` ends a line. `node:readline` also ends one at U+2028, which a document's path may hold. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export class BackupFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /** Null where there is none. */
  async manifest(): Promise<Manifest | null> {
    const file = this.file(MANIFEST);
    const bytes = await readFile(file).catch((error: unknown) => {
      if (!["ENOENT", "ENOTDIR"].includes(errorCode(error))) throw error;
    });
    if (!bytes) return null;
    const value = parseJson(new TextDecoder().decode(bytes));
    if (isJsonObject(value) && "format_version" in value) requireKnownVersion(value.format_version);
    const manifest = Manifest.safeParse(value).data;
    if (!manifest) throw new Error(`${file} is damaged, or is not a backup's.`);
    return manifest;
  }

  async saveManifest(manifest: Manifest): Promise<void> {
    const draft = this.file(`.${MANIFEST}`);
    await writeFile(draft, `${JSON.stringify(manifest, null, 2)}\n`, PRIVATE.file);
    await rename(draft, this.file(MANIFEST));
  }

  /** Hidden files do not count, nor does what a new disk comes with. */
  async isEmpty(): Promise<boolean> {
    return (await readdir(this.path)).every(
      (name) => name.startsWith(".") || name === "lost+found",
    );
  }

  /** Makes the folder, and keeps a second backup out of it until the returned function is called. */
  async lock(): Promise<() => Promise<void>> {
    await mkdir(this.path, PRIVATE.folder);
    const file = this.file(LOCK);
    const holder = await readFile(file, "utf8").catch(() => null);
    if (holder !== null && isRunning(Number(holder)))
      throw new Error(
        `Process ${Number(holder)} is writing to ${this.path}. If it is not, delete ${file}.`,
      );
    await writeFile(file, String(process.pid), { flag: holder === null ? "wx" : "w" });
    return () => rm(file, { force: true });
  }

  async addPage(page: Page): Promise<void> {
    await appendFile(this.file(CONTENTS), `${JSON.stringify(page)}\n`, PRIVATE.file);
  }

  /** Drops a last line that a crash cut short. */
  async mend(): Promise<void> {
    const file = this.file(CONTENTS);
    await appendFile(file, "", PRIVATE.file);
    let [size, whole] = [0, 0];
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      if (chunk.includes("\n")) whole = size + chunk.lastIndexOf("\n") + 1;
      size += chunk.length;
    }
    await truncate(file, whole);
  }

  async *pages(): AsyncGenerator<Page> {
    const file = this.file(CONTENTS);
    const input = createReadStream(file, "utf8");
    let number = 0;
    try {
      for await (const line of linesOf(input)) {
        number++;
        if (!line.trim()) continue;
        const page = Page.safeParse(parseJson(line.trim())).data;
        if (!page) throw new Error(`${file} is damaged in line ${number}.`);
        yield page;
      }
    } catch (error) {
      throw errorCode(error) === "ENOENT" ? new Error(`${file} is missing.`) : error;
    } finally {
      input.destroy();
    }
  }

  /** The checksum of the contents, and so of every file that they list. */
  async sha256(): Promise<string> {
    const hash = createHash("sha256");
    for await (const page of this.pages()) hash.update(JSON.stringify(page));
    return hash.digest("hex");
  }
}
