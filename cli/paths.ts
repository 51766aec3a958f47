// What the commands ask about paths on this machine.

import { statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The code of a failed system call, such as `ENOENT`. */
export function errorCode(error: unknown): string {
  return String(Object(error).code);
}
