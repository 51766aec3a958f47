// The checks of `dunlin doctor`. Each needs those before it to have passed.

import * as z from "zod";
import { VERSION } from "../../lib/runtime/version.ts";
import { describeError } from "../../lib/text/text.ts";
import { type Check, Checks } from "../../schema/checks.ts";
import { SlackStatus } from "../../schema/slack.ts";
import { ApiError, type Deployment } from "../deployment.ts";
import { ask } from "./ask.ts";
import { checkServers } from "./servers.ts";

const CONNECT_MS = 15_000;

const Healthz = z.object({ ok: z.literal(true), version: z.string() });

const KEY_ADVICE = "Give ADMIN_TOKEN or an admin's key in DUNLIN_TOKEN or --token.";

/** A deployment that refuses to check itself says why. That is the finding, under this name. */
const REFUSALS: Record<string, { name: string; advice?: string }> = {
  unauthorized: { name: "key", advice: KEY_ADVICE },
  forbidden: { name: "key", advice: KEY_ADVICE },
  bad_settings: { name: "settings" },
  // Every key but ADMIN_TOKEN is looked up in the database.
  database_unavailable: { name: "migrations" },
  not_found: {
    name: "version",
    advice: "The deployment is older than this command. Deploy again.",
  },
};

function failed(name: string, error: unknown, advice = ""): Check {
  return { name, status: "failed", message: `${describeError(error)} ${advice}`.trim() };
}

async function checkConnection(deployment: Deployment): Promise<Check> {
  const name = "connection";
  try {
    const { version } = await ask(deployment, { path: "/healthz", ms: CONNECT_MS }, Healthz);
    const message = `Dunlin ${version} is at ${deployment.url.origin}.`;
    if (version === VERSION) return { name, status: "ok", message };
    const advice = `This command is ${VERSION}. Deploy it, or install that version.`;
    return { name, status: "warning", message: `${message} ${advice}` };
  } catch (error) {
    return failed(name, error, "Check DUNLIN_URL or --url.");
  }
}

async function checkSlack(deployment: Deployment): Promise<Check[]> {
  const name = "slack";
  const setup = await ask(deployment, { path: "/api/slack/status" }, SlackStatus).catch(
    (error: unknown) => {
      // A Worker may be composed without the channel.
      if (error instanceof ApiError && error.code === "not_found") return null;
      throw error;
    },
  );
  if (!setup || !(setup.bot_token || setup.signing_secret))
    return [{ name, status: "skipped", message: "It is not set up." }];
  const { bot, problems } = setup;
  if (bot && problems.length === 0)
    return [{ name, status: "ok", message: `${bot.user} in ${bot.team} has every scope.` }];
  // Slack may well come through a tunnel of which the deployment knows nothing.
  return problems.map((message) => ({
    name,
    status: message.includes("PUBLIC_URL") ? "warning" : "failed",
    message,
  }));
}

function skipRest(...checks: Check[]): Check[] {
  const message = "The other checks can be made once that is fixed.";
  return [...checks, { name: "the rest", status: "skipped", message }];
}

/** Makes every check that can be made. It never throws: whatever goes wrong is a finding. */
export async function examine(deployment: Deployment): Promise<Check[]> {
  const connection = await checkConnection(deployment);
  if (connection.status === "failed") return skipRest(connection);

  let own: Checks;
  try {
    own = await ask(deployment, { method: "POST", path: "/api/checks" }, Checks);
  } catch (error) {
    const refusal = error instanceof ApiError ? REFUSALS[error.code] : undefined;
    return skipRest(connection, failed(refusal?.name ?? "checks", error, refusal?.advice));
  }

  const [servers, slack] = await Promise.all([
    checkServers(deployment).catch((error: unknown) => [failed("servers", error)]),
    checkSlack(deployment).catch((error: unknown) => [failed("slack", error)]),
  ]);
  const key: Check = { name: "key", status: "ok", message: "It is an admin's." };
  return [connection, key, ...own.checks, ...servers, ...slack];
}
