import { ProtocolError } from "@modelcontextprotocol/client";
import { DeadlineError, waitAtMost, withDeadline } from "../../../lib/async/deadline.ts";
import { type Call, callTool } from "../../../lib/mcp/call.ts";
import { type Connected, connect } from "../../../lib/mcp/connect.ts";
import { type Endpoint, openEndpoint } from "../../../lib/mcp/endpoint.ts";
import {
  explainMcpError,
  httpStatusOf,
  isStaleSession,
  NeedsAuthError,
  TokenError,
} from "../../../lib/mcp/errors.ts";
import { OversizedError } from "../../../lib/mcp/fetch.ts";
import type { Place } from "../../../lib/runtime/tool-router-api.ts";
import type { CallReport } from "../../../lib/runtime/upstream-api.ts";
import { preview } from "../../../lib/text/text.ts";
import { MAX_ERROR_BYTES, TIMEOUTS_BEFORE_SUSPENSION } from "../../../schema/limits.ts";
import type { Protocol } from "../../../schema/servers.ts";
import { failed } from "../turn/results.ts";
import type { Turn } from "../turn/turn.ts";
import { type CallOutcome, explainFailedCall } from "./callee.ts";

const UNKNOWN_TOOL = /unknown tool|tool .{0,140}not found/i;
/** Keeps an Upstream object that does not answer from holding up a call or its result. */
const UPSTREAM_WAIT_MS = 500;

type Reported = CallOutcome & { report: CallReport["outcome"] };

/** Makes one turn's calls to one remote server. */
export class RemoteServer {
  #endpoint: Promise<Endpoint> | null = null;
  /** Calls that start together share one handshake, and so one session. */
  #handshake: Promise<Connected> | null = null;
  #known: Protocol | null;
  /** The session of an earlier turn, if there is one with an id. */
  readonly #keptSession: Protocol | null;
  /** Handshakes that timed out in a row. The Upstream object learns of those only by listing. */
  #connectTimeouts = 0;
  /** Whether calls to it have timed out, so that the next must ask whether it may be made. */
  #hangs = false;
  #toolsChanged = false;

