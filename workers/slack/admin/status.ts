import { publicUrl } from "../../../lib/http/links.ts";
import { publicUrlProblem } from "../../../lib/http/public-url.ts";
import type { RequestContext } from "../../../lib/http/route.ts";
import type { Env } from "../../../lib/runtime/env.ts";
import { redactorFor } from "../../../lib/text/redact.ts";
import {
  SlackManifestQuery,
  type SlackStatus,
  type SlackTokenCheck,
} from "../../../schema/slack.ts";
import { isoTime } from "../../../schema/time.ts";
import { type Activity, noteGoodToken, readActivity } from "../activity.ts";
import { SlackError, slackApi } from "../client.ts";
import { readAccess } from "../config.ts";
import { describeFailure, isUnavailable } from "../failures.ts";
import { createAppUrl, manifestFor, SCOPES } from "./manifest.ts";
import { judgeTraffic, trafficProblems } from "./traffic.ts";

async function checkToken(
  context: RequestContext,
  lastAccepted: Activity | undefined,
): Promise<{ bot: SlackStatus["bot"]; check: SlackTokenCheck }> {
  try {
    const answer = await slackApi(context.env).call("auth.test", {});
    noteGoodToken(context);
    const { team = "", team_id = "", user = "", user_id = "" } = answer;
    const granted = answer.response_metadata?.scopes ?? SCOPES;
    const missing = SCOPES.filter((scope) => !granted.includes(scope)).join(", ");
    const message = `The app lacks the scopes ${missing}. Add them and install it again.`;
    return {
      bot: { team, team_id, user, user_id },
      check: {
        outcome: missing ? "lacks_scopes" : "accepted",
        message: missing ? message : null,
        accepted_at: isoTime(Date.now()),
      },
    };
  } catch (error) {
    if (!(error instanceof SlackError)) throw error;
    const outcome = isUnavailable(error) ? "unreachable" : "refused";
    const reason = redactorFor(context.settings).error(describeFailure(error));
    const message =
      outcome === "refused"
        ? reason
        : `Slack could not be reached to check the token, which may well be good. ${reason}`;
    const accepted_at = lastAccepted ? isoTime(lastAccepted.at) : null;
    return { bot: null, check: { outcome, message, accepted_at } };
  }
}

/** An app has the Agents feature unless guests are to use it. Setting up does not need D1. */
export async function isAgentByDefault(env: Env): Promise<boolean> {
  return !(await readAccess(env).catch(() => null))?.allow_guests;
}

/** How far the setup has got, and what is left to do. */
export async function describeSetup(context: RequestContext): Promise<SlackStatus> {
  const { env, settings, request } = context;
  const base = publicUrl(settings, request);
  const activity = await readActivity(context).catch(() => null);
  const traffic = activity && judgeTraffic(activity, Date.now());
  const lastAccepted = activity?.find(({ subject }) => subject === "token");
  const token = settings.SLACK_BOT_TOKEN ? await checkToken(context, lastAccepted) : null;
  const is_public = !publicUrlProblem(new URL(base));
  const problems = [
    token ? token.check.message : "SLACK_BOT_TOKEN is not set.",
    !settings.SLACK_SIGNING_SECRET && "SLACK_SIGNING_SECRET is not set.",
    !is_public &&
      traffic?.events !== "accepted" &&
      `Slack cannot reach ${base}. Deploy, or set PUBLIC_URL to a tunnel's address.`,
    ...(traffic ? trafficProblems(traffic) : []),
  ];
  const { name } = SlackManifestQuery.parse({});
  const urlFor = (agent: boolean): string => createAppUrl(manifestFor(base, { name, agent }));
  return {
    bot_token: Boolean(settings.SLACK_BOT_TOKEN),
    signing_secret: Boolean(settings.SLACK_SIGNING_SECRET),
    bot: token?.bot ?? null,
    token_check: token?.check ?? null,
    traffic,
    request_url: `${base}/slack/events`,
    is_public,
    problems: problems.flatMap((text) => text || []),
    create_app_url: urlFor(await isAgentByDefault(env)),
    create_app_url_for_guests: urlFor(false),
  };
}
