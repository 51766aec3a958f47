// The files that `dunlin chat` sends, and those that it saves.

import { mkdir, writeFile } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import type { EncodedFile } from "../../client/dunlin.ts";
import { toBase64 } from "../../lib/text/base64.ts";
import { limitProblem, MAX_MESSAGE_FILE_BYTES, plainName } from "../../schema/files.ts";
import { readInput } from "../input-file.ts";
import { errorCode } from "../paths.ts";

/** `-` is standard input. A file past a limit is refused before anything is sent. */
export async function readFiles(paths: readonly string[]): Promise<EncodedFile[]> {
  const files: (EncodedFile & { size: number })[] = [];
  for (const path of paths) {
    const bytes = await readInput(path, MAX_MESSAGE_FILE_BYTES);
    const name = path === "-" ? "stdin" : basename(path);
    files.push({ name, size: bytes.length, data: toBase64(bytes) });
    const problem = limitProblem(files);
    if (problem) throw new Error(problem);
  }
  return files.map(({ name, data }) => ({ name, data }));
}

/** Returns the file's path. A model chose its name, so it never replaces a file that is there. */
export async function saveFile(folder: string, given: string, bytes: Uint8Array): Promise<string> {
  await mkdir(folder, { recursive: true });
  // A name with a dot in front would be hidden, and may be one that another program obeys.
  const { name, ext } = parse(plainName(given).replace(/^\.+/, "_"));
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
    try {
      await writeFile(path, bytes, { flag: "wx" });
      return path;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
}
