import { DurableObject } from "cloudflare:workers";
import { sha256 } from "../../lib/crypto/hash.ts";
import { whyDismissed } from "../../lib/identity/workspace-hosts.ts";
import { type Env, settingsOf } from "../../lib/runtime/env.ts";
import type {
  Arrival,
  RequestListener,
  WorkspaceApi,
  WorkspaceOffer,
  WorkspaceRequest,
} from "../../lib/runtime/workspace-api.ts";
import { failed } from "../../lib/tools/results.ts";
import { isoTime } from "../../schema/time.ts";
import {
  DISMISSED,
  type HostAnswer,
  PING,
  PONG,
  type Report,
} from "../../schema/workspace-host.ts";
import type { HostState } from "../../schema/workspaces.ts";
import { readFrame } from "./frames.ts";
import { OpenRequests, send } from "./requests.ts";
import { ReportStore } from "./store.ts";

/** A host that has missed this many heartbeats is offline, though its socket never closed. */
const MISSED_HEARTBEATS = 3;
const MIN_HEARTBEAT_MS = 2000;
const KEY_CHECK_INTERVAL_MS = 30_000;
/** A close code after which the host connects again. */
const SILENT = 4001;

/** What is kept on the socket, and so outlasts hibernation. */
interface SocketState extends Arrival {
  opened_at: number;
  /** Until then the stored report is an earlier host's, and the workspace is not yet online. */
  reported: boolean;
  dropped: boolean;
}

function stateOf(socket: WebSocket): SocketState {
  return socket.deserializeAttachment() as SocketState;
}

/** Holds the socket of one `dunlin agent` and its last report, and passes calls to it. */
export class Workspace extends DurableObject<Env> implements WorkspaceApi {
  readonly #store = new ReportStore(this.ctx.storage.kv);
  readonly #requests = new OpenRequests();
  #keyCheckedAt = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** A newly started host takes over. One that is only coming back does not, so two never fight. */
  override async fetch(request: Request | string): Promise<Response> {
    const { searchParams } = new URL(new Request(request).url);
    const arrival = JSON.parse(searchParams.get("arrival") ?? "") as Arrival;
    const holder = this.#socket();
    if (holder && arrival.returning && stateOf(holder).agent !== arrival.agent)
      return new Response(null, { status: 409 });
    if (holder) this.#drop(holder, DISMISSED, "Another agent has taken over this workspace.");

    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket);
    const state: SocketState = {
      ...arrival,
      opened_at: Date.now(),
      reported: false,
      dropped: false,
    };
    socket.serializeAttachment(state);
    this.ctx.storage.kv.put("last_seen_at", state.opened_at);
    send(socket, { type: "welcome", heartbeat_ms: this.#heartbeatMs });
    return new Response(null, { status: 101, webSocket: client });
  }

  async state(): Promise<HostState> {
    const socket = this.#onlineSocket();
    const seen = socket ? this.#heardAt(socket) : this.ctx.storage.kv.get<number>("last_seen_at");
    const { resources = [], starting = [] } = this.#store.get() ?? {};
    return {
      online: socket !== undefined,
      last_seen_at: seen === undefined ? null : isoTime(seen),
      resources,
      starting: socket ? starting : [],
    };
  }

  async offer(knownHash?: string): Promise<WorkspaceOffer | "unchanged" | "offline"> {
    const report = this.#onlineSocket() && this.#store.get();
    if (!report) return "offline";
    // Revoking a key tells this object at once. This is for when that word was lost.
    if (Date.now() - this.#keyCheckedAt > KEY_CHECK_INTERVAL_MS) void this.checkKey();
    const { hash, servers, skills, starting } = report;
    return hash === knownHash ? "unchanged" : { hash, servers, skills, starting };
  }

  async ask(request: WorkspaceRequest, listener?: RequestListener): Promise<HostAnswer> {
    const socket = this.#onlineSocket();
    if (!socket) return { result: failed("The call was not made: the workspace is offline.") };
    return this.#requests.start(socket, request, {
      ...listener,
      receiptMs: this.#heartbeatMs,
      onSilence: () => this.#drop(socket, SILENT, "A call was not confirmed in time."),
    });
  }

