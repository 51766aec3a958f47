// A deployment's configuration as one document, for /api/config and `dunlin config`.

import * as z from "zod";
import { AlertBody, AlertUrl } from "./alerts.ts";
import { AssistantDefinition } from "./assistants.ts";
import { ChatOptions } from "./chat-requests.ts";
import { distinctList, JsonObject, Slug } from "./common.ts";
import { CreateHook, DEFAULT_HOOK_RULES } from "./hooks.ts";
import { SecretHolder } from "./key-rotation.ts";
import { CollectionSettings, CreateCollection } from "./knowledge.ts";
import { MAX_INLINE_SERVERS } from "./limits.ts";
import { PersonBody, PersonPath } from "./people.ts";
import { DEFAULT_SERVER_OPTIONS, ServerUrl, UpdateServer } from "./servers.ts";
import { SlackAccess, SlackChannelId, SlackChannelSettings } from "./slack.ts";
import { Budget, Price } from "./usage.ts";

/** Keeps an apply's one batch well inside the time that D1 gives it. */
const MAX_ENTRIES = 2000;

/** Stands for a secret's value, or for a secret part of a URL. */
export const MASK = "***";

function orKept<Text extends z.ZodType>(
  text: Text,
): z.ZodOptional<z.ZodUnion<readonly [Text, z.ZodLiteral<true>]>> {
  return z.union([text, z.literal(true)], "must be text, or true to keep it").optional();
}

const { url: _url, headers: Headers, auth, ...serverOptions } = UpdateServer.shape;
const OAuth = auth.unwrap().unwrap();

export const ServerEntry = z.strictObject({
  slug: Slug,
  url: ServerUrl,
  headers: Headers,
  auth: z
    .strictObject({ ...OAuth.shape, client_secret: orKept(OAuth.shape.client_secret.unwrap()) })
    .nullish(),
  ...serverOptions,
});
export type ServerEntry = z.infer<typeof ServerEntry>;

export const AssistantEntry = z.strictObject({ slug: Slug, ...AssistantDefinition.shape });
export type AssistantEntry = z.infer<typeof AssistantEntry>;

const InlineServer = ChatOptions.shape.inline_servers.unwrap().element.extend({ headers: Headers });

export const HookEntry = CreateHook.extend({
  secret: orKept(CreateHook.shape.secret),
  inline_servers: distinctList(InlineServer, "slug", MAX_INLINE_SERVERS).optional(),
});
export type HookEntry = z.infer<typeof HookEntry>;

export const SlackChannelEntry = z.strictObject({
  id: SlackChannelId,
  ...SlackChannelSettings.shape,
});
export type SlackChannelEntry = z.infer<typeof SlackChannelEntry>;

export const PersonEntry = z
  .strictObject({ ...PersonPath.shape, ...PersonBody.shape })
  .omit({ suspended: true });
export type PersonEntry = z.infer<typeof PersonEntry>;

export const AlertEntry = z.strictObject({
  slug: Slug,
  ...AlertBody.shape,
  url: orKept(AlertUrl).nullable(),
});
export type AlertEntry = z.infer<typeof AlertEntry>;

/** `url`: its user info and its query are secret. `headers`: each value is. `text`: all of it is. */
export type SecretType = "url" | "headers" | "text";

/** Where a section is in the document, and what its entries are like. */
export interface Layout {
  path: string[];
  /** The field that names an entry. Without one, the section is a single entry and not a list. */
  key?: string;
  entry: z.ZodObject;
  /** What a field that is left out comes to. */
  defaults(): object;
  /** By path within an entry. `*` is each item of a list. */
  secrets?: Record<string, SecretType>;
}

