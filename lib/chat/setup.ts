import {
  CHANNEL_OPTIONS,
  type ChatOptions,
  type InlineServer,
} from "../../schema/chat-requests.ts";
import type { ChatSetup } from "../../schema/chat-state.ts";
import type { Caller } from "../../schema/keys.ts";
import { DEFAULT_SERVER_OPTIONS } from "../../schema/servers.ts";
import { modelProblem } from "../../schema/settings.ts";
import type { ToolDefinition } from "../../schema/tools.ts";
import type { Planned } from "../config/section.ts";
import { sha256 } from "../crypto/hash.ts";
import { seal } from "../crypto/seal.ts";
import { serverCatalog, targetOf } from "../db/servers.ts";
import { findWorkspace } from "../db/workspaces.ts";
import { publicUrlProblem } from "../http/public-url.ts";
import { mayName, mayNameAnyModel } from "../identity/models.ts";
import { isAmongActors, mayNameServer } from "../identity/servers.ts";
import { checkVisitorFields, checkWithinKey, VISITOR_OPTIONS } from "../identity/visitors.ts";
import { mayUseWorkspace, workspaceOfActor } from "../identity/workspaces.ts";
import { checkDefinition } from "../mcp/definitions.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import { invalid, Refusal } from "../runtime/refusal.ts";
import { displayUrl } from "../text/redact.ts";
import { assistantFor, checkNarrows, checkOverrides } from "./assistant.ts";
import type { Channel } from "./channel.ts";
import { chatSetup } from "./client.ts";

// Turns the options of a new chat into its setup, whichever way the chat comes in. Each option is
// checked against what this deployment has and allows.

export interface Asker {
  env: Env;
  caller: Caller;
  channels: readonly Channel[];
  request?: Request;
  /** Set where an admin asks for `caller.actor`, whose turns will have only its own rights. */
  onBehalf?: boolean;
  /** Set while a config document is applied. */
  planned?: Planned;
}

/** A server that the caller may not use looks like one that does not exist. */
export async function checkServers(
  { env, caller, onBehalf, planned }: Asker,
  slugs: string[] | null | undefined,
): Promise<void> {
  if (!slugs?.length) return;
  const catalog = planned?.servers ?? (await serverCatalog(env));
  for (const slug of slugs) {
    const options = catalog.find((server) => server.slug === slug)?.options;
    if (!options || !(await mayNameServer(env, options, caller)))
      throw invalid("servers", `names ${slug}, which is not a server that you can use`);
    if (onBehalf && !(await isAmongActors(env, options, caller.actor)))
      throw invalid("servers", `names ${slug}, whose actors leave out ${caller.actor}`);
  }
}

async function checkWorkspace({ env, caller, onBehalf }: Asker, name: string): Promise<void> {
  const workspace = await findWorkspace(env, name);
  if (!workspace || !(await mayUseWorkspace(env, caller, workspace)))
    throw invalid("workspace", `names ${name}, which is not a workspace that you can use`);
  if (onBehalf && !(await workspaceOfActor(env, caller.actor, name)))
    throw invalid("workspace", `names ${name}, whose actors leave out ${caller.actor}`);
}

export function checkModel({ env, caller }: Asker, model: string, field = "model"): void {
  const settings = settingsOf(env);
  const problem = modelProblem(model, settings);
  if (problem) throw new Refusal(400, "unknown_model", `${field} ${problem}`);
  if (mayNameAnyModel(caller) || mayName(settings, model)) return;
  const allowed = [...new Set([settings.MODEL, ...(settings.ALLOWED_MODELS ?? [])])].join(", ");
  const message = `model ${model} is not allowed here, because of ALLOWED_MODELS. A member may name: ${allowed}.`;
  throw new Refusal(403, "model_not_allowed", message);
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

function checkInlineServers(env: Env, servers: InlineServer[]): void {
  const settings = settingsOf(env);
  if (settings.DISABLE_CALLER_TOOLS) throw switchedOff("inline_servers", "DISABLE_CALLER_TOOLS=on");
  if (!settings.INLINE_MCP_SERVERS) throw switchedOff("inline_servers", "INLINE_MCP_SERVERS=off");
  for (const [index, { url }] of servers.entries())
    checkMemberUrl(env, `inline_servers.${index}.url`, url);
}

/**
 * A chat's setup: the defaults, then `options`, then what the chat's channel has `fixed`. What they
 * leave open follows the assistant and the deployment at each turn: see `effectiveSetup`. It throws
 * a refusal for an option that is not allowed. Only an option that is given costs a read of the
 * settings or of D1, so a channel that must answer at once can call this too.
 */
export async function resolveSetup(
  asker: Asker,
  options: ChatOptions,
  fixed: Partial<ChatSetup> = {},
): Promise<ChatSetup> {
  const { env, caller } = asker;
  const { model, servers, workspace, inline_servers = [], tools = [] } = options;
  const { visitor } = caller;
  if (visitor) checkVisitorFields(options, VISITOR_OPTIONS);
  const slug = options.assistant ?? visitor?.assistant;
  checkWithinKey(caller, slug ?? fixed.assistant);
  const assistant = slug ? await assistantFor(asker, slug) : undefined;
  if (assistant) checkOverrides(caller, options);
  if (model !== undefined) checkModel(asker, model);
  if (tools.length > 0 && settingsOf(env).DISABLE_CALLER_TOOLS)
    throw switchedOff("tools", "DISABLE_CALLER_TOOLS=on");
  if (inline_servers.length > 0) checkInlineServers(env, inline_servers);
  await checkServers(asker, servers);
  if (assistant) await checkNarrows(env, assistant, options, asker.planned);
  if (workspace !== undefined) await checkWorkspace(asker, workspace);

  return chatSetup({
    ...options,
    assistant_copy: assistant,
    member_named_model: (model !== undefined && !mayNameAnyModel(caller)) || undefined,
    inline_servers: await Promise.all(
      inline_servers.map((server) => sealInlineServer(asker, server)),
    ),
    tools: tools.map(toDefinition),
    audience: options.deliver ? "group" : "owner",
    ...fixed,
    // A stranger writes these messages, so a server comes in only where the assistant names it.
    ...(visitor && { assistant: slug, visitor: visitor.id, only_named_servers: true }),
    channels: { ...fixed.channels, ...(await attachChannels(asker, options)) },
  });
}

/** The fields of `after` that differ from those of `before`. */
export function changedFields<Fields extends object>(
  before: object,
  after: Fields,
): Partial<Fields> {
  const changes = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(before, name)),
  );
  return Object.fromEntries(changes) as Partial<Fields>;
}
