// Serves a bundle in workerd. It needs no test runner, so the benchmark and the fault run use it too.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { freePort } from "./http.ts";

export type Settings = Record<string, string | undefined>;

export interface Bundle {
  /** Miniflare's options for the Worker. */
  worker: any;
  /** The statements that make its D1 tables. */
  migrations: string[];
}

const WORKER = "dunlin";

/**
 * The Worker gets storage of its own, and real sockets to the mocks. `extra` adds Miniflare
 * options to the Worker, and with `workers`, other Workers beside it. `onLog` hears each line.
 * `chatSql` needs `inspectsObjects`, which adds a write to the start of every object.
 */
export async function startRuntime(
  bundle: Bundle,
  settings: Settings,
  { workers = [], inspectorPort, onLog, inspectsObjects = true, ...extra }: any = {},
) {
  const state = mkdtempSync(join(tmpdir(), "dunlin-state-"));
  const port = await freePort();
  const lines: string[] = [];
  function options(changes: Settings) {
    // The round trip drops the settings that are undefined.
    const bindings = JSON.parse(JSON.stringify({ ...settings, ...changes }));
    return convertV4MiniflareOptions({
      host: "127.0.0.1",
      port,
      inspectorPort,
      cf: false,
      resourcePersistencePath: state,
      unsafeInspectDurableObjects: inspectsObjects,
      handleStructuredLogs({ message }) {
        lines.push(message);
        onLog?.(message);
      },
      workers: [{ ...bundle.worker, name: WORKER, bindings, ...extra }, ...workers],
    });
  }
  const miniflare = new Miniflare(options({}));
  const url = (await miniflare.ready).origin;

  if (bundle.migrations.length > 0) {
    const db = await miniflare.getD1Database("DB");
    await db.batch(bundle.migrations.map((statement) => db.prepare(statement)));
  }

  return {
    url,
    state,
    miniflare,
    async close() {
      await miniflare.dispose();
      rmSync(state, { recursive: true, force: true });
    },
    /** Sends workerd SIGKILL and starts it again, with these changes to the settings. Stored data stays. */
    restart: (changes: Settings = {}) => miniflare.setOptions(options(changes)),
    evict: (chatId: string) =>
      miniflare.unsafeEvictDurableObject(WORKER, "Chat", { name: chatId, webSockets: "hibernate" }),
    logText: () => lines.join("\n"),
    /** The structured log lines with that message. */
    logs: (message: string) =>
      lines
        .flatMap((line) => (line.startsWith('{"level"') ? [JSON.parse(line)] : []))
        .filter((line) => line.message === message),
    async sql(query: string, ...values: unknown[]): Promise<any[]> {
      const db = await miniflare.getD1Database("DB");
      const statement = db.prepare(query).bind(...values);
      return (await statement.all()).results;
    },
    async chatSql(chatId: string, query: string): Promise<any[]> {
      const storage = await miniflare.unsafeGetDurableObjectStorage(WORKER, "Chat", {
        name: chatId,
      });
      return storage.exec(query);
    },
  };
}

export type Runtime = Awaited<ReturnType<typeof startRuntime>>;
