import { afterAll, beforeAll, beforeEach, inject, onTestFinished } from "vitest";
import { Client } from "./client.ts";
import { type MockModel, startModel } from "./model.ts";
import { type Bundle, type Settings, startRuntime } from "./runtime.ts";
import { ADMIN_TOKEN, TEST_SETTINGS } from "./settings.ts";

export type { Settings };

export function testBuild() {
  const build = inject("build" as never) as Bundle | undefined;
  if (!build)
    throw new Error("The quick tests have no deployment. Move this test to test/api, for example.");
  return build;
}

/** Serves the test Worker, with a client for its admin. */
async function startDunlin(settings: Settings = {}, extra = {}) {
  const runtime = await startRuntime(testBuild(), { ...TEST_SETTINGS, ...settings }, extra);
  return {
    ...runtime,
    admin: new Client(runtime.url, ADMIN_TOKEN),
    /** Restarts with these changes to the settings, which the end of the test takes back. */
    async restartForTest(changes: Settings) {
      await runtime.restart(changes);
      onTestFinished(() => runtime.restart());
    },
    /** Takes a D1 table away until the returned function, or the end of the test, brings it back. */
    async breakTable(name: string) {
      const rename = (from: string, to: string) =>
        runtime.sql(`alter table ${from} rename to ${to}`);
      await rename(name, `broken_${name}`);
      let mending: Promise<void> | undefined;
      const mend = () => (mending ??= rename(`broken_${name}`, name).then(() => {}));
      onTestFinished(mend);
      return mend;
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
export function useDunlin(settings: Settings | (() => Settings) = {}, extra = () => ({})) {
  const world = {} as Dunlin & { model: MockModel };
  beforeAll(async () => {
    const model = await startModel();
    const given = typeof settings === "function" ? settings() : settings;
    Object.assign(
      world,
      { model },
      await startDunlin({ ...modelSettings(model), ...given }, extra()),
    );
  });
  beforeEach(() => world.model.reset());
  afterAll(async () => {
    await world.model.close();
    await world.close();
  });
  return world;
}
