import { resolveSetup } from "../../../lib/chat/setup.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { publicUrl } from "../../../lib/http/links.ts";
import { route } from "../../../lib/http/route.ts";
import { notFound } from "../../../lib/runtime/refusal.ts";
import { PageQuery } from "../../../schema/common.ts";
import {
  SlackAccess,
  SlackChannel,
  SlackChannelPage,
  SlackChannelPath,
  SlackChannelSettings,
  SlackManifest,
  SlackManifestQuery,
  SlackStatus,
} from "../../../schema/slack.ts";
import {
  chatOptionsOf,
  deleteChannel,
  listChannels,
  readAccess,
  readChannel,
  writeAccess,
  writeChannel,
} from "../config.ts";
import { manifestFor } from "./manifest.ts";
import { describeSetup, isAgentByDefault } from "./status.ts";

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
    handle: ({ env }) => readAccess(env),
  }),

  route({
    method: "PUT",
    path: "/api/slack/access",
    access: "admin",
    summary: "Set who may use the Slack bot",
    body: SlackAccess,
    response: SlackAccess,
    async handle({ env, body }) {
      await writeAccess(env, body);
      return body;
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
      return { id, ...(await readChannel(env, id)) };
    },
  }),

  route({
    method: "PUT",
    path: "/api/slack/channels/:id",
    access: "admin",
    summary: "Set a Slack channel's model, prompt, servers, mode and people",
    body: SlackChannelSettings,
    response: SlackChannel,
    async handle({ env, caller, channels, params, body }) {
      const { id } = parseInput(SlackChannelPath, params);
      const given = Object.entries(chatOptionsOf(body)).filter(([, value]) => value !== null);
      // Refuses what a chat would refuse.
      await resolveSetup({ env, caller, channels }, Object.fromEntries(given));
      await writeChannel(env, id, body);
      return { id, ...body };
    },
  }),

  route({
    method: "DELETE",
    path: "/api/slack/channels/:id",
    access: "admin",
    summary: "Put a Slack channel back on the deployment's settings",
    status: 204,
    async handle({ env, params }) {
      if (!(await deleteChannel(env, params.id))) throw notFound("channel with settings");
    },
  }),
];
