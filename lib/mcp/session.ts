// Calls one remote server's tools, for a turn or for an admin who tries a tool by hand. It keeps the
// session between calls, and says of every failure whether the call may have run.

import type { Protocol, Target } from "../../schema/servers.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { DeadlineError, withDeadline } from "../async/deadline.ts";
import { type Env, settingsOf } from "../runtime/env.ts";
import type { CallReport, Identity } from "../runtime/upstream-api.ts";
import { type Redactor, redactorFor } from "../text/redact.ts";
import { failed, outcomeUnknown } from "../tools/results.ts";
import { type Call, callTool } from "./call.ts";
import { type Connected, connect, endSession, listen } from "./connect.ts";
import type { Connection } from "./connection.ts";
import { redacting, withCallTimeout } from "./conversation.ts";
import { type Endpoint, openEndpoint } from "./endpoint.ts";
import {
  explainMcpError,
  httpStatusOf,
  isProtocolError,
  isStaleSession,
  NeedsAuthError,
  TokenError,
  wasRefused,
} from "./errors.ts";
import { OversizedError } from "./fetch.ts";

const UNKNOWN_TOOL = /unknown tool|tool .{0,140}not found/i;

export interface SessionOptions extends Pick<Endpoint, "spools"> {
  env: Env;
  target: Target;
  identity: Identity;
  /** What the server is known to speak. With a session's id, the first call is one request. */
  known: Protocol | null;
  /** Gives up on connecting. */
  signal?: AbortSignal;
  /** Is told of a new session that is worth keeping, and with null, of one that has lapsed. */
  onSession?(protocol: Protocol | null): void;
  onToolsChanged?(): void;
}

export interface CallResult {
  result: ToolResult;
  outcome: CallReport["outcome"];
  timedOut?: boolean;
  /** The revision of MCP that the server speaks, if that is known. */
  protocol?: string;
}

/** Tells the model what is known of a call that was sent and brought no result. */
export function explainFailedCall(error: unknown, redactor: Redactor): CallResult {
  const reason = explainMcpError(error, redactor);
  if (error instanceof OversizedError)
    return {
      outcome: "answered",
      result: failed(`${reason}. The call ran, but its result was not kept. Ask for less.`),
    };
  if (isProtocolError(error)) return { outcome: "answered", result: failed(reason) };
  if (wasRefused(error)) return { outcome: "unreachable", result: failed(reason) };
  const timedOut = error instanceof DeadlineError;
  return {
    outcome: timedOut ? "timeout" : "unreachable",
    timedOut,
    result: outcomeUnknown(reason.replace(/\.$/, "")),
  };
}

