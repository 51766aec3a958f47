import { execFileSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "../support/process.ts";

/** Copies the files that a clone would have, changes that are not yet committed among them. */
export function copyCheckout(folder: string) {
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", list, { encoding: "utf8" }).split("\0");
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(folder, file));
}

/** Such a copy for one test. The packages are shared, which spares the test an install. */
export function freshCheckout() {
  const folder = scratchFolder();
  copyCheckout(folder);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  return folder;
}