  constructor(
    private readonly turn: Turn,
    private readonly place: Place,
    private readonly onToolsChanged: () => void,
  ) {
    const stored = turn.chat.documents.get<Protocol>(this.#sessionDocument);
    this.#keptSession = stored?.kind === "legacy" && stored.session_id ? stored : null;
    this.#known = stored ?? place.protocol;
  }

  /** `hangs` is what the server's health says at this moment. */
  async call(call: Call, hangs = false): Promise<CallOutcome> {
    const { target } = this.place;
    const tool = call.tool.server_name;
    this.#hangs ||= hangs;
    const suspension = await this.#suspensionOf(tool);
    if (suspension) return { result: failed(suspension) };

    const startedAt = Date.now();
    const { report, ...outcome } = await this.#attempt(call, { mayRepeat: true });
    if (call.signal.aborted) return outcome;

    this.#hangs ||= report === "timeout";
    this.#connectTimeouts =
      outcome.timedOut && report === "unreachable" ? this.#connectTimeouts + 1 : 0;
    const tools_changed = this.#toolsChanged;
    this.#toolsChanged = false;
    if (tools_changed) this.onToolsChanged();
    const error = outcome.result.is_error
      ? preview(outcome.result.text, MAX_ERROR_BYTES)
      : undefined;
    const duration_ms = Date.now() - startedAt;
    const reporting = this.turn.chat.env.UPSTREAM.getByName(target.upstream)
      .reportCall(target, { tool, outcome: report, duration_ms, error, tools_changed })
      .catch(() => {});
    // The next call or turn should find what this report changes.
    if (this.#hangs || tools_changed) await waitAtMost(UPSTREAM_WAIT_MS, reporting);
    return outcome;
  }

  close(): void {
    this.#handshake?.then(({ connection }) => connection.close()).catch(() => {});
    this.#handshake = null;
  }

  get #sessionDocument(): string {
    const { upstream, identity_headers } = this.place.target;
    return `session/${upstream}/${identity_headers ? this.turn.state.actor : ""}`;
  }

  /** Why the call must fail at once, or null. */
  async #suspensionOf(tool: string): Promise<string | null> {
    const { chat, run, signal } = this.turn;
    const { slug, upstream } = this.place.target;
    if (this.#connectTimeouts >= TIMEOUTS_BEFORE_SUSPENSION)
      return `The call was not made: ${slug} is suspended after connecting to it timed out.`;
    if (!this.#hangs) return null;
    return withDeadline({ ms: UPSTREAM_WAIT_MS, what: "Asking for its health", signal }, () =>
      chat.env.UPSTREAM.getByName(upstream).admitCall(tool, run.id),
    ).catch(() => null);
  }

  async #attempt(call: Call, { mayRepeat }: { mayRepeat: boolean }): Promise<Reported> {
    const { chat, state } = this.turn;
    const { target } = this.place;
    let endpoint: Endpoint | undefined;
    let line: Connected | undefined;
    try {
      this.#endpoint ??= openEndpoint(chat.env, target, {
        chat_id: chat.config.id,
        actor: state.actor,
      });
      endpoint = await this.#endpoint;
      endpoint.spools = chat.spools;
      line = await this.#connect(endpoint);
      const { connection } = line;
      connection.onToolsChanged = () => {
        this.#toolsChanged = true;
      };
      const deadline = {
        ms: target.call_timeout_ms ?? chat.settings.MCP_CALL_TIMEOUT_MS,
        what: "The call",
        signal: call.signal,
      };
      const result = await withDeadline(deadline, (signal) =>
        callTool(connection, { ...call, signal }),
      );
      const unknown = result.is_error && UNKNOWN_TOOL.test(result.text.slice(0, 300));
      return {
        result: { ...result, text: endpoint.redactor.data(result.text) },
        report: unknown ? "unknown_tool" : "answered",
      };
    } catch (error) {
      const redactor = endpoint?.redactor ?? chat.redactor;
      if (error instanceof NeedsAuthError) return this.#needsAuth(redactor.error(error));
      if (!line || error instanceof TokenError) {
        const reason = `The call was not made, as ${target.slug} could not be reached: ${explainMcpError(error, redactor)}`;
        return {
          result: failed(reason),
          timedOut: error instanceof DeadlineError,
          report: "unreachable",
        };
      }
      // A session that was kept may be that of an account which was connected earlier.
      const isForeign =
        target.auth !== undefined &&
        httpStatusOf(error) === 403 &&
        line.protocol === this.#keptSession;
      if (mayRepeat && (isForeign || isStaleSession(error, line.protocol))) {
        this.#forget(line.protocol);
        return await this.#attempt(call, { mayRepeat: false });
      }
      const outcome = explainFailedCall(error, redactor);
      if (outcome.timedOut) return { ...outcome, report: "timeout" };
      if (UNKNOWN_TOOL.test(outcome.result.text)) return { ...outcome, report: "unknown_tool" };
      const answered = error instanceof ProtocolError || error instanceof OversizedError;
      return { ...outcome, report: answered ? "answered" : "unreachable" };
    } finally {
      if (line?.protocol.kind !== "sse") line?.connection.close();
    }
  }

  /** Noted like a failed listing, so that the turn's output leads to a connect link. */
  #needsAuth(error: string): Reported {
    const { slug, source } = this.place.target;
    const cost = { duration_ms: 0, waited_ms: 0, cached: false };
    this.turn.noteConnect({ slug, source, outcome: "needs_auth", tool_count: 0, error, ...cost });
    return { result: failed(`The call to ${slug} was not made: ${error}`), report: "needs_auth" };
  }

  /**
   * An SSE session is its stream, which the turn's calls share. Over Streamable HTTP each call has
   * a connection of its own on the one session, so that ending one call aborts only its own fetch.
   */
  async #connect(endpoint: Endpoint): Promise<Connected> {
    const { chat, signal } = this.turn;
    const deadline = { ms: chat.settings.MCP_CONNECT_TIMEOUT_MS, what: "Connecting", signal };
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

  /** Keeps a session for later turns, which then make a call in one request. */
  #remember(connected: Connected): Connected {
    const { protocol } = connected;
    const isNew = protocol.kind === "legacy" && protocol !== this.#known;
    if (isNew && !this.turn.signal.aborted)
      this.turn.chat.documents.put(this.#sessionDocument, protocol);
    this.#known = protocol;
    return connected;
  }

  #forget(protocol: Protocol): void {
    // A call beside this one may have met the same answer and started a new session already.
    if (JSON.stringify(protocol) !== JSON.stringify(this.#known)) return;
    this.turn.chat.documents.delete(this.#sessionDocument);
    this.#known =
      protocol.kind === "modern" ? null : { kind: protocol.kind, version: protocol.version };
    if (protocol.kind === "sse") this.close();
    this.#handshake = null;
  }
}
