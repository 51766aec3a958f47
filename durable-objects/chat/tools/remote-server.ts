// One turn's calls to one remote server. Each is reported to the server's Upstream object, which
// keeps its health, and none is made while the server or the tool is suspended.

import { waitAtMost, withDeadline } from "../../../lib/async/deadline.ts";
import { visitorIdOf } from "../../../lib/identity/actor.ts";
import type { Call } from "../../../lib/mcp/call.ts";
import { CANCELLED } from "../../../lib/mcp/conversation.ts";
import { Session } from "../../../lib/mcp/session.ts";
import type { Place } from "../../../lib/runtime/tool-router-api.ts";
import { preview } from "../../../lib/text/text.ts";
import { failed } from "../../../lib/tools/results.ts";
import { MAX_ERROR_BYTES, TIMEOUTS_BEFORE_SUSPENSION } from "../../../schema/limits.ts";
import type { Protocol, Target } from "../../../schema/servers.ts";
import type { Spools } from "../store/spools.ts";
import type { CallOutcome } from "../turn/parts.ts";
import type { Turn } from "../turn/turn.ts";

/** Keeps an Upstream object that does not answer from holding up a call or its result. */
const UPSTREAM_WAIT_MS = 500;

export class RemoteServer {
  readonly #target: Target;
  readonly #session: Session;
  /** Handshakes that timed out in a row. The Upstream object learns of those only by listing. */
  #connectTimeouts = 0;
  /** Whether calls to it have timed out, so that the next must ask whether it may be made. */
  #hangs = false;
  #toolsChanged = false;

  constructor(
    private readonly turn: Turn,
    { target, protocol }: Place,
    { spools, onToolsChanged }: { spools: Spools; onToolsChanged: () => void },
  ) {
    const { chat, state, signal } = turn;
    // A session is kept for later turns, which then make a call in one request.
    const document = `session/${target.upstream}/${target.identity_headers ? state.actor : ""}`;
    this.#target = target;
    this.#session = new Session({
      env: chat.env,
      target,
      identity: { chat_id: chat.config.id, actor: state.actor, visitor: visitorIdOf(state.actor) },
      known: chat.documents.get<Protocol>(document) ?? protocol,
      signal,
      spools,
      onSession(session) {
        if (!session) chat.documents.delete(document);
        else if (!signal.aborted && !chat.state.deleted) chat.documents.put(document, session);
      },
      onToolsChanged: () => {
        this.#toolsChanged = true;
        onToolsChanged();
      },
    });
  }

  /** `hangs` is what the server's health says at this moment. */
  async call(call: Call, hangs = false): Promise<CallOutcome> {
    const target = this.#target;
    const tool = call.tool.server_name;
    // A task's polls do not count towards a server's health either.
    if (call.isUnreported || call.resume?.via === "task") return this.#session.call(call);
    this.#hangs ||= hangs;
    const suspension = await this.#suspensionOf(tool);
    if (suspension) return { result: failed(suspension) };

    let startedAt = Date.now();
    const answer = await this.#session.call({
      ...call,
      // A server's latency does not include the time that a person takes.
      async ask(question) {
        const askedAt = Date.now();
        const reply = (await call.ask?.(question)) ?? CANCELLED;
        startedAt += Date.now() - askedAt;
        return reply;
      },
    });
    if (call.signal.aborted) return answer;
    const { outcome, result, timedOut } = answer;
    const error = result.is_error ? preview(result.text, MAX_ERROR_BYTES) : undefined;
    if (outcome === "needs_auth") {
      // Noted like a failed listing, so that the turn's output leads to a connect link.
      const cost = { tool_count: 0, duration_ms: 0, waited_ms: 0, cached: false };
      this.turn.noteConnect({ slug: target.slug, source: target.source, outcome, error, ...cost });
    }

    this.#hangs ||= outcome === "timeout";
    this.#connectTimeouts = timedOut && outcome === "unreachable" ? this.#connectTimeouts + 1 : 0;
    const tools_changed = this.#toolsChanged;
    this.#toolsChanged = false;
    const reporting = this.turn.chat.env.UPSTREAM.getByName(target.upstream)
      .reportCall(target, {
        tool,
        outcome,
        duration_ms: Date.now() - startedAt,
        error,
        tools_changed,
      })
      .catch(() => {});
    // The next call or turn should find what this report changes.
    if (this.#hangs || tools_changed) await waitAtMost(UPSTREAM_WAIT_MS, reporting);
    return answer;
  }

  close(): void {
    this.#session.close();
  }

  /** Why the call must fail at once, or null. */
  async #suspensionOf(tool: string): Promise<string | null> {
    const { chat, state, signal } = this.turn;
    const { slug, upstream } = this.#target;
    if (this.#connectTimeouts >= TIMEOUTS_BEFORE_SUSPENSION)
      return `The call was not made: ${slug} is suspended after connecting to it timed out.`;
    if (!this.#hangs) return null;
    return withDeadline({ ms: UPSTREAM_WAIT_MS, what: "Asking for its health", signal }, () =>
      chat.env.UPSTREAM.getByName(upstream).admitCall(tool, state.run.id),
    ).catch(() => null);
  }
}
