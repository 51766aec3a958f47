import * as z from "zod";
import {
  CaptureContent,
  CollectorHeaders,
  CollectorUrl,
  ResourceAttributes,
  Sampler,
} from "./otel-settings.ts";
import { HOUR_MS } from "./time.ts";

export const DEFAULT_SLACK_API_URL = "https://slack.com/api/";

export const PROVIDERS = [
  "anthropic",
  "openai",
  "google",
  "compatible",
  "workers-ai",
  "offline",
] as const;
export type Provider = (typeof PROVIDERS)[number];

const Secret = z
  .string("is not set. Give it any string of 32 characters or more")
  .min(32, "must have 32 characters or more");

const Switch = z.stringbool({
  truthy: ["on", "true", "1"],
  falsy: ["off", "false", "0"],
  error: "must be on or off (or true, false, 1, 0)",
});

const HttpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https URL" });

const HEADERS_ERROR =
  'must be a JSON object of headers, such as {"cf-aig-authorization": "Bearer KEY"}';

/** The names come out in lower case, so that each replaces Dunlin's own header of that name. */
const ExtraHeaders = z.string().transform((text, context): Record<string, string> => {
  try {
    const given = z.record(z.string(), z.string()).parse(JSON.parse(text));
    return Object.fromEntries(new Headers(given));
  } catch {
    context.addIssue(HEADERS_ERROR);
    return z.NEVER;
  }
});

/** The origin as a browser writes it, or null for text that says more or less than an origin. */
function toOrigin(text: string): string | null {
  if (text === "*") return text;
  const url = /^[^/*]+:\/\/[^/*?#@]+\/?$/.test(text) ? URL.parse(text) : null;
  return url && `${url.protocol}//${url.host}`;
}

const Origins = z
  .string()
  .transform((text) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(toOrigin),
  )
  .refine(
    (origins) => !origins.includes(null),
    "must be origins between commas, such as https://shop.example.com, with no path or wildcard; or a lone *",
  )
  .transform((origins) => origins.filter((origin) => origin !== null));

/** Where Cloudflare can be asked to put an object. */
const LOCATION_HINTS = [
  "wnam",
  "enam",
  "sam",
  "weur",
  "eeur",
  "apac",
  "apac-ne",
  "apac-se",
  "oc",
  "afr",
  "me",
] as const;

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
}

export const REQUIRED_SECRETS = ["ADMIN_TOKEN", "ENCRYPTION_KEY"] as const;
export const MODEL_SETTINGS = ["MODEL", "FALLBACK_MODEL", "TITLE_MODEL"] as const;

const Variables = z.object({
  ADMIN_TOKEN: Secret,
  ENCRYPTION_KEY: Secret,
  ENCRYPTION_KEY_PREVIOUS: Secret.optional(),
  MODEL: z.string().optional(),
  FALLBACK_MODEL: z.string().optional(),
  TITLE_MODEL: z.string().optional(),
  /** Globs of the models that a member may name. Unset means any. */
  ALLOWED_MODELS: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  ANTHROPIC_BASE_URL: HttpUrl.default("https://api.anthropic.com"),
  ANTHROPIC_HEADERS: ExtraHeaders.optional(),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: HttpUrl.default("https://api.openai.com/v1"),
  OPENAI_HEADERS: ExtraHeaders.optional(),
  GEMINI_API_KEY: z.string().optional(),
  GEMINI_BASE_URL: HttpUrl.default("https://generativelanguage.googleapis.com/v1beta/openai"),
  GEMINI_HEADERS: ExtraHeaders.optional(),
  COMPATIBLE_BASE_URL: HttpUrl.optional(),
  COMPATIBLE_API_KEY: z.string().optional(),
  COMPATIBLE_HEADERS: ExtraHeaders.optional(),
  WORKERS_AI: Switch.default(true),
  CHAT_LOCATION_HINT: z
    .enum(LOCATION_HINTS, `must be one of ${LOCATION_HINTS.join(", ")}`)
    .optional(),
  SYSTEM_PROMPT: z.string().optional(),
  CONTEXT_WINDOW: wholeNumber(1000, 10_000_000).optional(),
  MCP_CONNECT_TIMEOUT_MS: wholeNumber(1, HOUR_MS).default(10_000),
  MCP_CALL_TIMEOUT_MS: wholeNumber(1, HOUR_MS).default(60_000),
  MODEL_SILENCE_TIMEOUT_MS: wholeNumber(1, HOUR_MS).default(300_000),
  CALLER_TOOL_TIMEOUT_MS: wholeNumber(1, 168 * HOUR_MS).default(HOUR_MS),
  TOOL_SEARCH: z.enum(["auto", "on", "off"], "must be auto, on or off").default("auto"),
  INLINE_MCP_SERVERS: Switch.default(false),
  DISABLE_CALLER_TOOLS: Switch.default(false),
  ALLOW_PRIVATE_URLS: Switch.default(false),
  DEBUG_RETENTION_DAYS: wholeNumber(1, 3650).default(30),
  CHAT_RETENTION_DAYS: wholeNumber(1, 3650).optional(),
  AUDIT_RETENTION_DAYS: wholeNumber(1, 3650).default(365),
  DATABASE_MAX_MB: wholeNumber(1, 1_000_000).default(10_000),
  DEBUG_BODIES: Switch.default(false),
  OTEL_EXPORTER_OTLP_ENDPOINT: CollectorUrl.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: CollectorUrl.optional(),
  OTEL_EXPORTER_OTLP_HEADERS: CollectorHeaders.optional(),
  OTEL_EXPORTER_OTLP_TRACES_HEADERS: CollectorHeaders.optional(),
  OTEL_EXPORTER_OTLP_TIMEOUT: wholeNumber(1, 60_000).default(10_000),
  OTEL_SERVICE_NAME: z.string().optional(),
  OTEL_RESOURCE_ATTRIBUTES: ResourceAttributes.optional(),
  OTEL_TRACES_SAMPLER: Sampler.default("always_on"),
  OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: CaptureContent.default(false),
  PUBLIC_URL: HttpUrl.optional(),
  CORS_ORIGINS: Origins.optional(),
  SLACK_BOT_TOKEN: z.string().optional(),
  SLACK_SIGNING_SECRET: z.string().optional(),
  SLACK_API_URL: HttpUrl.default(DEFAULT_SLACK_API_URL),
  ACCESS_TEAM_DOMAIN: z.string().optional(),
  ACCESS_AUD: z.string().optional(),
  /** Addresses, or globs of them, separated by commas. */
  ACCESS_ADMINS: z
    .string()
    .default("")
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    ),
});
type Variables = z.infer<typeof Variables>;

