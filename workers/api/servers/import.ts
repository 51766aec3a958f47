// Turns the entries of a client's MCP config file into stored servers.

import { unseal } from "../../../lib/crypto/seal.ts";
import { type Acting } from "../../../lib/db/audit.ts";
import { changeServer, findServers, type ServerConfig } from "../../../lib/db/servers.ts";
import { parseInput } from "../../../lib/http/input.ts";
import { publicUrlProblem } from "../../../lib/http/public-url.ts";
import { replacePlaceholders } from "../../../lib/mcp/placeholders.ts";
import { remoteBehind } from "../../../lib/mcp-config/bridge.ts";
import type { Remote } from "../../../lib/mcp-config/entry.ts";
import type { ConfigEntry, McpConfig } from "../../../lib/mcp-config/read.ts";
import { type Env, settingsOf } from "../../../lib/runtime/env.ts";
import { conflict, invalid, Refusal } from "../../../lib/runtime/refusal.ts";
import { preview } from "../../../lib/text/text.ts";
import type { ImportedServer, ImportResult } from "../../../schema/server-import.ts";
import { CreateServer, type Credentials } from "../../../schema/servers.ts";
import { changedServerConfig, newServerConfig, originOf } from "./config.ts";

interface ImportRequest extends Acting {
  dry_run: boolean;
  /** Where this deployment is, which says whether it can reach a private address. */
  url: URL;
  onSaved(config: ServerConfig): void;
}

interface Plan {
  action: ImportedServer["action"];
  config: ServerConfig;
}

/** A copy from a web page may bring a no-break space after `Bearer`. */
const PASTED_SPACE = /\p{Zs}/gu;
const OAUTH_FIELDS = /^(oauth|auth|authProviderType|headersHelper)$/i;

/** Fills in the defaults of unset secrets, and notes the unset secrets that have none. */
function settle(env: Env, text: string, unset: Set<string>): string {
  const { serverSecrets } = settingsOf(env);
  return replacePlaceholders(text, (name, fallback) => {
    const secret = name.replace(/^MCP_/, "");
    const isSet = serverSecrets.has(name) || serverSecrets.has(secret);
    if (!isSet && fallback !== undefined) return fallback;
    if (!isSet) unset.add(`MCP_${secret}`);
    return `\${${name}}`;
  });
}

function remoteOf(entry: ConfigEntry): Remote {
  const remote = entry.kind === "remote" ? entry : remoteBehind(entry);
  if (remote) return remote;
  throw invalid(
    "It",
    "is a local command, which a Worker cannot run. Serve it from your machine with `dunlin agent --name NAME --mcp-config FILE`.",
  );
}

/** The entry as a body of `POST /api/servers`, and checked like one. */
function toServer(env: Env, entry: ConfigEntry, unset: Set<string>): CreateServer {
  const remote = remoteOf(entry);
  const url = settle(env, remote.url, unset);
  const headers = Object.entries(remote.headers)
    .map(
      ([name, value]) =>
        [name, settle(env, value, unset).replace(PASTED_SPACE, " ").trim()] as const,
    )
    .filter(([, value]) => value !== "");
  // The refusal for a bad value names its header, and a bad name may be a misplaced secret.
  if (Object.keys(remote.headers).some((name) => !/^[\w.-]+$/.test(name)))
    throw invalid("headers", "has an illegal header name");
  if ([url, ...headers.flat()].some((text) => /\$\{(?!\w+\})/.test(text)))
    throw invalid("It", "has a variable that is not of the form ${NAME} or ${NAME:-default}.");
  const options = Object.entries({ ...entry.options, transport: remote.transport ?? undefined });
  return parseInput(CreateServer, {
    slug: entry.slug,
    url,
    headers: Object.fromEntries(headers),
    ...Object.fromEntries(options.filter(([, value]) => value !== undefined)),
  });
}

