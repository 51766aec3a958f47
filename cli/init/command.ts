import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { MAX_NAME_LENGTH } from "../deploy/environment.ts";
import { isFolder } from "../paths.ts";
import { plain } from "../terminal.ts";
import { CONFIG_NAMES } from "../wrangler-config.ts";
import { projectFiles } from "./files.ts";
import { dunlinOrigin } from "./origin.ts";

/** A name that npm, Workers and D1 all accept. */
function nameFor(folder: string): string {
  const letters = basename(folder).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const name = (letters.match(/[a-z0-9]+/g) ?? []).join("-");
  return name.slice(0, MAX_NAME_LENGTH).replace(/-$/, "") || "dunlin-app";
}

/** Checks every path before the first is written, so that a refusal leaves nothing behind. */
function requireRoom(folder: string, paths: string[]): void {
  const exists = (path: string): boolean => !!lstatSync(path, { throwIfNoEntry: false });
  for (const parent of new Set(paths.map((path) => dirname(join(folder, path))))) {
    if (exists(parent) && !isFolder(parent)) throw new Error(`${parent} is not a directory.`);
  }
  // wrangler would prefer a config of another format to the new one.
  const taken = [...new Set([...paths, ...CONFIG_NAMES])].filter((path) =>
    exists(join(folder, path)),
  );
  if (taken.length > 0)
    throw new Error(
      `${folder} already has ${taken.join(", ")}. Nothing was written; name a new directory.`,
    );
}

function changeDirectory(folder: string): string {
  const path = relative(".", folder).replace(/^-/, "./-");
  if (path === "") return "";
  return `cd ${/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`} && `;
}

export function init(directory: string): void {
  if (directory === "") throw new Error("Name a directory, or . for this one.");
  const folder = resolve(directory);
  const name = nameFor(folder);
  const origin = dunlinOrigin();
  const files = projectFiles(name, origin);
  requireRoom(folder, Object.keys(files));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: "wx" });
  }
  console.log(
    plain(`Made the project ${name}, which takes Dunlin from ${origin}. To run it:

  ${changeDirectory(folder)}npm install && npm start`),
  );
}
