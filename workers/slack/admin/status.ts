import { publicUrl } from "../../../lib/http/links.ts";
import { publicUrlProblem } from "../../../lib/http/public-url.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { redactorFor } from "../../../lib/text/redact.ts";
import { SlackManifestQuery, type SlackStatus } from "../../../schema/slack.ts";
import { SlackError, slackApi } from "../client.ts";
import { readAccess } from "../config.ts";
import { describeFailure } from "../failures.ts";
import { createAppUrl, manifestFor, SCOPES } from "./manifest.ts";

type TokenCheck = Pick<SlackStatus, "bot"> & { problem?: string };

async function checkToken(env: Env): Promise<TokenCheck> {
  try {
    const answer = await slackApi(env).call("auth.test", {});
    const { team = "", team_id = "", user = "", user_id = "" } = answer;
    const granted = answer.response_metadata?.scopes ?? SCOPES;
    const missing = SCOPES.filter((scope) => !granted.includes(scope)).join(", ");
    return {
      bot: { team, team_id, user, user_id },
      problem: missing && `The app lacks the scopes ${missing}. Add them and install it again.`,
    };
  } catch (error) {
    if (!(error instanceof SlackError)) throw error;
    return { bot: null, problem: describeFailure(error) };
  }
}

/** An app has the Agents feature unless guests are to use it. Setting up does not need D1. */
export async function isAgentByDefault(env: Env): Promise<boolean> {
  return !(await readAccess(env).catch(() => null))?.allow_guests;
}

/** How far the setup has got, and what is left to do. */
export async function describeSetup({
  env,
  settings,
  request,
}: RequestContext): Promise<SlackStatus> {
  const base = publicUrl(settings, request);
  const { bot, problem }: TokenCheck = settings.SLACK_BOT_TOKEN
    ? await checkToken(env)
    : { bot: null, problem: "SLACK_BOT_TOKEN is not set." };
  const problems = [
    problem && redactorFor(settings).error(problem),
    !settings.SLACK_SIGNING_SECRET && "SLACK_SIGNING_SECRET is not set.",
    publicUrlProblem(new URL(base)) &&
      `Slack cannot reach ${base}. Deploy, or set PUBLIC_URL to a tunnel's address.`,
  ];
  const { name } = SlackManifestQuery.parse({});
  const urlFor = (agent: boolean): string => createAppUrl(manifestFor(base, { name, agent }));
  return {
    bot_token: Boolean(settings.SLACK_BOT_TOKEN),
    signing_secret: Boolean(settings.SLACK_SIGNING_SECRET),
    bot,
    problems: problems.flatMap((text) => text || []),
    create_app_url: urlFor(await isAgentByDefault(env)),
    create_app_url_for_guests: urlFor(false),
  };
}