/** By kind. An entry may name only those of the sections above its own. */
export const LAYOUTS = {
  server: {
    path: ["servers"],
    key: "slug",
    entry: ServerEntry,
    defaults: () => DEFAULT_SERVER_OPTIONS,
    secrets: { url: "url", headers: "headers", "auth.client_secret": "text" },
  },
  collection: {
    path: ["collections"],
    key: "name",
    entry: CreateCollection,
    defaults: () => CollectionSettings.parse({}),
  },
  assistant: {
    path: ["assistants"],
    key: "slug",
    entry: AssistantEntry,
    defaults: () => AssistantDefinition.parse({}),
    secrets: { "schedules.*.callback_url": "url" },
  },
  hook: {
    path: ["hooks"],
    key: "slug",
    entry: HookEntry,
    defaults: () => DEFAULT_HOOK_RULES,
    secrets: {
      secret: "text",
      callback_url: "url",
      "inline_servers.*.url": "url",
      "inline_servers.*.headers": "headers",
    },
  },
  slack_access: {
    path: ["slack", "access"],
    entry: SlackAccess,
    defaults: () => SlackAccess.parse({}),
  },
  slack_channel: {
    path: ["slack", "channels"],
    key: "id",
    entry: SlackChannelEntry,
    defaults: () => SlackChannelSettings.parse({}),
  },
  budget: { path: ["budgets"], key: "owner", entry: Budget, defaults: () => ({}) },
  price: {
    path: ["prices"],
    key: "model",
    entry: Price,
    defaults: () => ({ cache_read: null, cache_write: null }),
  },
  person: {
    path: ["people"],
    key: "id",
    entry: PersonEntry,
    defaults: () => ({ name: null, groups: [] }),
  },
  alert: {
    path: ["alerts"],
    key: "slug",
    entry: AlertEntry,
    defaults: () => ({ slack_channel: null, thresholds: {} }),
    // Most services put a webhook's secret in its path.
    secrets: { url: "text" },
  },
} satisfies Record<string, Layout>;

export type ConfigKind = keyof typeof LAYOUTS;
export const CONFIG_KINDS = Object.keys(LAYOUTS) as ConfigKind[];

function listOf({ entry, key }: Layout & { key: string }): z.ZodType<JsonObject[]> {
  return z
    .array(entry)
    .max(MAX_ENTRIES, `has more than the limit of ${MAX_ENTRIES} entries`)
    .superRefine((entries, context) => {
      const seen = new Set<unknown>();
      for (const [index, { [key]: name }] of entries.entries()) {
        if (seen.has(name)) {
          const message = `is ${String(name)}, as in an earlier entry`;
          context.addIssue({ code: "custom", path: [index, key], message });
        }
        seen.add(name);
      }
    });
}

/** A section that is left out is left alone. */
export const Config = z
  .strictObject({
    /** For editors. */
    $schema: z.string(),
    servers: listOf(LAYOUTS.server),
    collections: listOf(LAYOUTS.collection),
    assistants: listOf(LAYOUTS.assistant),
    hooks: listOf(LAYOUTS.hook),
    slack: z
      .strictObject({ access: SlackAccess, channels: listOf(LAYOUTS.slack_channel) })
      .partial(),
    budgets: listOf(LAYOUTS.budget),
    prices: listOf(LAYOUTS.price),
    people: listOf(LAYOUTS.person),
    alerts: listOf(LAYOUTS.alert),
    /** The stored secrets that the document is without, each masked. An apply ignores this. */
    hidden: z.record(z.string(), z.string()),
    /** The entries whose secrets no key opens, and which are so not whole. An apply ignores this too. */
    unreadable: z.array(SecretHolder),
  })
  .partial();
export type Config = z.infer<typeof Config>;

const Flag = z.stringbool().default(false);
export const ApplyQuery = z.strictObject({ dry_run: Flag, prune: Flag, diff: Flag });
export type ApplyQuery = z.infer<typeof ApplyQuery>;

/** The fields that differ, with secrets masked, and the paths of the secrets that are replaced. */
const Diff = z.object({ before: JsonObject, after: JsonObject, secrets: z.array(z.string()) });
export type Diff = z.infer<typeof Diff>;

export const ConfigChange = z.object({
  kind: z.enum(CONFIG_KINDS),
  name: z.string(),
  action: z.enum(["create", "update", "delete"]),
  /** With `diff=true`. */
  diff: Diff.optional(),
});
export type ConfigChange = z.infer<typeof ConfigChange>;

export const ConfigChanges = z.object({ changes: z.array(ConfigChange) });
export type ConfigChanges = z.infer<typeof ConfigChanges>;

export const CONFIG_SCHEMA_PATH = "/api/config/schema.json";

/** For editors, of which most know draft 7 best. */
export function configJsonSchema(): JsonObject {
  const file = Config.omit({ hidden: true, unreadable: true });
  const schema = z.toJSONSchema(file, { io: "input", target: "draft-7", unrepresentable: "any" });
  return { title: "Dunlin's configuration", ...schema };
}
