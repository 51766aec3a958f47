// Connects to a remote MCP server, and finds out which transport and revision it speaks.

import type {
  DiscoverResult,
  PriorDiscovery,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import type { JsonObject } from "../../schema/common.ts";
import type { Protocol } from "../../schema/servers.ts";
import { waitAtMost } from "../async/deadline.ts";
import { Connection } from "./connection.ts";
import type { Endpoint } from "./endpoint.ts";
import { failureOutcome, TokenError, wasRefused } from "./errors.ts";
import { sendAndForget, transportFetch } from "./fetch.ts";
import { intercepting } from "./intercept.ts";
import { loadSdk } from "./sdk.ts";

export interface Connected {
  connection: Connection;
  /** Passed to `connect` again, it resumes the same session without a request. */
  protocol: Protocol;
}

/** `probe` asks for 2026-07-28, and shakes hands the older way where the server plainly needs it. */
type Approach = Protocol | { kind: "probe" | "legacy" | "sse" };

/** The revision that brought questions by URL. */
const FIRST_WITH_MODES = "2025-11-25";
/** A question that is sent before the standing stream is open is lost, so a call waits this long for it. */
const LISTEN_WAIT_MS = 100;

function priorFor(approach: Approach): PriorDiscovery | undefined {
  if (approach.kind === "probe") return undefined;
  return "discover" in approach
    ? { kind: "modern", discover: approach.discover as DiscoverResult }
    : { kind: "legacy" };
}

/** All that a later connection needs. The rest can be megabytes, and would be stored in a row. */
function essentialsOf({ capabilities }: DiscoverResult, version: string): JsonObject {
  return { supportedVersions: [version], capabilities: capabilities.tools ? { tools: {} } : {} };
}

async function attempt(
  endpoint: Endpoint,
  approach: Approach,
  signal: AbortSignal,
): Promise<Connected> {
  const isPlain =
    approach.kind !== "probe" && !("version" in approach && approach.version >= FIRST_WITH_MODES);
  const sdk = await loadSdk();
  const connection = new Connection(sdk, { isPlain });
  const { client } = connection;
  const prior = priorFor(approach);

  if (approach.kind === "sse") {
    const fetch = intercepting(transportFetch(endpoint, connection, "sse"), connection, "sse");
    await connection.open(new sdk.SSEClientTransport(endpoint.url, { fetch }), { prior, signal });
    return {
      connection,
      protocol: { kind: "sse", version: client.getNegotiatedProtocolVersion() ?? "" },
    };
  }

  const session = "session_id" in approach && approach.session_id !== undefined ? approach : null;
  const transport = new sdk.StreamableHTTPClientTransport(endpoint.url, {
    fetch: intercepting(transportFetch(endpoint, connection, "http"), connection, "http"),
    sessionId: session?.session_id,
    protocolVersion: session?.version,
  });
  await connection.open(transport, { prior, signal });
  if (session) return { connection, protocol: session };

  const version = client.getNegotiatedProtocolVersion() ?? "";
  const discover = client.getDiscoverResult();
  // A stateless server gives no session id. An empty one makes the SDK skip the handshake as well.
  const session_id = transport.sessionId ?? "";
  return {
    connection,
    protocol: discover
      ? { kind: "modern", version, discover: essentialsOf(discover, version) }
      : { kind: "legacy", version, session_id },
  };
}

function approachesFor({ transport, url }: Endpoint): Approach[] {
  // The plain handshake is for older servers that answer the probe with a 5xx or with nonsense.
  const http: Approach[] = [{ kind: "probe" }, { kind: "legacy" }];
  if (transport) return transport === "sse" ? [{ kind: "sse" }] : http;
  // Some SSE servers answer a POST with their endless stream, so the usual path is taken as a hint.
  return /\/sse\/?$/.test(url.pathname) ? [{ kind: "sse" }, ...http] : [...http, { kind: "sse" }];
}

/**
 * Connects the way that is `known` to work, or else finds out what the server speaks.
 * Where nothing works it throws the first error, which is about the likeliest transport.
 */
export async function connect(
  endpoint: Endpoint,
  known: Protocol | null,
  signal: AbortSignal,
): Promise<Connected> {
  const errors: unknown[] = [];
  for (const approach of known ? [known] : approachesFor(endpoint)) {
    // Only a server that turned Streamable HTTP down is worth asking for a stream.
    if (approach.kind === "sse" && errors.length > 0 && !errors.some(wasRefused)) break;
    try {
      return await attempt(endpoint, approach, signal);
    } catch (error) {
      if (signal.aborted || error instanceof TokenError || failureOutcome(error) === "needs_auth")
        throw error;
      errors.push(error);
    }
  }
  // The server may have been replaced by one that speaks something else.
  if (known && errors.some(wasRefused)) return connect(endpoint, null, signal);
  throw errors[0];
}

/**
 * Opens the standing stream of a 2025 session, on which many servers ask their questions. Null where
 * there can be none.
 */
export async function listen(
  endpoint: Endpoint,
  protocol: Protocol,
  signal: AbortSignal,
  onNoStream = (): void => {},
): Promise<Connection | null> {
  if (protocol.kind !== "legacy" || !protocol.session_id || protocol.has_no_stream) return null;
  const { connection } = await attempt(endpoint, protocol, signal);
  connection.onNoStream = onNoStream;
  await waitAtMost(
    LISTEN_WAIT_MS,
    (connection.client.transport as StreamableHTTPClientTransport).resumeStream(""),
  );
  return connection;
}

/** What a server speaks, without the session of the one who found out. */
export function withoutSession(protocol: Protocol): Protocol {
  return protocol.kind === "legacy" ? { kind: "legacy", version: protocol.version } : protocol;
}

/** Frees the server of a session that will not be used again. */
export async function endSession(endpoint: Endpoint, protocol: Protocol): Promise<void> {
  if (protocol.kind !== "legacy" || !protocol.session_id) return;
  const headers = {
    "mcp-session-id": protocol.session_id,
    "mcp-protocol-version": protocol.version,
  };
  await sendAndForget(endpoint, endpoint.url, { method: "DELETE", headers });
}
