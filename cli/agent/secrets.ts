import { Redactor } from "../../lib/text/redact.ts";
import type { Launch } from "./discovery/found.ts";

const SECRET_NAME =
  /(^|[_-])(TOKEN|(API)?KEY|SECRET|PASSWORD|PASS|PAT|CREDENTIALS?|AUTHORIZATION|COOKIE)$/i;

/** The second may be another key than the host's: it is at hand wherever keys are made. */
const DUNLIN_KEY_NAMES = ["DUNLIN_TOKEN", "ADMIN_TOKEN"];

/** The values with names that say they are secret. A scheme such as `Bearer` may be left off an echo. */
function secretValues(variables: Record<string, string>): string[] {
  return Object.entries(variables)
    .filter(([name]) => SECRET_NAME.test(name))
    .flatMap(([, value]) => [value, value.replace(/^\S+\s+/, "")]);
}

/** Reads both `--api-key VALUE` and `--api-key=VALUE`. */
function flagsOf(args: string[]): Record<string, string> {
  const pairs = args.flatMap((arg, index) => {
    const [, name, value = args[index + 1]] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    return name && value ? [[name, value] as const] : [];
  });
  return Object.fromEntries(pairs);
}

function namedValues(launch: Launch): Record<string, string>[] {
  if (launch.kind === "stdio") return [launch.env, flagsOf(launch.args)];
  const { searchParams, password } = new URL(launch.url);
  return [launch.headers, Object.fromEntries(searchParams), { password }];
}

/** Keeps the host's key from its children, and theirs from the deployment and the terminal. */
export class Secrets {
  /** The host's environment, without the key under any name. */
  readonly env: Record<string, string> = {};
  readonly #token: string;

  constructor(token: string, ambient: NodeJS.ProcessEnv) {
    this.#token = token;
    for (const [name, value] of Object.entries(ambient)) {
      if (value !== undefined && !DUNLIN_KEY_NAMES.includes(name) && !value.includes(token))
        this.env[name] = value;
    }
  }

  /** A config may hold the key itself, as one does that also serves a coding agent. */
  wouldLeak(launch: Launch): boolean {
    return JSON.stringify(launch).includes(JSON.stringify(this.#token).slice(1, -1));
  }

  redactor(launch?: Launch): Redactor {
    const known = [this.env, ...(launch ? namedValues(launch) : [])].flatMap(secretValues);
    return new Redactor([this.#token, ...known]);
  }
}
