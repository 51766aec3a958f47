import { parseInput } from "../../../lib/http/input.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import type { CallerContext } from "../../../lib/http/route.ts";
import { route } from "../../../lib/http/route.ts";
import { conflict, notFound } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import {
  CreateSlackChannel,
  SlackAccess,
  SlackChannel,
  SlackChannelPage,
  SlackChannelPath,
  SlackChannelSettings,
  SlackManifest,
  SlackManifestQuery,
  SlackStatus,
  UpdateSlackAccess,
  UpdateSlackChannel,
} from "../../../schema/slack.ts";
import {
  addChannel,
  changeAccess,
  changeChannel,
  deleteChannel,
  listChannels,
  readAccessAnew,
  readChannelAnew,
} from "../config.ts";
import { checkOptions } from "./check.ts";
import { manifestFor } from "./manifest.ts";
import { describeSetup, isAgentByDefault } from "./status.ts";

async function setAccess(
  context: CallerContext & { body: Partial<SlackAccess> },
): Promise<SlackAccess> {
  await checkOptions(context, { assistant: context.body.assistant });
  return changeAccess(context, context.body);
}

async function setChannel(
  context: CallerContext & { params: object; body: Partial<SlackChannelSettings> },
): Promise<SlackChannel> {
  const { id } = parseInput(SlackChannelPath, context.params);
  await checkOptions(context, context.body);
  return { id, ...(await changeChannel(context, id, context.body)) };
}

export const adminRoutes = [
  route({
    method: "GET",
    path: "/api/slack/status",
    access: "admin",
    summary: "Say whether Slack is set up, and what to fix",
    response: SlackStatus,
    handle: describeSetup,
  }),

  route({
    method: "GET",
    path: "/api/slack/manifest",
    access: "admin",
    summary: "Give the Slack app's manifest, with this deployment's URLs",
    query: SlackManifestQuery,
    response: SlackManifest,
    handle: async ({ env, settings, request, query }) => {
      const agent = query.agent ? query.agent === "true" : await isAgentByDefault(env);
      return manifestFor(publicUrl(settings, request), { name: query.name, agent });
    },
  }),

  route({
    method: "GET",
    path: "/api/slack/access",
    access: "admin",
    summary: "Say who may use the Slack bot",
    response: SlackAccess,
    handle: ({ env }) => readAccessAnew(env),
  }),

  route({
    method: "PUT",
    path: "/api/slack/access",
    access: "admin",
    summary: "Set who may use the Slack bot",
    body: SlackAccess,
    response: SlackAccess,
    handle: setAccess,
  }),

  route({
    method: "PATCH",
    path: "/api/slack/access",
    access: "admin",
    summary: "Change only the given fields of who may use the Slack bot",
    body: UpdateSlackAccess,
    response: SlackAccess,
    handle: setAccess,
  }),

  route({
    method: "POST",
    path: "/api/slack/channels",
    access: "admin",
    summary: "Give settings to a Slack channel that has none",
    body: CreateSlackChannel,
    response: SlackChannel,
    status: 201,
    async handle(context) {
      const { id, ...settings } = context.body;
      await checkOptions(context, settings);
      if (await addChannel(context, id, settings)) return context.body;
      throw conflict("channel_exists", `id ${id} has settings already. Edit those.`);
    },
  }),

  route({
    method: "GET",
    path: "/api/slack/channels",
    access: "admin",
    summary: "List the Slack channels that have settings of their own",
    query: PageQuery,
    response: SlackChannelPage,
    handle: ({ env, query }) => listChannels(env, query),
  }),

  route({
    method: "GET",
    path: "/api/slack/channels/:id",
    access: "admin",
    summary: "Give a Slack channel's settings",
    response: SlackChannel,
    async handle({ env, params }) {
      const { id } = parseInput(SlackChannelPath, params);
      return { id, ...(await readChannelAnew(env, id)) };
    },
  }),

  route({
    method: "PUT",
    path: "/api/slack/channels/:id",
    access: "admin",
    summary: "Set a Slack channel's assistant, model, prompt, servers, mode and people",
    body: SlackChannelSettings,
    response: SlackChannel,
    handle: setChannel,
  }),

  route({
    method: "PATCH",
    path: "/api/slack/channels/:id",
    access: "admin",
    summary: "Change only the given settings of a Slack channel",
    body: UpdateSlackChannel,
    response: SlackChannel,
    handle: setChannel,
  }),

  route({
    method: "DELETE",
    path: "/api/slack/channels/:id",
    access: "admin",
    summary: "Put a Slack channel back on the deployment's settings",
    status: 204,
    async handle(context) {
      if (!(await deleteChannel(context, context.params.id)))
        throw notFound("channel with settings");
    },
  }),
];
