import { existsSync, readFileSync } from "node:fs";
import { USER_AGENT } from "../lib/runtime/version.ts";
import { ErrorBody } from "../schema/common.ts";
import { DEFAULT_ENV_FILE, readEnvFile } from "./env-file.ts";
import { savedToken } from "./saved-deployments.ts";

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

function localDeployment(): DeploymentOptions & { url: string } {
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

/** The deployment answered, and said no. */
export class ApiError extends Error {
  override name = "ApiError";
  readonly status: number;
  /** Empty where the answer was not Dunlin's own. */
  readonly code: string;

  constructor(status: number, message: string, code = "") {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** A deployment's HTTP API, as the commands use it. */
export class Deployment {
  readonly url: URL;
  readonly token: string;

  constructor(options: DeploymentOptions) {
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
    this.url = url;
    this.token = token.trim();
    // fetch would refuse it too, in an error that repeats it.
    if (/[^\x20-\xff]/.test(this.token))
      throw new Error("The key holds a line break or another character that no header can carry.");
  }

  async fetch(
    path: string,
    init: Omit<RequestInit, "headers"> & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    const headers = {
      authorization: `Bearer ${this.token}`,
      "user-agent": USER_AGENT,
      ...init.headers,
    };
    const response = await fetch(new URL(path, this.url), {
      ...init,
      headers,
      redirect: "manual",
    }).catch((cause: unknown) => {
      throw new Error(`Could not reach ${this.url.origin}. Is Dunlin running there?`, { cause });
    });
    if (response.ok) return response;
    const location = response.headers.get("location");
    const target = location && URL.parse(location, this.url.href);
    if (target) {
      const message = `${this.url.origin} redirects to ${target.origin}${target.pathname}. Use Dunlin's own address, with no sign-in page in front of it.`;
      throw new ApiError(response.status, message);
    }
    const refusal = ErrorBody.safeParse(await response.json().catch(() => null));
    throw new ApiError(
      response.status,
      refusal.data?.error.message ?? `${this.url.origin} answered HTTP ${response.status}.`,
      refusal.data?.error.code,
    );
  }

  async json<Result>(
    method: string,
    path: string,
    body?: unknown,
    signal?: AbortSignal,
  ): Promise<Result> {
    const response = await this.fetch(path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal,
    });
    return (await response.json()) as Result;
  }
}
