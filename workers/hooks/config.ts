// Turns what an admin writes into what is stored, and back.

import { sealedIn } from "../../lib/chat/sealed-setup.ts";
import { changedFields, resolveSetup } from "../../lib/chat/setup.ts";
import { callbackSecret } from "../../lib/crypto/callback-secret.ts";
import { randomHex } from "../../lib/crypto/hash.ts";
import { canOpen, seal, unseal } from "../../lib/crypto/seal.ts";
import { standardKey } from "../../lib/crypto/standard-webhooks.ts";
import { withHiddenParts } from "../../lib/http/hidden-url.ts";
import { nextVersion } from "../../lib/http/if-match.ts";
import { publicUrl } from "../../lib/http/links.ts";
import type { RequestContext } from "../../lib/http/route.ts";
import { hookCaller } from "../../lib/identity/actor.ts";
import { invalid, Refusal } from "../../lib/runtime/refusal.ts";
import { displayUrl } from "../../lib/text/redact.ts";
import { preview } from "../../lib/text/text.ts";
import { ChatOptions, type InlineServer } from "../../schema/chat-requests.ts";
import type { ChatSetup } from "../../schema/chat-state.ts";
import {
  type CreateHook,
  DEFAULT_HOOK_RULES,
  type Hook,
  HookRules,
  type UpdateHook,
} from "../../schema/hooks.ts";
import type { EditQuery } from "../../schema/servers.ts";
import type { Settings } from "../../schema/settings.ts";
import { isoTime } from "../../schema/time.ts";
import { pathProblem } from "./event.ts";
import { CHANNEL_NAME } from "./inbox.ts";
import type { HookConfig, HookStatus } from "./store/hooks.ts";
import { pathsIn } from "./template.ts";

export interface Secrets {
  secret: string;
  options: ChatOptions;
}

/** A hook with its sealed parts in the clear. */
export type OpenHook = HookConfig & Secrets;

export async function openHook(settings: Settings, config: HookConfig): Promise<OpenHook> {
  const secrets = await unseal<Secrets>(settings, config.sealed);
  if (secrets) return { ...config, ...secrets };
  const message =
    "ENCRYPTION_KEY has changed. Set the old key as ENCRYPTION_KEY_PREVIOUS, or delete this hook and add it again.";
  throw new Refusal(503, "hook_unreadable", message);
}

/** For a hook whose secrets no key opens: the options that its setup has in the clear. */
export function optionsIn(setup: ChatSetup): ChatOptions {
  const { inline_servers, tools, mode, ...rest } = setup;
  const options = {
    ...fieldsOf(ChatOptions, rest),
    mode: mode === "normal" ? null : mode,
    inline_servers: inline_servers.map(({ url, target }) => ({ slug: target.slug, url })),
    tools: tools.map(({ name, description, input_schema }) => ({
      name,
      description,
      input_schema,
    })),
  };
  const isGiven = ([name, value]: [string, unknown]): boolean =>
    // No servers at all is a choice, and the other empty values are defaults.
    name === "servers" ? value !== null : !["null", "{}", "[]"].includes(JSON.stringify(value));
  return Object.fromEntries(Object.entries(options).filter(isGiven));
}

function fieldsOf({ shape }: { shape: object }, body: object): object {
  return Object.fromEntries(Object.entries(body).filter(([name]) => Object.hasOwn(shape, name)));
}

function checkRules(rules: HookRules, { secret, options }: Secrets): void {
  const pathsByField = {
    prompt: pathsIn(rules.prompt),
    chat_key: pathsIn(rules.chat_key ?? ""),
    title: pathsIn(options.title ?? ""),
    when: Object.keys(rules.when ?? {}),
  };
  for (const [field, paths] of Object.entries(pathsByField)) {
    for (const path of paths) {
      const problem = pathProblem(path);
      if (problem) throw invalid(field, `reads ${JSON.stringify(preview(path))}, which ${problem}`);
    }
  }
  if (rules.verify === "standard" && !standardKey(secret))
    throw invalid("secret", "must be whsec_ and then base64, as Standard Webhooks secrets are");
}

/** It is an admin who asks, on the hook's behalf. */
function setupOf(context: RequestContext, slug: string, options: ChatOptions): Promise<ChatSetup> {
  const caller = { ...hookCaller(slug), role: "admin" } as const;
  return resolveSetup({ ...context, caller, onBehalf: true }, options, {
    channels: { [CHANNEL_NAME]: {} },
    // A hook outlives many versions, so each of its chats reads the one of its day.
    assistant_copy: undefined,
  });
}