/** What the file says wins. What it does not mention, such as a header added since, is kept. */
async function planUpdate(env: Env, before: ServerConfig, server: CreateServer): Promise<Plan> {
  const { slug, headers: given = {}, deny = [], ...rest } = server;
  if (originOf(server.url) !== originOf(before.url)) {
    throw conflict(
      "slug_taken",
      `The slug ${slug} is taken by the server at ${before.url}. Rename this entry, or remove that server.`,
    );
  }
  const old = await unseal<Credentials>(settingsOf(env), before.sealed);
  // A header that no key opens has no value to keep, so the file must give it.
  const stored =
    old?.headers ?? Object.fromEntries(before.header_names.map((name) => [name, true as const]));
  const headers = new Map(
    [...Object.entries<string | true>(stored), ...Object.entries(given)].map(
      (header) => [header[0].toLowerCase(), header] as const,
    ),
  );
  const config = await changedServerConfig(env, before, {
    ...rest,
    headers: Object.fromEntries(headers.values()),
    deny: [...new Set([...before.options.deny, ...deny])],
  });
  const isSame =
    config.sealed === before.sealed &&
    JSON.stringify(config.options) === JSON.stringify(before.options);
  return { action: isSame ? "unchanged" : "updated", config };
}

function isPrivate(url: string): boolean {
  const parsed = URL.parse(url.replace(/^http:/i, "https:"));
  return parsed !== null && !url.includes("${") && publicUrlProblem(parsed) !== null;
}

function warningsFor(entry: ConfigEntry, unset: Set<string>): string[] {
  return [
    ...Array.from(
      unset,
      (secret) =>
        `the secret ${secret} is not set, so the server cannot connect yet. Set it with \`wrangler secret put ${secret}\`, or locally in .dev.vars.`,
    ),
    ...entry.ignored.map((field) => {
      const advice = OAUTH_FIELDS.test(field)
        ? " Set the server's auth for OAuth, or give it a header."
        : "";
      return `${preview(field, 80)} was not imported.${advice}`;
    }),
  ];
}

async function importEntry(
  request: ImportRequest,
  entry: ConfigEntry,
  before: ServerConfig | undefined,
): Promise<{ server: ImportedServer; warnings: string[] }> {
  const { env } = request;
  const unset = new Set<string>();
  const server = toServer(env, entry, unset);
  const { action, config }: Plan = before
    ? await planUpdate(env, before, server)
    : { action: "created", config: await newServerConfig(env, server) };

  if (!request.dry_run && action !== "unchanged") {
    if (!(await changeServer(request, { before, after: config })))
      throw conflict("changed_meanwhile", "The server was changed meanwhile. Import it again.");
    request.onSaved(config);
  }

  const { slug, url, header_names, options } = config;
  const warnings = warningsFor(entry, unset);
  if (isPrivate(url) && !isPrivate(request.url.origin) && options.binding === null)
    warnings.push("its address is private, so this deployment needs a binding to reach it.");
  const { transport, enabled } = options;
  return {
    server: { slug, name: entry.name, url, transport, enabled, header_names, action },
    warnings: warnings.map((warning) => `${slug}: ${warning}`),
  };
}

/** Adds a config's remote servers. An entry that is refused costs only itself. */
export async function importServers(
  request: ImportRequest,
  config: McpConfig,
): Promise<ImportResult> {
  const { entries, skipped, warnings } = config;
  const result: ImportResult = {
    dry_run: request.dry_run,
    imported: [],
    skipped: [...skipped],
    warnings: [...warnings],
  };
  const stored = await findServers(request.env, { slugs: entries.map(({ slug }) => slug) });
  const existing = new Map(stored.map(({ listing: _, ...server }) => [server.slug, server]));
  for (const entry of entries) {
    try {
      const outcome = await importEntry(request, entry, existing.get(entry.slug));
      result.imported.push(outcome.server);
      result.warnings.push(...outcome.warnings);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      result.skipped.push({ name: entry.name, reason: error.message.replace(/\.?$/, ".") });
    }
  }
  return result;
}