export type Settings = Variables & {
  MODEL: string;
  /** Every `MCP_*` secret, under the name that a placeholder uses for it. */
  serverSecrets: ReadonlyMap<string, string>;
};

/** What each provider needs, and the model to use when `MODEL` is unset, in order of preference. */
const PROVIDER_SETUP: Record<Provider, { needs?: keyof Variables; usualModel?: string }> = {
  anthropic: { needs: "ANTHROPIC_API_KEY", usualModel: "claude-sonnet-5-6" },
  openai: { needs: "OPENAI_API_KEY", usualModel: "gpt-6.2-sol" },
  google: { needs: "GEMINI_API_KEY", usualModel: "gemini-flash-latest" },
  compatible: { needs: "COMPATIBLE_BASE_URL" },
  "workers-ai": { needs: "WORKERS_AI", usualModel: "@cf/google/gemma-4-26b-a4b-it" },
  offline: { usualModel: "rules" },
};

export function splitModel(id: string): { provider: Provider; name: string } | null {
  if (id === "offline") return { provider: "offline", name: "rules" };
  const provider = PROVIDERS.find((candidate) => id.startsWith(`${candidate}/`));
  const name = id.slice(id.indexOf("/") + 1);
  return provider && /^\S+$/.test(name) ? { provider, name } : null;
}

/** Says why this deployment cannot use the model, or null if it can. */
export function modelProblem(id: string, variables: Variables): string | null {
  const model = splitModel(id);
  if (!model) return `must be provider/model, with one of the providers ${PROVIDERS.join(", ")}`;
  const { needs } = PROVIDER_SETUP[model.provider];
  if (!needs || variables[needs]) return null;
  const missing = needs === "WORKERS_AI" ? "the AI binding, which local runs never use" : needs;
  return `names the provider ${model.provider}, which needs ${missing}`;
}

function usualModel(variables: Variables): string {
  const candidates = PROVIDERS.map((name) => `${name}/${PROVIDER_SETUP[name].usualModel ?? ""}`);
  return candidates.find((id) => !modelProblem(id, variables)) ?? "offline";
}

/** wrangler.toml may hold numbers, booleans and a table of headers. A blank value means unset. */
function textValues(env: object): Map<string, string> {
  const values = new Map<string, string>();
  for (const [name, value] of Object.entries(env)) {
    const isTable = typeof value === "object" && name in Variables.shape;
    if (!isTable && !["string", "number", "boolean"].includes(typeof value)) continue;
    const text = isTable ? JSON.stringify(value) : String(value).trim();
    if (text) values.set(name, text);
  }
  return values;
}

export type ParsedSettings = { settings: Settings } | { problems: string[] };

/** Reads a Worker's vars and secrets. A problem names its setting and never repeats its value. */
export function parseSettings(env: object): ParsedSettings {
  const values = textValues(env);
  const parsed = Variables.safeParse(Object.fromEntries(values));
  if (!parsed.success) {
    return {
      problems: parsed.error.issues.map(({ path, message }) => `${path.join("")} ${message}`),
    };
  }

  const variables = { ...parsed.data, WORKERS_AI: parsed.data.WORKERS_AI && "AI" in env };
  const problems = MODEL_SETTINGS.flatMap((name) => {
    const problem = variables[name] && modelProblem(variables[name], variables);
    return problem ? [`${name} ${problem}`] : [];
  });
  if (problems.length > 0) return { problems };

  const serverSecrets = new Map(
    [...values]
      .filter(([name]) => name.startsWith("MCP_") && !(name in Variables.shape))
      .map(([name, value]) => [name.slice("MCP_".length), value]),
  );
  return {
    settings: { ...variables, MODEL: variables.MODEL ?? usualModel(variables), serverSecrets },
  };
}
