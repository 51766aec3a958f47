// The remote tools that a chat last had. It goes on with them while D1 is down, and a replay offers
// those whose servers have gone.

import { fingerprint } from "../../../lib/crypto/hash.ts";
import type { RemoteTools } from "../../../lib/runtime/tool-router-api.ts";
import { packJson, unpackJson } from "../../../lib/text/packed-json.ts";
import type { Tool } from "../../../schema/tools.ts";
import type { Documents } from "../store/documents.ts";

const KEPT = "tools";
const STAMP = "tools-stamp";

export interface Kept {
  /** What they were asked for. */
  request: string;
  remote: RemoteTools;
}

/** The definitions may be most of what a short chat stores, so they are packed. 0.1.0's were not. */
interface Stored {
  request: string;
  remote: Omit<RemoteTools, "tools"> & { tools: Tool[] | string };
}

/** Most chats of an isolate keep the same tools, which are packed for the first of them. */
const packed = new WeakMap<Tool[], string>();

export function keptTools(documents: Documents): Kept | undefined {
  const stored = documents.get<Stored>(KEPT);
  if (!stored) return undefined;
  const { tools } = stored.remote;
  const unpacked = typeof tools === "string" ? unpackJson<Tool[]>(tools) : tools;
  return { ...stored, remote: { ...stored.remote, tools: unpacked } };
}

/** It writes only if they have changed. */
export function keepTools(documents: Documents, { request, remote }: Kept): void {
  // A key rotation seals the stored copy anew, and leaves its version as it was.
  const sealed = fingerprint(remote.places.map(({ target }) => target.sealed).join());
  const stamp = `${request} ${remote.version} ${sealed}`;
  if (documents.get(STAMP) === stamp) return;
  const tools = packed.get(remote.tools) ?? packJson(remote.tools);
  packed.set(remote.tools, tools);
  documents.put(KEPT, { request, remote: { ...remote, tools } } satisfies Stored);
  documents.put(STAMP, stamp);
}
