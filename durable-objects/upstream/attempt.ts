import { withDeadline } from "../../lib/async/deadline.ts";
import { sha256 } from "../../lib/crypto/hash.ts";
import type { TokenSource } from "../../lib/mcp/bearer.ts";
import { connect, endSession, withoutSession } from "../../lib/mcp/connect.ts";
import { type Endpoint, openEndpoint } from "../../lib/mcp/endpoint.ts";
import {
  explainMcpError,
  failureOutcome,
  httpStatusOf,
  isProtocolError,
} from "../../lib/mcp/errors.ts";
import { failedListing, healthSince, listedOutcome, logConnect } from "../../lib/mcp/health.ts";
import { listTools, type ToolList } from "../../lib/mcp/list.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import type { Attempt, Identity } from "../../lib/runtime/upstream-api.ts";
import { redactorFor } from "../../lib/text/redact.ts";
import { MAX_TOOLS_PER_INLINE_SERVER, MAX_TOOLS_PER_SERVER } from "../../schema/limits.ts";
import type { Protocol, Target } from "../../schema/servers.ts";

interface ListingRequest {
  env: Env;
  target: Target;
  /** What the server spoke last time. */
  known: Protocol | null;
  identity?: Identity;
  /** Given by the object that holds the tokens. Any other asks it for them. */
  tokens?: TokenSource;
}

export async function connectAndList(
  endpoint: Endpoint,
  { target, known }: Pick<ListingRequest, "target" | "known">,
  signal: AbortSignal,
): Promise<ToolList & { protocol: Protocol }> {
  // A 2026 server is always probed: that is its whole handshake, and it renews what we know of it.
  const { connection, protocol } = await connect(
    endpoint,
    known?.kind === "modern" ? null : known,
    signal,
  );
  try {
    const maxTools =
      target.source === "inline" ? MAX_TOOLS_PER_INLINE_SERVER : MAX_TOOLS_PER_SERVER;
    return {
      ...(await listTools(connection, maxTools, signal)),
      protocol: withoutSession(protocol),
    };
  } finally {
    connection.close();
    // Not awaited: a server that ignored the request may ignore the goodbye too.
    void endSession(endpoint, protocol);
  }
}

/** Lists a server's tools within one budget for the connect and all pages. It never throws. */
export async function attemptListing(request: ListingRequest): Promise<Attempt> {
  const { env, target, identity, tokens } = request;
  const settings = settingsOf(env);
  const startedAt = Date.now();
  let endpoint: Endpoint | undefined;
  let attempt: Attempt;
  try {
    const budget = { ms: settings.MCP_CONNECT_TIMEOUT_MS, what: "Connecting and listing tools" };
    const {
      protocol,
      warning,
      offers,
      redactor,
      tools: listed,
    } = await withDeadline(budget, async (signal) => {
      endpoint = await openEndpoint(env, target, identity, tokens);
      return { ...(await connectAndList(endpoint, request, signal)), redactor: endpoint.redactor };
    });
    const tools = redactor.json(listed);
    const health = healthSince(startedAt, {
      ...listedOutcome(tools.length),
      warning: warning && redactor.error(warning),
      transport: protocol.kind === "sse" ? "sse" : "streamable-http",
      protocol_version: protocol.version,
      offers,
    });
    attempt = {
      listing: {
        health,
        tools,
        protocol: redactor.json(protocol),
        hash: await sha256(JSON.stringify(tools)),
      },
      refused: false,
    };
  } catch (error) {
    const health = healthSince(startedAt, {
      outcome: failureOutcome(error),
      error: explainMcpError(error, endpoint?.redactor ?? redactorFor(settings)),
    });
    attempt = {
      listing: failedListing(health),
      refused: httpStatusOf(error) !== null || isProtocolError(error),
    };
  }
  logConnect(target, attempt.listing.health);
  return attempt;
}
