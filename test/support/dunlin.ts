import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { afterAll, beforeAll, beforeEach, inject, onTestFinished } from "vitest";
import { Client } from "./client.ts";
import { freePort } from "./http.ts";
import { type MockModel, startModel } from "./model.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "./settings.ts";

export type Settings = Record<string, string | undefined>;

const WORKER = "dunlin";
export const testBuild = () => inject("build" as never) as { worker: any; migrations: string[] };

function workerOptions(settings: Settings) {
  return {
    ...testBuild().worker,
    name: WORKER,
    // The round trip drops the settings that are undefined.
    bindings: JSON.parse(JSON.stringify({ ...TEST_SETTINGS, ...settings })),
  };
}

/**
 * Serves the real bundle in workerd, with storage of its own and real sockets to the mocks.
 * `extra` adds Miniflare options to the Worker, and with `workers`, other Workers beside it.
 */
export async function startDunlin(settings: Settings = {}, { workers = [], ...extra }: any = {}) {
  const state = mkdtempSync(join(tmpdir(), "dunlin-state-"));
  const port = await freePort();
  const lines: string[] = [];
  const options = (changes: Settings) =>
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port,
      cf: false,
      resourcePersistencePath: state,
      unsafeInspectDurableObjects: true,
      handleStructuredLogs: ({ message }) => void lines.push(message),
      workers: [{ ...workerOptions({ ...settings, ...changes }), ...extra }, ...workers],
    });
  const miniflare = new Miniflare(options({}));
  const url = (await miniflare.ready).origin;

  const db = await miniflare.getD1Database("DB");
  await db.batch(testBuild().migrations.map((statement) => db.prepare(statement)));

  return {
    url,
    admin: new Client(url, ADMIN_TOKEN),
    miniflare,
    async close() {
      await miniflare.dispose();
      rmSync(state, { recursive: true, force: true });
    },
    /** Kills workerd and starts it again, with these changes to the settings. Stored data stays. */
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
      return (
        await (
          await miniflare.getD1Database("DB")
        )
          .prepare(query)
          .bind(...values)
          .all()
      ).results;
    },
    /** Takes a D1 table away until the returned function, or the end of the test, brings it back. */
    async breakTable(name: string) {
      const rename = async (from: string, to: string) => {
        await (await miniflare.getD1Database("DB")).exec(`alter table ${from} rename to ${to}`);
      };
      await rename(name, `broken_${name}`);
      let mending: Promise<void> | undefined;
      const mend = () => (mending ??= rename(`broken_${name}`, name));
      onTestFinished(mend);
      return mend;
    },
    async chatSql(chatId: string, query: string): Promise<any[]> {
      return (await miniflare.unsafeGetDurableObjectStorage(WORKER, "Chat", { name: chatId })).exec(
        query,
      );
    },
  };
}

export type Dunlin = Awaited<ReturnType<typeof startDunlin>>;

/** A deployment for one test. */
export async function dunlinForTest(settings: Settings = {}, extra = {}) {
  const dunlin = await startDunlin(settings, extra);
  onTestFinished(dunlin.close);
  return dunlin;
}

/** Points every provider at the mock model, with Chat Completions as the default. */
export function modelSettings(model: { url: string }): Settings {
  return {
    MODEL: "compatible/mock",
    COMPATIBLE_BASE_URL: `${model.url}/v1`,
    OPENAI_BASE_URL: `${model.url}/v1`,
    OPENAI_API_KEY: "openai-key-planted",
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: "anthropic-key-planted",
    GEMINI_BASE_URL: `${model.url}/v1`,
    GEMINI_API_KEY: "gemini-key-planted",
  };
}

/** A deployment and a mock model for all the tests of a file. The model is reset before each. */
export function useDunlin(settings: Settings | (() => Settings) = {}) {
  const world = {} as Dunlin & { model: MockModel };
  beforeAll(async () => {
    const model = await startModel();
    const given = typeof settings === "function" ? settings() : settings;
    Object.assign(world, { model }, await startDunlin({ ...modelSettings(model), ...given }));
  });
  beforeEach(() => world.model.reset());
  afterAll(async () => {
    await world.model.close();
    await world.close();
  });
  return world;
}
