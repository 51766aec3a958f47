// The standard toolset is the deployment's own `/mcp`, passed through, so the two cannot differ.

import {
  CallToolResultSchema,
  ListToolsResultSchema,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { backoff, jitter, sleep, withDeadline } from "../../lib/async/deadline.ts";
import { errorResult } from "../../lib/mcp/serve.ts";
import { describeError } from "../../lib/text/text.ts";
import type { JsonObject } from "../../schema/common.ts";
import {
  CAPABILITIES_KEY,
  InputRequired,
  isRetry,
  REVISION_2026,
  REVISION_KEY,
} from "../../schema/mcp-2026.ts";
import { ApiError, type Deployment } from "../deployment.ts";
import { warn } from "../terminal.ts";
import type { CallContext, OfferedTool } from "./server.ts";

const LISTING_MS = 15_000;
const RETRY = { first: 500, max: 30_000 };

/** Without what the deployment's revision adds, since the client may speak another. */
const ToolResult = CallToolResultSchema.omit({ _meta: true }).strip();

/** `/mcp` is stateless and answers in plain JSON, so a request needs no handshake. */
async function request(
  deployment: Deployment,
  message: { method: string; params: JsonObject },
  { signal, headers }: { signal: AbortSignal; headers?: Record<string, string> },
): Promise<unknown> {
  const response = await deployment.fetch("/mcp", {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }),
    signal,
  });
  const { result, error } = (await response.json()) as { result?: unknown; error?: Error };
  if (error) throw new Error(error.message);
  return result;
}

/** Only 2026-07-28 carries questions, so a call goes in that revision if its client can be asked. */
async function forward(
  deployment: Deployment,
  params: { name: string; arguments: JsonObject },
  { signal, elicitation, ...retry }: CallContext,
): Promise<unknown> {
  const method = "tools/call";
  const in2025 = (): Promise<unknown> => request(deployment, { method, params }, { signal });
  const isFirst = !isRetry(retry);
  if (isFirst && !elicitation) return in2025();

  const _meta = { [REVISION_KEY]: REVISION_2026, [CAPABILITIES_KEY]: { elicitation } };
  const headers = {
    "mcp-protocol-version": REVISION_2026,
    "mcp-method": method,
    "mcp-name": params.name,
  };
  const message = { method, params: { ...params, ...retry, _meta } };
  return request(deployment, message, { signal, headers }).catch((error: unknown) => {
    // A deployment of 0.1.0 refuses the revision, before it runs anything.
    if (isFirst && error instanceof ApiError && error.status === 400) return in2025();
    throw error;
  });
}

function passThrough(deployment: Deployment, definition: Tool): OfferedTool {
  return {
    definition,
    async call(input, context) {
      const params = { name: definition.name, arguments: input };
      try {
        const result = await forward(deployment, params, context);
        return InputRequired.safeParse(result).data ?? ToolResult.parse(result);
      } catch (error) {
        return errorResult(describeError(error));
      }
    },
  };
}

/**
 * The tools that the key may use: none for a workspace key. It keeps asking through an outage, and
 * calls `onDelay` when one begins.
 */
export async function standardTools(
  deployment: Deployment,
  onDelay: () => void,
): Promise<OfferedTool[]> {
  for (let failures = 1; ; failures++) {
    try {
      const listing = await withDeadline({ ms: LISTING_MS, what: "Listing" }, (signal) =>
        request(deployment, { method: "tools/list", params: {} }, { signal }),
      );
      return ListToolsResultSchema.parse(listing).tools.map((tool) =>
        passThrough(deployment, tool),
      );
    } catch (error) {
      if (error instanceof ApiError && error.status === 403) return [];
      if (failures === 1) {
        warn(`The deployment's tools will be offered once it lists them: ${describeError(error)}`);
        onDelay();
      }
      await sleep(jitter(backoff(failures, RETRY)));
    }
  }
}
