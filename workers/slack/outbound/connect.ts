import { filterAsync } from "../../../lib/async/fan-out.ts";
import type { TurnOutput } from "../../../lib/chat/channel.ts";
import { type AdminServer, serverCatalog } from "../../../lib/db/servers.ts";
import { slackUserOf } from "../../../lib/identity/actor.ts";
import { LINK_MS, makeConnectLink } from "../../../lib/identity/connect-links.ts";
import { mayConnectOwnAccount } from "../../../lib/identity/connections.ts";
import { nullIfRefused } from "../failures.ts";

import { linkBase, type ThreadContext } from "../thread.ts";

// Connect links go only into ephemeral messages: whoever has one can put an account behind it.

export function asksForConnections(text: string): boolean {
  return /^(<@[^<>]+>\s*)?connections[.!?]*$/i.test(text.trim());
}

async function personalServers({ context }: ThreadContext, actor: string): Promise<AdminServer[]> {
  const catalog = await serverCatalog(context.env);
  return filterAsync(catalog, ({ options }) => mayConnectOwnAccount(context.env, options, actor));
}

async function linksTo(
  { api, context }: ThreadContext,
  actor: string,
  servers: AdminServer[],
): Promise<string> {
  const { settings } = context;
  const base = linkBase(context);
  if (!base) return "an admin has to set PUBLIC_URL first";
  const profile = await api
    .call("users.info", { user: slackUserOf(actor) ?? "" })
    .catch(nullIfRefused);
  const person = { actor, name: profile?.user?.real_name ?? profile?.user?.name };
  const link = async (server: AdminServer): Promise<string> =>
    `<${(await makeConnectLink({ settings, base }, server, person)).url}|${server.slug}>`;
  return `${(await Promise.all(servers.map(link))).join(", ")}. A link works once, for ten minutes`;
}

/** Tells the turn's actor what they could connect, but not again while that link still works. */
export async function offerConnectLinks(
  on: ThreadContext,
  { actor, needs_auth = [] }: TurnOutput,
): Promise<void> {
  const user = slackUserOf(actor);
  if (needs_auth.length === 0 || !user) return;
  const { storage } = on.context;
  const keyOf = ({ slug }: AdminServer): string => `connect_offer/${actor}/${slug}`;
  const servers = (await personalServers(on, actor)).filter(
    (server) =>
      needs_auth.includes(server.slug) &&
      (storage.get<number>(keyOf(server)) ?? 0) + LINK_MS <= Date.now(),
  );
  if (servers.length === 0) return;
  const links = await linksTo(on, actor, servers);
  const text = `Connect your account, then ask again: ${links}. Say \`connections\` for new ones.`;
  await on.api.call("chat.postEphemeral", { ...on.thread, user, text }).catch(nullIfRefused);
  for (const server of servers) storage.put(keyOf(server), Date.now());
}

/** Answers the word `connections`. `thread_ts` is the message's own, which a first one lacks. */
export async function showConnections(
  on: ThreadContext,
  actor: string,
  thread_ts?: string,
): Promise<void> {
  const servers = await personalServers(on, actor);
  const text =
    servers.length > 0
      ? `Connect or disconnect your account: ${await linksTo(on, actor, servers)}.`
      : "No server here takes an account of your own.";
  const to = { channel: on.thread.channel, thread_ts, user: slackUserOf(actor) ?? "" };
  await on.api.call("chat.postEphemeral", { ...to, text }).catch(nullIfRefused);
}