export class Session {
  readonly #options: SessionOptions;
  #endpoint: Promise<Endpoint> | null = null;
  /** Calls that start together share one handshake, and so one session. */
  #handshake: Promise<Connected> | null = null;
  #standing: Promise<Connection | null> | null = null;
  #known: Protocol | null;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#known = options.known;
  }

  /** It never throws. */
  async call(call: Call): Promise<CallResult> {
    const answer = await this.#attempt(call, { mayRepeat: true });
    const { is_error, text } = answer.result;
    const isUnknown = is_error && !answer.timedOut && UNKNOWN_TOOL.test(text.slice(0, 300));
    const outcome = isUnknown ? "unknown_tool" : answer.outcome;
    return { ...answer, outcome, protocol: this.#known?.version };
  }

  /** Closes the connections once their calls have ended, and leaves the session for later use. */
  close(): void {
    this.#handshake?.then(({ connection }) => connection.release()).catch(() => {});
    this.#handshake = null;
    this.#stopListening();
  }

  /** Also frees the server of the session. */
  async end(): Promise<void> {
    this.close();
    const endpoint = await this.#endpoint?.catch(() => null);
    if (endpoint && this.#known) await endSession(endpoint, this.#known);
  }

  async #attempt(call: Call, { mayRepeat }: { mayRepeat: boolean }): Promise<CallResult> {
    const { env, target, identity, spools, known, onToolsChanged } = this.#options;
    const settings = settingsOf(env);
    let endpoint: Endpoint | undefined;
    let line: Connected | undefined;
    try {
      this.#endpoint ??= openEndpoint(env, target, identity);
      endpoint = Object.assign(await this.#endpoint, { spools });
      line = await this.#connect(endpoint);
      if (onToolsChanged) line.connection.onToolsChanged = onToolsChanged;
      return { outcome: "answered", result: await this.#send(endpoint, line, call) };
    } catch (error) {
      const redactor = endpoint?.redactor ?? redactorFor(settings);
      if (error instanceof NeedsAuthError)
        return {
          outcome: "needs_auth",
          result: failed(`The call to ${target.slug} was not made: ${redactor.error(error)}`),
        };
      if (!line || error instanceof TokenError) {
        const reason = `The call was not made, as ${target.slug} could not be reached: ${explainMcpError(error, redactor)}`;
        return {
          outcome: "unreachable",
          result: failed(reason),
          timedOut: error instanceof DeadlineError,
        };
      }
      // A session that was kept may be that of an account which was connected earlier.
      const wasKept = line.protocol === known && known.kind === "legacy" && known.session_id;
      const isForeign = wasKept && target.auth !== undefined && httpStatusOf(error) === 403;
      if (!mayRepeat || !(isForeign || isStaleSession(error, line.protocol)))
        return explainFailedCall(error, redactor);
      this.#forget(line.protocol);
      return await this.#attempt(call, { mayRepeat: false });
    } finally {
      if (line?.protocol.kind !== "sse") line?.connection.release();
    }
  }

  async #send(
    endpoint: Endpoint,
    { connection, protocol }: Connected,
    call: Call,
  ): Promise<ToolResult> {
    const { env, target } = this.#options;
    if (call.resume?.via !== "task")
      this.#standing ??= listen(endpoint, protocol, call.signal, () =>
        this.#noteNoStream(protocol),
      ).catch(() => null);
    const standing = await this.#standing;
    const ms = target.call_timeout_ms ?? settingsOf(env).MCP_CALL_TIMEOUT_MS;
    // An SSE session ends with its stream, and its tasks with it.
    const suspends = call.suspends && protocol.kind !== "sse";
    const result = await redacting(
      () => endpoint.redactor,
      { ...call, suspends },
      (redacted) =>
        withCallTimeout({ ms }, redacted, (timed) => callTool(connection, timed, standing)),
    );
    const resume = result.suspension?.resume;
    if (resume?.via === "task" && protocol.kind === "legacy")
      resume.session_id = protocol.session_id;
    return result;
  }

  /** Spares the session's later turns a request. */
  #noteNoStream(protocol: Protocol): void {
    if (protocol.kind === "legacy" && protocol === this.#known)
      this.#options.onSession?.({ ...protocol, has_no_stream: true });
  }

  #stopListening(): void {
    void this.#standing?.then((connection) => connection?.release());
    this.#standing = null;
  }

  /**
   * An SSE session is its stream, which all calls share. Over Streamable HTTP each call has a
   * connection of its own on the one session, so that ending one call aborts only its own fetch.
   */
  async #connect(endpoint: Endpoint): Promise<Connected> {
    const { env, signal } = this.#options;
    const deadline = { ms: settingsOf(env).MCP_CONNECT_TIMEOUT_MS, what: "Connecting", signal };
    const open = (known: Protocol | null): Promise<Connected> =>
      withDeadline(deadline, (budget) => connect(endpoint, known, budget));

    const isFirst = this.#handshake === null;
    this.#handshake ??= open(this.#known).then((connected) => this.#remember(connected));
    const handshake = this.#handshake;
    const first = await handshake.catch((error: unknown) => {
      if (this.#handshake === handshake) this.#handshake = null;
      throw error;
    });
    if (isFirst) return first;
    if (first.protocol.kind !== "sse") return open(first.protocol);
    if (!first.connection.closed) return first;
    if (this.#handshake === handshake) this.#handshake = null;
    return this.#connect(endpoint);
  }

  #remember(connected: Connected): Connected {
    const { protocol } = connected;
    if (protocol.kind === "legacy" && protocol !== this.#known) this.#options.onSession?.(protocol);
    this.#known = protocol;
    return connected;
  }

  #forget(protocol: Protocol): void {
    // A call beside this one may have met the same answer and started a new session already.
    if (JSON.stringify(protocol) !== JSON.stringify(this.#known)) return;
    this.#options.onSession?.(null);
    this.#known =
      protocol.kind === "modern" ? null : { kind: protocol.kind, version: protocol.version };
    if (protocol.kind === "sse") this.close();
    this.#stopListening();
    this.#handshake = null;
  }
}
