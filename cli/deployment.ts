import { existsSync, readFileSync } from "node:fs";
import { Dunlin } from "../client/dunlin.ts";
import { checkedKey } from "../client/http.ts";
import { USER_AGENT } from "../lib/runtime/version.ts";
import { DEFAULT_ENV_FILE, readEnvFile } from "./env-file.ts";
import { savedToken } from "./saved-deployments.ts";

export { ApiError } from "../client/errors.ts";

/** Where `dunlin dev` notes its address and settings file, for the other commands to find. */
export const LOCAL_NOTE = ".wrangler/dunlin.json";

export interface LocalNote {
  url: string;
  env_file: string;
}

export interface DeploymentOptions {
  url?: string;
  token?: string;
}

/** The server that `dunlin dev` last ran in this directory, with its admin key. */
export function localDeployment(): DeploymentOptions & { url: string } {
  const note: LocalNote = existsSync(LOCAL_NOTE)
    ? (JSON.parse(readFileSync(LOCAL_NOTE, "utf8")) as LocalNote)
    : { url: "http://127.0.0.1:8787", env_file: DEFAULT_ENV_FILE };
  return {
    url: note.url,
    token: existsSync(note.env_file) ? readEnvFile(note.env_file).ADMIN_TOKEN : undefined,
  };
}

function isSameLocalServer(url: URL, localUrl: string): boolean {
  return url.origin.replace("//localhost:", "//127.0.0.1:") === localUrl;
}

function locate(options: DeploymentOptions): { url: URL; token: string } {
  const local = options.url && options.token ? null : localDeployment();
  const url = URL.parse(options.url || (local?.url ?? ""));
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("DUNLIN_URL or --url must be an http or https URL.");
  if (url.username || url.password)
    throw new Error("DUNLIN_URL or --url must hold no user name or password.");
  // An admin token that was found on disk goes to its own deployment, and nowhere else.
  const token =
    options.token ||
    savedToken(url.origin) ||
    (local && isSameLocalServer(url, local.url) ? local.token : undefined);
  if (!token)
    throw new Error(
      "Give a key in DUNLIN_TOKEN or --token, or run `npm start` in this directory first.",
    );
  return { url, token: checkedKey(token) };
}

/** The client of the deployment that a command is for. */
export class Deployment extends Dunlin {
  readonly token: string;

  constructor(options: DeploymentOptions) {
    const { url, token } = locate(options);
    super({ url, token, headers: { "user-agent": USER_AGENT } });
    this.token = token;
  }

  json<Result>(
    method: string,
    path: string,
    body?: unknown,
    signal?: AbortSignal,
  ): Promise<Result> {
    return this.request(method, path, { body, signal });
  }
}
