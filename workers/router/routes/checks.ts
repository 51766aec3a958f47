import { readFailure, toTurnError } from "../../../durable-objects/chat/models/failures.ts";
import { openModel } from "../../../durable-objects/chat/models/open.ts";
import { describeD1Error } from "../../../lib/db/database.ts";
import { withDeadline } from "../../../lib/deadline.ts";
import type { Env } from "../../../lib/env.ts";
import { type RequestContext, route } from "../../../lib/http/route.ts";
import { publicUrl } from "../../../lib/links.ts";
import { redactorFor } from "../../../lib/redact.ts";
import { type Check, Checks } from "../../../schema/checks.ts";
import journal from "../../../schema/migrations/d1/meta/_journal.json" with { type: "json" };
import { MODEL_SETTINGS, splitModel } from "../../../schema/settings.ts";
import { usesAccess } from "../auth/cloudflare-access.ts";

const DATABASE_MS = 10_000;
const MODEL_MS = 60_000;

const BINDINGS = ["DB", "CHAT", "UPSTREAM", "WORKSPACE", "OAUTH_KV"];

/** What is wrong with settings that are each valid. With an invalid one, no route answers. */
function checkSettings({ env, settings, request }: RequestContext): Check[] {
  const unbound = BINDINGS.filter((name) => !env[name]);
  const base = new URL(publicUrl(settings, request)).origin;
  const reached = new URL(request.url).origin;
  const findings: [found: boolean, Check["status"], string][] = [
    [
      unbound.length > 0,
      "failed",
      `The Worker lacks the bindings ${unbound.join(", ")}. Copy them from Dunlin's wrangler.toml.`,
    ],
    [
      usesAccess(settings) && !(settings.ACCESS_TEAM_DOMAIN && settings.ACCESS_AUD),
      "failed",
      "Cloudflare Access needs both ACCESS_TEAM_DOMAIN and ACCESS_AUD. Set the other one too.",
    ],
    [
      base !== reached,
      "warning",
      `Links and OAuth use ${base}, but this request came to ${reached}. If people do too, change PUBLIC_URL.`,
    ],
    [
      Boolean(settings.SLACK_BOT_TOKEN) && !settings.PUBLIC_URL,
      "warning",
      "Chats that post to Slack from a hook or the API will have no links. Set PUBLIC_URL, or deploy again.",
    ],
  ];
  const checks = findings
    .filter(([found]) => found)
    .map(([, status, message]) => ({ name: "settings", status, message }));
  return checks.length > 0
    ? checks
    : [{ name: "settings", status: "ok", message: "All are valid." }];
}

/** wrangler makes this table along with the first migration. */
async function appliedMigrations(env: Env): Promise<string[]> {
  try {
    const { results } = await withDeadline({ ms: DATABASE_MS, what: "D1" }, () =>
      env.DB.prepare("select name from d1_migrations").all<{ name: string }>(),
    );
    return results.map(({ name }) => name);
  } catch (error) {
    if (describeD1Error(error).includes("no such table")) return [];
    throw error;
  }
}

async function checkMigrations(env: Env): Promise<Omit<Check, "name">> {
  const needed = journal.entries.map(({ tag }) => `${tag}.sql`);
  try {
    const applied = await appliedMigrations(env);
    const missing = needed.filter((name) => !applied.includes(name));
    if (missing.length === 0) return { status: "ok", message: `Applied up to ${needed.at(-1)}.` };
    const message = `The database lacks ${missing.join(", ")}. Run \`npx dunlin deploy\`, or locally start again.`;
    return { status: "failed", message };
  } catch (error) {
    const message = `The database did not answer. Check the binding DB, and D1's status. (${describeD1Error(error)})`;
    return { status: "failed", message };
  }
}

/** One attempt, on the path that turns take. It leaves no chat and no run. */
async function checkModel(
  { env, settings }: RequestContext,
  id: string,
): Promise<Omit<Check, "name">> {
  if (splitModel(id)?.provider === "offline") {
    const message = `${id} is a few rules, not a language model. Set ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or MODEL.`;
    return { status: "warning", message };
  }
  const startedAt = Date.now();
  const ms = Math.min(MODEL_MS, settings.MODEL_SILENCE_TIMEOUT_MS);
  const history = [{ role: "user" as const, content: { text: "Say OK." } }];
  try {
    await withDeadline({ ms, what: "The request" }, (signal) =>
      openModel(env, id).generate(
        { system: "Answer in one word.", history, tools: [], thinking: false, signal },
        { onText() {}, onProgress() {} },
      ),
    );
    return { status: "ok", message: `${id} answered in ${Date.now() - startedAt} ms.` };
  } catch (error) {
    const { message } = toTurnError(readFailure(error, redactorFor(settings)), id);
    return { status: "failed", message };
  }
}

export const checksRoute = route({
  method: "POST",
  path: "/api/checks",
  access: "admin",
  summary: "Check the settings and the migrations, and send each model one small request",
  response: Checks,
  async handle(context) {
    const named = async (name: string, check: Promise<Omit<Check, "name">>): Promise<Check> => ({
      name,
      ...(await check),
    });
    const models = MODEL_SETTINGS.flatMap((setting) => {
      const id = context.settings[setting];
      return id ? named(setting.toLowerCase().replace("_", " "), checkModel(context, id)) : [];
    });
    const tried = await Promise.all([named("migrations", checkMigrations(context.env)), ...models]);
    return { checks: [...checkSettings(context), ...tried] };
  },
});
