import type { ChatSetup } from "../../schema/chat-state.ts";
import { CHANNEL_OPTIONS, type ChatOptions, type InlineServer } from "../../schema/chats.ts";
import type { Caller } from "../../schema/keys.ts";
import { DEFAULT_SERVER_OPTIONS } from "../../schema/servers.ts";
import { modelProblem } from "../../schema/settings.ts";
import type { ToolDefinition } from "../../schema/tools.ts";
import { sha256 } from "../crypto/hash.ts";
import { seal } from "../crypto/seal.ts";
import { serverCatalog, targetOf } from "../db/servers.ts";
import { publicUrlProblem } from "../http/public-url.ts";
import { mayName } from "../identity/models.ts";
import { checkWorkspace } from "../identity/workspaces.ts";
import { checkDefinition } from "../mcp/definitions.ts";
import { displayUrl } from "../mcp/placeholders.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { invalid, Refusal } from "../runtime/refusal.ts";
import { matchesAny } from "../text/glob.ts";
import type { Channel } from "./channel.ts";
import { chatSetup } from "./client.ts";

// Checks what a caller asks of a chat against what this deployment has and allows.

export interface Asker {
  env: Env;
  caller: Caller;
  channels: readonly Channel[];
  request?: Request;
}

/** A server that the caller may not use looks like one that does not exist. */
export async function checkServers(
  { env, caller }: Asker,
  slugs: string[] | null | undefined,
): Promise<void> {
  if (!slugs?.length) return;
  const usable = (await serverCatalog(env)).filter(
    ({ options }) => caller.role === "admin" || matchesAny(options.actors ?? ["*"], caller.actor),
  );
  const unknown = slugs.find((slug) => !usable.some((server) => server.slug === slug));
  if (unknown) throw invalid("servers", `names ${unknown}, which is not a server that you can use`);
}

/** Checks a URL that a member wants Dunlin to send requests to. */
export function checkMemberUrl(env: Env, field: string, text: string): void {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) throw invalid(field, "must be an http or https URL");
  const problem = !settingsOf(env).ALLOW_PRIVATE_URLS && publicUrlProblem(url);
  if (problem) throw invalid(field, problem);
}

async function sealInlineServer(
  { env, caller }: Asker,
  server: InlineServer,
): Promise<ChatSetup["inline_servers"][number]> {
  const settings = settingsOf(env);
  const { slug, url, headers = {} } = server;
  // One owner's chats share a listing. The key is mixed in, so the name gives no way to test guesses.
  const upstream = `inline:${await sha256(JSON.stringify([settings.ENCRYPTION_KEY, caller.owner, slug, url, headers]))}`;
  const target = targetOf({
    slug,
    upstream,
    sealed: await seal(settings, { url, headers }),
    options: DEFAULT_SERVER_OPTIONS,
  });
  return { url: displayUrl(new URL(url).href), target: { ...target, source: "inline" } };
}

function toDefinition(
  { name, description, input_schema }: NonNullable<ChatOptions["tools"]>[number],
  index: number,
): ToolDefinition {
  const checked = checkDefinition(
    { name, description, inputSchema: input_schema },
    { mirrorsHeaders: false },
  );
  if ("problem" in checked)
    throw invalid(
      `tools.${index}.input_schema`,
      `must be a JSON Schema of an object (${checked.problem})`,
    );
  return checked.definition;
}

function switchedOff(field: string, setting: string): Refusal {
  return new Refusal(403, "switched_off", `${field} is not allowed here, because of ${setting}.`);
}

async function attachChannels(asker: Asker, options: ChatOptions): Promise<ChatSetup["channels"]> {
  const attached: ChatSetup["channels"] = {};
  for (const option of CHANNEL_OPTIONS.filter((name) => options[name] !== undefined)) {
    const channel = asker.channels.find(({ attach }) => attach?.option === option);
    if (!channel?.attach)
      throw invalid(option, "needs a channel that this Worker was built without");
    attached[channel.name] = await channel.attach.data(options, asker);
  }
  return attached;
}

/** Turns a caller's options into a chat's setup, or refuses them. */
export async function resolveChatOptions(asker: Asker, options: ChatOptions): Promise<ChatSetup> {
  const settings = settingsOf(asker.env);
  const {
    title,
    labels,
    model,
    system_prompt,
    servers,
    workspace,
    inline_servers = [],
    tools = [],
  } = options;

  const problem = model === undefined ? null : modelProblem(model, settings);
  if (problem) throw new Refusal(400, "unknown_model", `model ${problem}`);
  const member_named_model = (model !== undefined && asker.caller.role !== "admin") || undefined;
  if (model && member_named_model && !mayName(settings, model)) {
    const allowed = [...new Set([settings.MODEL, ...(settings.ALLOWED_MODELS ?? [])])].join(", ");
    const message = `model ${model} is not allowed here, because of ALLOWED_MODELS. A member may name: ${allowed}.`;
    throw new Refusal(403, "model_not_allowed", message);
  }
  if (settings.DISABLE_CALLER_TOOLS && tools.length > 0)
    throw switchedOff("tools", "DISABLE_CALLER_TOOLS=on");
  if (inline_servers.length > 0) {
    if (settings.DISABLE_CALLER_TOOLS)
      throw switchedOff("inline_servers", "DISABLE_CALLER_TOOLS=on");
    if (!settings.INLINE_MCP_SERVERS) throw switchedOff("inline_servers", "INLINE_MCP_SERVERS=off");
  }
  for (const [index, { url }] of inline_servers.entries())
    checkMemberUrl(asker.env, `inline_servers.${index}.url`, url);
  await checkServers(asker, servers);
  if (workspace !== undefined) await checkWorkspace(asker, workspace);

  return chatSetup({
    title,
    labels,
    mode: options.mode,
    model,
    member_named_model,
    system_prompt,
    servers,
    inline_servers: await Promise.all(
      inline_servers.map((server) => sealInlineServer(asker, server)),
    ),
    tools: tools.map(toDefinition),
    workspace,
    audience: options.deliver ? "group" : "owner",
    channels: await attachChannels(asker, options),
  });
}
