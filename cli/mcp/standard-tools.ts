import {
  CallToolResultSchema,
  ListToolsResultSchema,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { backoff, jitter, sleep, withDeadline } from "../../lib/async/deadline.ts";
import { errorResult } from "../../lib/mcp/serve.ts";
import { describeError } from "../../lib/text/text.ts";
import type { JsonObject } from "../../schema/common.ts";
import { ApiError, type Deployment } from "../deployment.ts";
import { warn } from "../terminal.ts";
import type { OfferedTool } from "./server.ts";

// The standard toolset is the deployment's own `/mcp`, passed through, so the two cannot differ.

const LISTING_MS = 15_000;
const RETRY = { first: 500, max: 30_000 };

/** `/mcp` is stateless and answers in plain JSON, so a request needs no handshake. */
async function request(
  deployment: Deployment,
  message: { method: string; params: JsonObject },
  signal: AbortSignal,
): Promise<unknown> {
  const response = await deployment.fetch("/mcp", {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }),
    signal,
  });
  const { result, error } = (await response.json()) as { result?: unknown; error?: Error };
  if (error) throw new Error(error.message);
  return result;
}

function passThrough(deployment: Deployment, definition: Tool): OfferedTool {
  return {
    definition,
    async call(input, signal) {
      const message = { method: "tools/call", params: { name: definition.name, arguments: input } };
      try {
        return CallToolResultSchema.parse(await request(deployment, message, signal));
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
        request(deployment, { method: "tools/list", params: {} }, signal),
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
