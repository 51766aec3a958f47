// Slack allows three seconds, so this only stores an event: nothing here waits for D1 or Slack.
// What we have no use for is acknowledged all the same, or Slack would send it again.

import { parseJsonBody } from "../../../lib/http/input.ts";
import { outlastClient, type RequestContext, route } from "../../../lib/http/route.ts";
import { SlackEnvelope } from "../../../schema/slack-payloads.ts";
import { noteAccepted } from "../activity.ts";
import { slackApi } from "../client.ts";
import { isNewMessage, mentionsIn } from "../markup.ts";
import { CHAT_DELETED, postEphemeral } from "../outbound/ephemeral.ts";
import { messageEntry, storeInThread } from "./inbox.ts";
import { readSigned } from "./signature.ts";

async function storeEvent(
  { env, ctx, request }: RequestContext,
  { event, team_id, authorizations }: SlackEnvelope & { type: "event_callback" },
): Promise<void> {
  const { channel } = event;
  if (event.type === "agent_session_stopped") {
    const { thread_ts, event_ts, user } = event;
    const entry = { key: `stop/${event_ts}`, event: { type: "stop" as const, user } };
    await storeInThread(env, { channel, thread_ts }, entry);
    return;
  }

  const ourIds = authorizations.map(({ user_id }) => user_id);
  if (!isNewMessage(event)) return;
  if (event.user && ourIds.includes(event.user)) return;
  const mentioned =
    event.type === "app_mention" || mentionsIn(event.text).some((id) => ourIds.includes(id));
  // With a user it may be a person who posted through an app, which the chat has time to find out.
  if (event.bot_id && !event.user && !mentioned) return;
  const addressed = mentioned || event.channel_type === "im";
  if (!addressed && !event.thread_ts) return;

  const thread = { channel, thread_ts: event.thread_ts ?? event.ts };
  const reception = await storeInThread(env, thread, {
    ...messageEntry(event, addressed),
    create: addressed ? { team: team_id, origin: new URL(request.url).origin } : undefined,
  });
  const once = event.type === "app_mention" || event.channel_type === "im";
  if (reception === "deleted" && once && event.user) {
    const notice = { ...thread, user: event.user, text: CHAT_DELETED };
    ctx.waitUntil(postEphemeral(slackApi(env), notice).catch(() => {}));
  }
}

export const eventRoute = route({
  method: "POST",
  path: "/slack/events",
  access: "open",
  summary: "Take an event that Slack has signed",
  async handle(context) {
    const body = await readSigned(context);
    const { data } = SlackEnvelope.safeParse(parseJsonBody(body));
    noteAccepted(context, data?.type === "url_verification" ? "url_check" : "event", body);
    if (data?.type === "url_verification") return Response.json({ challenge: data.challenge });
    if (data) await outlastClient(context.ctx, storeEvent(context, data));
    return new Response();
  },
});
