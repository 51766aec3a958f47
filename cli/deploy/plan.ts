// Works out what a deploy must do from the config and the account, before it changes anything.

import { randomHex } from "../../lib/crypto/hash.ts";
import { byteLength } from "../../schema/common.ts";
import { parseSettings, REQUIRED_SECRETS } from "../../schema/settings.ts";
import { savedSecrets, secretsFile } from "../saved-deployments.ts";
import { TYPED_WRANGLER } from "../wrangler.ts";
import type { Account } from "./account.ts";
import type { Worker } from "./worker.ts";

/** A secret that the Worker lacks. One that an earlier attempt saved is used again. */
interface NewSecret {
  name: string;
  value: string;
  saved: boolean;
}

export interface Plan {
  createDatabase: boolean;
  linkNamespace?: string;
  secrets: NewSecret[];
  /** `PUBLIC_URL`, where it is a var and so can be read. */
  publicUrl?: string;
  /** A chat that is started elsewhere and posts to Slack has no request to take its links from. */
  setPublicUrl: boolean;
  /** Whether anybody has chosen a model, or given a provider's key. */
  hasModel: boolean;
}

/** Passes for a key, a token or a URL, in place of a secret that cannot be read. */
const UNREADABLE = "https://unreadable.invalid/secret";

/** Cloudflare refuses more, but only at the upload, and a local run does not mind. */
const MAX_VAR_BYTES = 5 * 1024;

/** A bad setting would have the Worker refuse every request, so it is not deployed. */
function checkSettings(worker: Worker, account: Account, readable: object): void {
  const unreadable = account.secrets.filter((name) => /_(KEY|TOKEN|URL)$/.test(name));
  const parsed = parseSettings({
    ...Object.fromEntries(unreadable.map((name) => [name, UNREADABLE])),
    ...readable,
    ...(worker.hasAi && { AI: {} }),
  });
  const clashes = account.secrets.filter((name) => name in worker.vars);
  const large = Object.entries(worker.vars).filter(
    ([, value]) => byteLength(String(value)) > MAX_VAR_BYTES,
  );
  const problems = [
    ...large.map(([name]) => `${name} is larger than the 5 KB that Cloudflare allows a var`),
    ...clashes.map((name) => `${name} is a secret, which the var of that name would replace`),
    ...("problems" in parsed ? parsed.problems : []),
  ];
  if (problems.length === 0) return;
  throw new Error(`Nothing was deployed, because of these settings:
${problems.map((problem) => `  ${problem}`).join("\n")}
Vars are in ${worker.config} or in Cloudflare's dashboard. To set a secret, run \`${secretCommand(worker, "NAME")}\`.`);
}

export function secretCommand(worker: Worker, name: string): string {
  return `${TYPED_WRANGLER} secret put ${name} --name ${worker.name}`;
}

export function makePlan(worker: Worker, account: Account): Plan {
  const vars = { ...account.vars, ...worker.vars };
  const isSet = (name: string): boolean => account.secrets.includes(name) || Boolean(vars[name]);
  const saved = savedSecrets(worker.name);
  const secrets = REQUIRED_SECRETS.filter((name) => !isSet(name)).map((name) => ({
    name,
    value: saved[name] || randomHex(24),
    saved: Boolean(saved[name]),
  }));
  checkSettings(worker, account, { ...vars, ...valuesOf(secrets) });
  return {
    createDatabase: !account.hasDatabase,
    linkNamespace: account.looseNamespace,
    secrets,
    publicUrl: typeof vars.PUBLIC_URL === "string" ? vars.PUBLIC_URL.trim() : undefined,
    setPublicUrl: isSet("SLACK_BOT_TOKEN") && !isSet("PUBLIC_URL"),
    hasModel: ["MODEL", "ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"].some(isSet),
  };
}

export function valuesOf(secrets: NewSecret[]): Record<string, string> {
  return Object.fromEntries(secrets.map(({ name, value }) => [name, value]));
}

/** The steps, in their order. */
export function describePlan(worker: Worker, plan: Plan): string[] {
  const file = secretsFile(worker.name);
  const describeSecret = (name: string): string => {
    const secret = plan.secrets.find((candidate) => candidate.name === name);
    if (!secret) return `Keep ${name} as it is`;
    if (secret.saved) return `Take ${name} from ${file}`;
    const loses = name === "ENCRYPTION_KEY" && !plan.createDatabase;
    const warning = ". Credentials that the database holds under an earlier key stay unreadable";
    return `Make ${name}, and save it in ${file}${loses ? warning : ""}`;
  };
  return [
    `${plan.createDatabase ? "Create" : "Use"} the D1 database ${worker.database.name}`,
    "Apply the migrations that it lacks",
    ...(plan.linkNamespace ? [`Use the KV namespace ${worker.namespaceTitle}`] : []),
    ...REQUIRED_SECRETS.map(describeSecret),
    `Upload the Worker ${worker.name} and its dashboard`,
    ...(plan.setPublicUrl ? ["Set PUBLIC_URL to its address, for links in Slack"] : []),
  ];
}
