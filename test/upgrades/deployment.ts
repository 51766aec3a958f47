import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Client } from "../support/client.ts";
import { type Bundle, startRuntime } from "../support/runtime.ts";
import { type Outside, SLACK } from "./outside.ts";

export const ORIGIN = "https://dunlin.example";
export const HOOK_SECRET = "hook-secret-of-the-fixtures";

/** Fixtures are sealed and signed with these, so they never change. */
export const SETTINGS = {
  ADMIN_TOKEN: "admin-token-of-the-fixtures-0123456789",
  ENCRYPTION_KEY: "encryption-key-of-the-fixtures-0123456789",
  WORKERS_AI: "off",
  MODEL: "compatible/mock",
  COMPATIBLE_BASE_URL: "https://model.example/v1",
  SLACK_API_URL: "https://slack.example/",
  SLACK_BOT_TOKEN: "bot-token-of-the-fixtures",
  SLACK_SIGNING_SECRET: "signing-secret-of-the-fixtures",
  INLINE_MCP_SERVERS: "on",
};

const bindingsOf = (worker: Bundle["worker"]) =>
  Object.entries<{ className: string }>(worker.durableObjects);
const classesOf = (worker: Bundle["worker"]) =>
  bindingsOf(worker).map(([, { className }]) => className);

/** The Worker, or with `main` another in its place, behind clock.js. */
function withClock(worker: Bundle["worker"], main?: string) {
  const module = (
    name: string,
    contents = readFileSync(join(import.meta.dirname, name), "utf8"),
  ) => ({
    type: "ESModule",
    path: join(worker.modulesRoot, name),
    contents,
  });
  const modules = main ? [module(main)] : worker.modules;
  const from = `from "./${basename(modules[0].path)}"`;
  const entry = [
    'import { withLaggingAlarm } from "./clock.js";',
    `import * as main ${from}; export * ${from}; export default main.default;`,
    ...classesOf(worker).map((name) => `export const ${name} = withLaggingAlarm(main.${name});`),
  ].join("\n");
  return { ...worker, modules: [module("entry.js", entry), module("clock.js"), ...modules] };
}

/** A deployment at `ORIGIN` whose clock starts at `time`. It has no tables, and serves vault.js. */
export async function startDeployment({ worker }: Bundle, outside: Outside, time: number) {
  const lag = Date.now() - time;
  const deployed = { worker: withClock(worker, "vault.js"), migrations: [] };
  const settings = { ...SETTINGS, CLOCK_LAG_MS: String(lag) };
  const runtime = await startRuntime(deployed, settings, { outboundService: outside.answer });
  const send = (path: string, init = {}) =>
    runtime.miniflare.dispatchFetch(new URL(path, ORIGIN), { redirect: "manual", ...init });

  class FixedClient extends Client {
    override async request(method: string, path: string, body?: unknown, headers = {}) {
      const response = await send(path, {
        method,
        headers: {
          authorization: `Bearer ${this.token}`,
          "content-type": "application/json",
          ...headers,
        },
        body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json");
      return {
        status: response.status,
        headers: response.headers as any,
        body: isJson ? JSON.parse(text) : text,
      };
    }
  }
  const as = (token: string): Client => new FixedClient(ORIGIN, token);
  const admin = as(SETTINGS.ADMIN_TOKEN);
  const now = () => Date.now() - lag;

  return {
    as,
    admin,
    send,
    now,
    sql: runtime.sql,
    close: runtime.close,

    /** Kills the Worker, and serves the other over the same storage. */
    async serve(what: "dunlin" | "vault", changes = {}) {
      deployed.worker = withClock(worker, what === "vault" ? "vault.js" : undefined);
      await runtime.restart(changes);
    },

    async runHourlyJob() {
      const scheduledTime = new Date(now());
      await (await runtime.miniflare.getWorker()).scheduled({ scheduledTime });
    },

    writeStorage: (stored: object) => admin.ok("PUT", "/vault", stored),

    async readStorage() {
      const ids: string[][] = [];
      for (const [binding, { className }] of bindingsOf(worker))
        for (const id of await runtime.miniflare.listDurableObjectIds(className))
          ids.push([binding, id]);
      return admin.post("/vault", ids);
    },

    /** Ada writes in one Slack thread. */
    async sayInSlack(text: string, ts: string) {
      const { team, channel, user, bot } = SLACK;
      const event = { type: "message", channel, user, text, ts, thread_ts: "100.000001" };
      const envelope = {
        type: "event_callback",
        team_id: team,
        authorizations: [{ user_id: bot }],
      };
      const body = JSON.stringify({ ...envelope, event });
      const seconds = String(Math.floor(now() / 1000));
      const hmac = createHmac("sha256", SETTINGS.SLACK_SIGNING_SECRET).update(
        `v0:${seconds}:${body}`,
      );
      await admin.post("/slack/events", body, {
        "x-slack-request-timestamp": seconds,
        "x-slack-signature": `v0=${hmac.digest("hex")}`,
      });
    },

    /** GitHub tells the hook `issues` of the same issue each time. */
    sendHookEvent(text: string) {
      const body = JSON.stringify({ issue: 7, text });
      const signature = createHmac("sha256", HOOK_SECRET).update(body).digest("hex");
      const headers = { "x-github-delivery": text, "x-hub-signature-256": `sha256=${signature}` };
      return admin.post("/hooks/issues", body, headers);
    },
  };
}

export type Deployment = Awaited<ReturnType<typeof startDeployment>>;
