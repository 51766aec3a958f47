import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../support/bundle.ts";
import type { Bundle } from "../support/runtime.ts";
import { type Plan, startModel } from "./model.ts";
import { startServers, TOOLS_PER_SERVER } from "./servers.ts";
import type { Chat, Side } from "./side.ts";

/** What the model's first request of a turn must hold, or the figure would be of other work. */
export interface Expected {
  servers?: number;
  messages?: number;
}

/** The mocks and the bundles that every figure uses. Client and mocks share this process's clock. */
export async function openStage() {
  const folder = mkdtempSync(join(tmpdir(), "dunlin-bench-"));
  const [model, servers] = await Promise.all([startModel(), startServers()]);
  const bundles = new Map<string, Bundle>();

  return {
    folder,
    model,
    servers,
    setup: (serverCount: number) => ({ modelUrl: model.url, servers: servers.urls(serverCount) }),

    async bundle({ config }: Side, entry: string) {
      if (!bundles.has(entry))
        bundles.set(entry, await bundle(entry, join(folder, String(bundles.size)), config));
      return bundles.get(entry)!;
    },

    /** Runs a turn, checks it, and gives the time from its message to its first model request. */
    async turn(chat: Chat, plan: Plan & Expected = {}) {
      const { text, reply, arrivals } = model.prepare(plan);
      const sentAt = performance.now();
      assert.equal(await chat.say(text), reply, "the streamed reply");
      assert.equal(arrivals.length, plan.call ? 2 : 1, "model requests in the turn");
      const [{ at, remoteTools, messages }] = arrivals;
      if (plan.servers !== undefined)
        assert.equal(remoteTools, plan.servers * TOOLS_PER_SERVER, "tools sent to the model");
      assert.ok(messages >= (plan.messages ?? 1), `only ${messages} messages reached the model`);
      return at - sentAt;
    },

    async close() {
      model.close();
      await servers.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** Runs `work` that many times, one after another. */
export async function repeat<T>(count: number, work: () => Promise<T>) {
  const results: T[] = [];
  while (results.length < count) results.push(await work());
  return results;
}