/** A stranger may write a payload, so the chat gets no server that neither the hook nor its assistant names. */
export function guardedSetup({ setup, rules }: HookConfig): ChatSetup {
  return {
    ...setup,
    servers: setup.servers ?? (setup.assistant ? null : []),
    only_named_servers: true,
    approve_writes: rules.approve_writes,
  };
}

export async function newHookConfig(
  context: RequestContext,
  body: CreateHook,
): Promise<HookConfig> {
  const { slug, secret, verify, prompt } = body;
  const rules = { verify, prompt, ...DEFAULT_HOOK_RULES, ...fieldsOf(HookRules, body) };
  const secrets = { secret, options: fieldsOf(ChatOptions, body) };
  checkRules(rules, secrets);
  const now = Date.now();
  return {
    id: randomHex(8),
    slug,
    rules,
    sealed: await seal(context.settings, secrets),
    setup: await setupOf(context, slug, secrets.options),
    created_at: now,
    updated_at: now,
  };
}

function shownOptions(options: ChatOptions): ChatOptions {
  return {
    ...options,
    callback_url: options.callback_url && displayUrl(options.callback_url),
    inline_servers: options.inline_servers?.map(({ slug, url }) => ({
      slug,
      url: displayUrl(url),
    })),
  };
}

/** Puts back what `shownOptions` left out of the options that are being changed. */
function withHiddenOptions(changes: Partial<UpdateHook>, stored: ChatOptions): object {
  const { callback_url, inline_servers } = changes;
  const before = stored.inline_servers ?? [];
  const gone = before.filter((old) => !inline_servers?.some(({ slug }) => slug === old.slug));
  const restored = (server: InlineServer): InlineServer => {
    // One that was renamed is known by its URL.
    const old =
      before.find(({ slug }) => slug === server.slug) ??
      gone.find(({ url }) => displayUrl(url) === server.url);
    if (!old || URL.parse(old.url)?.origin !== URL.parse(server.url)?.origin) return server;
    return { ...old, ...server, url: withHiddenParts(server.url, old.url) };
  };
  return {
    ...changes,
    ...(callback_url && { callback_url: withHiddenParts(callback_url, stored.callback_url ?? "") }),
    ...(inline_servers && { inline_servers: inline_servers.map(restored) }),
  };
}

export async function changedHookConfig(
  context: RequestContext,
  before: HookConfig,
  body: UpdateHook,
  { keep_hidden }: EditQuery,
): Promise<HookConfig> {
  const { secret, options } = await openHook(context.settings, before);
  // An option that is sent back as it was shown keeps the secrets that it was shown without.
  const changes = changedFields(shownOptions(options), fieldsOf(ChatOptions, body));
  const merged = Object.entries({
    ...options,
    ...(keep_hidden ? withHiddenOptions(changes, options) : changes),
  });
  const secrets = {
    secret: body.secret ?? secret,
    options: Object.fromEntries(merged.filter(([, value]) => value !== null)),
  };
  const rules = { ...before.rules, ...fieldsOf(HookRules, body) };
  checkRules(rules, secrets);
  const keepsSetup =
    Object.keys(changes).length === 0 && (await canOpen(context.settings, sealedIn(before.setup)));
  return {
    ...before,
    rules,
    sealed: await seal(context.settings, secrets),
    // Not checked again without need: a server that has gone must not keep a hook from being paused.
    setup: keepsSetup ? before.setup : await setupOf(context, before.slug, secrets.options),
    updated_at: nextVersion(before.updated_at),
  };
}

export async function describeHook(
  { settings, request }: RequestContext,
  { config, backlog, rejected, last_delivery }: HookStatus,
): Promise<Hook> {
  const { slug, rules, sealed, setup, created_at, updated_at } = config;
  const secrets = await unseal<Secrets>(settings, sealed);
  return {
    slug,
    url: `${publicUrl(settings, request)}/hooks/${slug}`,
    ...rules,
    ...shownOptions(secrets?.options ?? optionsIn(setup)),
    unreadable: secrets && (await canOpen(settings, sealedIn(setup))) ? undefined : true,
    callback_secret: await callbackSecret(settings, hookCaller(slug).actor),
    backlog,
    rejected: {
      ...rejected,
      last_at: rejected.last_at === null ? null : isoTime(rejected.last_at),
    },
    last_delivery: last_delivery && { ...last_delivery, at: isoTime(last_delivery.at) },
    created_at: isoTime(created_at),
    updated_at: isoTime(updated_at),
  };
}
