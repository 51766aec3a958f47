import type { Protocol } from "../../schema/servers.ts";
import { DeadlineError } from "../async/deadline.ts";
import type { Redactor } from "../text/redact.ts";
import { describeError } from "../text/text.ts";
import { isSdkError } from "./sdk.ts";

/** Somebody has to connect the server, or connect it again. The request was not acted on. */
export class NeedsAuthError extends Error {
  override name = "NeedsAuthError";
}

/** No token can be had just now, though the connection stands. The request was not acted on. */
export class TokenError extends Error {
  override name = "TokenError";
}

/** The codes of JSON-RPC's and MCP's errors that Dunlin sends or looks for. */
export const ERROR_CODES = {
  methodNotFound: -32_601,
  invalidParams: -32_602,
  internal: -32_603,
  visitRequired: -32_042,
};

/** A server has asked for what Dunlin cannot give. Its call goes no further. */
export class DeclinedError extends Error {
  override name = "DeclinedError";
}

/** Whether the exchange ended in a refusal by either side, and not in a fault of the connection. */
export function isProtocolError(error: unknown): error is Error {
  return error instanceof DeclinedError || isSdkError(error, "ProtocolError");
}

/** The HTTP status with which a server refused a request, if that is what happened. */
export function httpStatusOf(error: unknown): number | null {
  if (isSdkError(error, "SdkHttpError")) return error.status;
  return isSdkError(error, "SseError") ? (error.code ?? null) : null;
}

/** A 4xx means that the server read the request and did not act on it. */
export function wasRefused(error: unknown): boolean {
  const status = httpStatusOf(error) ?? 0;
  return status >= 400 && status < 500 && status !== 408;
}

/** Whether the error tells that its request was not acted on. */
export function saysNotRun(error: unknown): boolean {
  return wasRefused(error) || error instanceof NeedsAuthError || error instanceof TokenError;
}

/** The SDK's wording is about its own stages; people want to know what the server did. */
export function explainMcpError(error: unknown, redactor: Redactor): string {
  if (isSdkError(error, "SdkHttpError")) {
    const body = typeof error.data.text === "string" ? error.data.text.trim() : "";
    return redactor.error(`The server answered HTTP ${error.status}${body && `: ${body}`}`);
  }
  return redactor.error(
    describeError(error).replace(/^Version negotiation (probe )?failed/, "Could not connect"),
  );
}

export function failureOutcome(error: unknown): "timeout" | "needs_auth" | "error" {
  if (error instanceof DeadlineError) return "timeout";
  return error instanceof NeedsAuthError || httpStatusOf(error) === 401 ? "needs_auth" : "error";
}

/**
 * Whether a request was turned away before it ran, because the server has forgotten our session or
 * no longer speaks our revision. Only then may a call be sent again.
 */
export function isStaleSession(error: unknown, protocol: Protocol): boolean {
  const hasSession =
    protocol.kind === "sse" || (protocol.kind === "legacy" && Boolean(protocol.session_id));
  if (httpStatusOf(error) === 404) return hasSession;
  // The protocol asks for a 404, and many servers answer 400.
  const text =
    isSdkError(error, "SdkHttpError") && error.status === 400 ? String(error.data.text) : "";
  return (
    /unsupported protocol version/i.test(text) ||
    (hasSession && /session.?id|not initialized|(invalid|unknown|expired) session/i.test(text))
  );
}
