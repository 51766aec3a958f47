// Ways to break Dunlin, each of which one counter must notice. They patch a copy of the source.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Tally } from "./tally.ts";

interface Break {
  counter: keyof Tally;
  file: string;
  /** Must match in exactly one place. */
  find: string;
  put: string;
}

const CHAT = "durable-objects/chat";

export const BREAKS = {
  queue: {
    counter: "messages lost",
    file: `${CHAT}/core/lifecycle.ts`,
    find: "if (next) beginTurn(chat, next);",
    put: "",
  },
  receipts: {
    counter: "messages answered twice",
    file: `${CHAT}/core/inbox.ts`,
    find: "if (receipt) chat.ledger.addReceipt(",
    put: "if (false) chat.ledger.addReceipt(",
  },
  resend: {
    counter: "unsafe tool calls repeated",
    file: `${CHAT}/turn/calls.ts`,
    find: "open.repeatable && isHarmless(routed.tool)",
    put: "true",
  },
  alarm: {
    counter: "chats stuck",
    file: `${CHAT}/core/heartbeat.ts`,
    find: "void this.storage.setAlarm(at);",
    put: "",
  },
  publish: {
    counter: "runs left open",
    file: `${CHAT}/core/lifecycle.ts`,
    find: "publish(chat, run);",
    put: "publish(chat);",
  },
  "audit-retry": {
    counter: "audit events lost or doubled",
    file: `${CHAT}/features/audit/feature.ts`,
    find: ".catch(rethrowD1Error)",
    put: ".catch(() => {})",
  },
  "audit-id": {
    counter: "audit events lost or doubled",
    // Most events of a chat leave with its run.
    file: "lib/db/publish.ts",
    find: "insertEvents(env, events)",
    put: "insertEvents(env, events.map((e) => ({ ...e, id: e.id.slice(0, -6) + crypto.randomUUID().slice(0, 6) })))",
  },
  approval: {
    counter: "calls made without rights",
    file: `${CHAT}/turn/calls.ts`,
    find: "await isApproved(turn, routed)",
    put: "true",
  },
  ceiling: {
    counter: "calls made without rights",
    file: `${CHAT}/features/assistants/feature.ts`,
    find: "isToolAllowed(current, tool.name)",
    put: "true",
  },
  "shut-out": {
    counter: "calls made without rights",
    file: `${CHAT}/turn/calls.ts`,
    find: "await chat.parts.rights.whyShutOut(state)",
    put: "null",
  },
  report: {
    counter: "tokens not accounted for",
    file: `${CHAT}/models/attempt.ts`,
    find: "tokensOf(reply.usage) > 0",
    put: "false",
  },
  usage: {
    counter: "tokens not accounted for",
    file: "lib/db/usage.ts",
    find: "where ${IS_UNCOUNTED}",
    put: "where true",
  },
} satisfies Record<string, Break>;

export type BreakName = keyof typeof BREAKS;

/** The file's source with the break in it. It throws if the source has moved on. */
export function patched(name: BreakName) {
  const { file, find, put } = BREAKS[name];
  const pieces = readFileSync(file, "utf8").split(find);
  if (pieces.length === 2) return pieces.join(put);
  throw new Error(
    `The break "${name}" no longer applies: ${file} has \`${find}\` ${pieces.length - 1} times. Mend it in test/chaos/breaks.ts.`,
  );
}

/** Copies the Worker's source into `folder`, and breaks it there. */
export function brokenCopy(name: BreakName, folder: string) {
  const source = patched(name);
  const parts = ["client", "durable-objects", "lib", "schema", "workers"];
  for (const part of [...parts, "package.json", "tsconfig.json", "wrangler.toml"])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, BREAKS[name].file), source);
  return folder;
}
