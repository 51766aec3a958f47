import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type PriorDiscovery, ProtocolError } from "@modelcontextprotocol/client";
import { callTool } from "../../../lib/mcp/call.ts";
import { Connection } from "../../../lib/mcp/connection.ts";
import { listTools } from "../../../lib/mcp/list.ts";
import type { Root } from "../../../lib/mcp/questions.ts";
import { loadSdk } from "../../../lib/mcp/sdk.ts";
import { MAX_TOOLS_PER_SERVER } from "../../../schema/limits.ts";
import type { StdioLaunch } from "../discovery/found.ts";
import { Child } from "./child.ts";
import type { Session, SessionHost } from "./session.ts";
import { StdioTransport } from "./stdio-transport.ts";

/** Roots replace the folders that a server was given, so one that was given another gets none. */
function rootsFor({ args, cwd }: StdioLaunch, roots: Root[]): Root[] | undefined {
  const isOther = (path: string): boolean =>
    existsSync(path) &&
    statSync(path).isDirectory() &&
    !roots.some(({ uri }) => uri === pathToFileURL(path).href);
  const paths = args
    .filter(Boolean)
    .map((arg) => resolve(cwd, arg.replace(/^~(?=\/|$)/, homedir())));
  return paths.some(isOther) ? undefined : roots;
}

export async function openStdio(
  launch: StdioLaunch,
  {
    host,
    env,
    roots,
    signal,
  }: { host: SessionHost; roots: Root[]; env: Record<string, string>; signal: AbortSignal },
): Promise<Session> {
  const sdk = await loadSdk();
  const start = async (prior?: PriorDiscovery): Promise<Session> => {
    signal.throwIfAborted();
    const child = new Child(launch, env);
    const connection = new Connection(sdk, { roots: rootsFor(launch, roots) });
    host.defer(() => {
      connection.close(new Error("The server was stopped during this call"));
      return child.stop();
    });
    void child.ended.then((reason) => connection.close(reason));
    connection.onToolsChanged = host.onToolsChanged;
    const transport = new StdioTransport(child, (message) => connection.intercept(message));
    try {
      await connection.open(transport, { prior, signal });
    } catch (error) {
      await child.stop();
      throw error;
    }
    void child.ended.then(host.onEnd);
    return {
      list: (budget) => listTools(connection, MAX_TOOLS_PER_SERVER, budget),
      call: (call) => callTool(connection, call),
    };
  };
  // The older handshake goes first: many stdio servers exit or fall silent at any other opening,
  // while one that speaks only 2026-07-28 says so.
  return start({ kind: "legacy" }).catch((error: unknown) => {
    if (error instanceof ProtocolError) return start();
    throw error;
  });
}