  async cancel(requestId: string): Promise<void> {
    this.#requests.cancel(requestId, { lost: "The call was cancelled", timed_out: false });
  }

  /** While D1 cannot be read, the key counts as good. */
  async checkKey(): Promise<void> {
    this.#keyCheckedAt = Date.now();
    const socket = this.#socket();
    const keyId = socket && stateOf(socket).key_id;
    const reason = keyId && (await whyDismissed(this.env, keyId).catch(() => null));
    if (reason) this.#drop(socket, DISMISSED, reason);
  }

  async remove(): Promise<void> {
    const socket = this.#socket();
    if (socket) this.#drop(socket, DISMISSED, "The workspace has been removed.");
    this.#store.clear();
    await this.ctx.storage.deleteAll();
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    if (stateOf(socket).dropped) return;
    const frame = readFrame(data);
    if ("problem" in frame)
      this.#drop(socket, DISMISSED, `The deployment refused a message: ${frame.problem}.`);
    else if (frame.type === "received") this.#requests.noteReceipt(frame.id);
    else if (frame.type === "progress") this.#requests.noteProgress(frame.id, frame.progress);
    else if (frame.type === "question") void this.#requests.relay(frame.id, frame.question);
    else if (frame.type === "answer") this.#requests.settle(frame.id, frame.answer);
    else await this.ctx.blockConcurrencyWhile(() => this.#takeReport(socket, frame.report));
  }

  override webSocketClose(socket: WebSocket): void {
    this.#drop(socket, 1000, "");
  }

  override webSocketError(socket: WebSocket): void {
    this.#drop(socket, 1011, "");
  }

  /** The host gets as long to show that it is there as any server gets to connect. */
  get #heartbeatMs(): number {
    return Math.max(MIN_HEARTBEAT_MS, settingsOf(this.env).MCP_CONNECT_TIMEOUT_MS);
  }

  /** Hashing yields, so the caller holds other events back: a later report must not land first. */
  async #takeReport(socket: WebSocket, report: Report): Promise<void> {
    this.#store.put({ ...report, hash: await sha256(JSON.stringify(report)) });
    socket.serializeAttachment({ ...stateOf(socket), reported: true });
  }

  #heardAt(socket: WebSocket): number {
    return (
      this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? stateOf(socket).opened_at
    );
  }

  /** The host's socket. Its health is judged here, when it is wanted, so no alarm need wake us. */
  #socket(): WebSocket | undefined {
    const socket = this.ctx.getWebSockets().find((candidate) => !stateOf(candidate).dropped);
    if (!socket) return undefined;
    if (Date.now() >= (stateOf(socket).expires_at ?? Infinity))
      this.#drop(socket, DISMISSED, "The key has expired.");
    else if (Date.now() - this.#heardAt(socket) > MISSED_HEARTBEATS * this.#heartbeatMs)
      this.#drop(socket, SILENT, "The heartbeat stopped.");
    else return socket;
    return undefined;
  }

  #onlineSocket(): WebSocket | undefined {
    const socket = this.#socket();
    return socket && stateOf(socket).reported ? socket : undefined;
  }

  /** A dead peer never completes the close, so the socket is also marked as no longer ours. */
  #drop(socket: WebSocket, code: number, reason: string): void {
    const state = stateOf(socket);
    if (state.dropped) return;
    this.ctx.storage.kv.put("last_seen_at", this.#heardAt(socket));
    socket.serializeAttachment({ ...state, dropped: true });
    this.#requests.abandon(socket);
    try {
      socket.close(code, reason);
    } catch {
      // It is closed already.
    }
  }
}
