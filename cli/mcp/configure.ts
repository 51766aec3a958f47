// `dunlin mcp configure`: adds the server to a client's own config, and leaves the rest of that
// file alone.

import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describeError } from "../../lib/text/text.ts";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { Deployment } from "../deployment.ts";
import { PACKAGE_ROOT } from "../installation.ts";
import { warn } from "../terminal.ts";
import { editTextFile } from "../text-file.ts";
import { BAD_AGENTAPI_URL, eventsUrl } from "./agentapi.ts";
import { setJsonValue } from "./json-edit.ts";
import { type McpOptions, taskOf } from "./options.ts";

const LAUNCHER = join(PACKAGE_ROOT, "cli/launcher.js");

/** Each client's config for all of a user's projects. */
const CONFIG_FILES = {
  "claude-code": () => join(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json"),
  cursor: () => join(homedir(), ".cursor", "mcp.json"),
};
export type ClientName = keyof typeof CONFIG_FILES;

function flagsOf(options: McpOptions): string[] {
  const { agentapiUrl, allowedTools } = options;
  const task = taskOf(options);
  if (agentapiUrl && !eventsUrl(agentapiUrl)) throw new Error(BAD_AGENTAPI_URL);
  return [
    ...(task ? ["--task", task.slug, "--workspace", task.workspace] : []),
    ...(agentapiUrl ? ["--agentapi-url", agentapiUrl] : []),
    ...(allowedTools ? ["--allowed-tools", allowedTools.join(",")] : []),
  ];
}

function objectOrEmpty(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function configure(client: ClientName, options: McpOptions): void {
  // Full paths, since an editor that was started from the desktop lacks the shell's PATH.
  const launch = { command: process.execPath, args: ["--", LAUNCHER, "mcp", ...flagsOf(options)] };
  const { url, token } = new Deployment(options);
  const entry = (old: unknown): JsonObject => {
    // What the user added to an earlier entry stays, unless it made that a remote server.
    const { url: _url, headers: _headers, env, ...kept } = objectOrEmpty(old);
    return {
      ...kept,
      type: "stdio",
      ...launch,
      env: { ...objectOrEmpty(env), DUNLIN_URL: url.origin, DUNLIN_TOKEN: token },
    };
  };

  const path = CONFIG_FILES[client]();
  try {
    editTextFile(path, (text) => setJsonValue(text, ["mcpServers", "dunlin"], entry));
  } catch (error) {
    throw new Error(`${path} was left as it is: ${describeError(error)}`);
  }
  console.log(`The server "dunlin" is in ${path}. Restart ${client} to use it.`);
  if (process.platform !== "win32" && statSync(path).mode & 0o044)
    warn(`${path} now holds your key, and other users may read it. Run chmod 600 on it.`);
}
