// A session with an HTTP server that a workspace's config names. It is renewed if the server
// forgets it.

import { basicAuth } from "../../../lib/http/authorization.ts";
import { type Call, callTool } from "../../../lib/mcp/call.ts";
import {
  type Connected,
  connect,
  endSession,
  listen,
  withoutSession,
} from "../../../lib/mcp/connect.ts";
import type { Connection } from "../../../lib/mcp/connection.ts";
import type { Endpoint } from "../../../lib/mcp/endpoint.ts";
import { isStaleSession } from "../../../lib/mcp/errors.ts";
import { listTools } from "../../../lib/mcp/list.ts";
import type { Redactor } from "../../../lib/text/redact.ts";
import { MAX_TOOLS_PER_SERVER } from "../../../schema/limits.ts";
import type { Protocol } from "../../../schema/servers.ts";
import type { ToolResult } from "../../../schema/tools.ts";
import type { HttpLaunch } from "../discovery/found.ts";
import type { Session, SessionHost } from "./session.ts";

/** HTTP and MCP set these themselves, and what they set takes precedence. */
const OWN_HEADERS = /^(host|connection|content-length|transfer-encoding|mcp-session-id)$/;

type Begun = Connected & { standing: Connection | null };

function endpointOf(launch: HttpLaunch, redactor: Redactor): Endpoint {
  const url = new URL(launch.url);
  const given = Object.entries(launch.headers)
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => !OWN_HEADERS.test(name));
  const secretHeaders = { ...basicAuth(url), ...Object.fromEntries(given) };
  url.username = "";
  url.password = "";
  const { transport } = launch;
  return { url, origin: url.origin, secretHeaders, publicOnly: false, transport, redactor };
}

export async function openHttp(
  launch: HttpLaunch,
  { host, redactor, signal }: { host: SessionHost; redactor: Redactor; signal: AbortSignal },
): Promise<Session> {
  const endpoint = endpointOf(launch, redactor);
  const open = async (known: Protocol | null, budget: AbortSignal): Promise<Connected> => {
    const connected = await connect(endpoint, known, budget);
    connected.connection.onToolsChanged = host.onToolsChanged;
    return connected;
  };
  const begin = async (known: Protocol | null, budget: AbortSignal): Promise<Begun> => {
    const connected = await open(known, budget);
    return { ...connected, standing: await listen(endpoint, connected.protocol, budget) };
  };
  let current = await begin(null, signal);
  const hangUp = ({ connection, protocol, standing }: Begun): Promise<void> => {
    connection.close();
    standing?.close();
    return endSession(endpoint, protocol);
  };
  host.defer(() => hangUp(current));
  if (current.protocol.kind === "sse")
    current.connection.guard(new Promise(() => {})).catch(host.onEnd);

  /** Does `work` a second time only if the server has forgotten the session, and so did nothing. */
  async function inSession<T>(budget: AbortSignal, work: (used: Begun) => Promise<T>): Promise<T> {
    const used = current;
    try {
      return await work(used);
    } catch (error) {
      if (used.protocol.kind !== "legacy" || !isStaleSession(error, used.protocol)) throw error;
      if (current === used) await renew(used, budget);
      return work(current);
    }
  }

  async function renew(stale: Begun, budget: AbortSignal): Promise<void> {
    const fresh = await begin(withoutSession(stale.protocol), budget);
    // Another call may have got there first.
    if (current !== stale) return void hangUp(fresh);
    current = fresh;
    stale.connection.close();
    stale.standing?.close();
  }

  /** Each call has a connection of its own on the session, so that ending it ends no other. */
  async function send(
    { connection: shared, protocol, standing }: Begun,
    call: Call,
  ): Promise<ToolResult> {
    if (protocol.kind === "sse") return callTool(shared, call);
    const { connection } = await open(protocol, call.signal);
    return callTool(connection, call, standing).finally(() => connection.close());
  }

  return {
    list: (budget) =>
      inSession(budget, ({ connection }) => listTools(connection, MAX_TOOLS_PER_SERVER, budget)),
    call: (call) => inSession(call.signal, (used) => send(used, call)),
  };
}
