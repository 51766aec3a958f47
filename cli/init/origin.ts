import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { IS_CHECKOUT, PACKAGE_ROOT } from "../installation.ts";

interface InstallRecord {
  packages?: Record<string, { resolved?: string }>;
}

/** What npm noted when it installed this copy: a git URL with its commit, or a tarball. */
function recordedOrigin(): string | undefined {
  const modules = dirname(PACKAGE_ROOT);
  const record = join(modules, ".package-lock.json");
  if (!existsSync(record)) return undefined;
  const { packages } = JSON.parse(readFileSync(record, "utf8")) as InstallRecord;
  const origin = packages?.["node_modules/dunlin"]?.resolved;
  if (!origin?.startsWith("file:")) return origin;
  const tarball = resolve(modules, "..", origin.slice("file:".length));
  return existsSync(tarball) ? `file:${tarball}` : undefined;
}

/**
 * Where a new project gets Dunlin, which is on no registry: from where this copy came, or else
 * through a link to this copy.
 */
export function dunlinOrigin(): string {
  return (IS_CHECKOUT ? undefined : recordedOrigin()) ?? `file:${PACKAGE_ROOT}`;
}
