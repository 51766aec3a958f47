import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { compareText, decodeText } from "../../../lib/text/text.ts";
import { isJsonObject, type JsonObject } from "../../../schema/common.ts";
import { formatBytes } from "../../../schema/limits.ts";
import { errorCode, isInside } from "../../paths.ts";

/** Far more than any config or skill file, and little enough to read at every change. */
const MAX_FILE_BYTES = 1024 * 1024;

interface Sight {
  /** The path with every symbolic link followed. */
  real: string;
  kind: "file" | "directory" | "other";
  executable: boolean;
}

function look(path: string): Sight | null {
  try {
    const real = realpathSync.native(path);
    const stats = statSync(real);
    const kind = (stats.isFile() && "file") || (stats.isDirectory() && "directory") || "other";
    return { real, kind, executable: (stats.mode & 0o111) !== 0 };
  } catch (error) {
    const absent = ["ENOENT", "ENOTDIR"].includes(errorCode(error));
    return absent ? null : { real: path, kind: "other", executable: false };
  }
}

/** Null where the directory cannot be listed. */
function list(path: string): string[] | null {
  try {
    return readdirSync(path).sort(compareText);
  } catch {
    return null;
  }
}

function version(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch (error) {
    return errorCode(error);
  }
}

interface Observation {
  path: string;
  probe: (path: string) => unknown;
  answer: string;
}

/**
 * Reads the disk and remembers every question with its answer. Asking them again tells whether
 * anything that mattered has changed, also behind a link or in a folder that did not exist yet.
 */
export class Disk {
  readonly #observations = new Map<string, Observation>();

  /** Null where there is nothing. */
  look(path: string): Sight | null {
    return this.#observe(path, look);
  }

  list(path: string): string[] | null {
    return this.#observe(path, list);
  }

  /** Where `path` leads, or would lead if its missing end were made. */
  resolve(path: string): string {
    const parent = dirname(path);
    const real = this.look(path)?.real;
    return real ?? (parent === path ? path : join(this.resolve(parent), basename(path)));
  }

  /** Throws where it is no regular file, is too large or, given a `root`, lies outside that. */
  bytes(path: string, root?: string): Buffer {
    const sight = this.look(path);
    if (!sight) throw new Error("The file does not exist");
    if (root && !isInside(root, sight.real)) throw new Error("The file leads outside the plugin");
    // Reading a named pipe would block for good.
    if (sight.kind !== "file") throw new Error("It is not a regular file that can be read");
    this.#observe(path, version);
    if (statSync(sight.real).size > MAX_FILE_BYTES)
      throw new Error(`The file is larger than the limit of ${formatBytes(MAX_FILE_BYTES)}`);
    return readFileSync(sight.real);
  }

  text(path: string, root?: string): string {
    const text = decodeText(this.bytes(path, root));
    if (text === null) throw new Error("The file is not valid UTF-8. Save it as UTF-8");
    return text;
  }

  /** Strict JSON, as a plugin's files must be. */
  object(path: string, root: string): JsonObject {
    const text = this.text(path, root);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      // The parser's own message quotes the file, which may hold a secret.
      const place = /line \d+ column \d+/.exec(String(error));
      throw new Error(`The file is not valid JSON${place ? ` at ${place[0]}` : ""}`);
    }
    if (!isJsonObject(value)) throw new Error("The file must hold a JSON object");
    return value;
  }

  /** A path of which the disk, or a `later` reading of it, now says something else. */
  firstChange(later?: Disk): string | undefined {
    for (const [key, { path, probe, answer }] of this.#observations) {
      const now = later ? later.#observations.get(key)?.answer : JSON.stringify(probe(path));
      if (now !== answer) return path;
    }
    return undefined;
  }

  #observe<T>(path: string, probe: (path: string) => T): T {
    const value = probe(path);
    const key = `${probe.name} ${path}`;
    if (!this.#observations.has(key))
      this.#observations.set(key, { path, probe, answer: JSON.stringify(value) });
    return value;
  }
}
