import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { WebSocket } from "ws";
import { DeadlineError } from "../../lib/async/deadline.ts";
import { CANCELLED, type Conversation } from "../../lib/mcp/conversation.ts";
import { USER_AGENT } from "../../lib/runtime/version.ts";
import { describeError, parseJson } from "../../lib/text/text.ts";
import { ErrorBody } from "../../schema/common.ts";
import type { QuestionAnswer } from "../../schema/questions.ts";
import {
  DISMISSED,
  type FromHost,
  type HostRequest,
  PING,
  ToHost,
} from "../../schema/workspace-host.ts";
import type { Host } from "./host.ts";

/** For the handshake and the welcome, which then sets the pace of the heartbeat. */
const OPENING_MS = 15_000;
/** More than one, since a ping may wait behind a large result on a slow network. */
const MAX_UNANSWERED_PINGS = 2;

interface Ending {
  reason: string;
  /** Whether connecting again would be of no use. */
  final: boolean;
}

/** Only Dunlin's own refusal is final: a proxy's may pass. */
async function readRefusal(response: IncomingMessage): Promise<Ending> {
  const status = response.statusCode ?? 0;
  const refusal = ErrorBody.safeParse(await json(response).catch(() => null)).data?.error;
  return {
    reason: refusal?.message ?? `The deployment answered HTTP ${status}.`,
    final: refusal !== undefined && status < 500 && status !== 429,
  };
}

/** One WebSocket to the Workspace object, from its opening to its end. */
export class WorkspaceSocket {
  readonly #socket: WebSocket;
  readonly #host: Host;
  readonly #onWelcome: () => void;
  readonly #ending = Promise.withResolvers<Ending>();
  readonly #requests = new Map<string, AbortController>();
  /** What takes the reply to each request's open question. */
  readonly #questions = new Map<string, (reply: QuestionAnswer) => void>();
  #timer: NodeJS.Timeout;
  #unansweredPings = 0;

  readonly ended = this.#ending.promise;

  constructor(url: URL, options: { token: string; host: Host; onWelcome: () => void }) {
    this.#host = options.host;
    this.#onWelcome = options.onWelcome;
    this.#timer = setTimeout(() => this.#lose("The deployment did not answer."), OPENING_MS);
    const headers = { authorization: `Bearer ${options.token}`, "user-agent": USER_AGENT };
    this.#socket = new WebSocket(url, { headers })
      .on("message", (data: Buffer) => this.#receive(data.toString()))
      .on("unexpected-response", (_request, response) => {
        void readRefusal(response).then((ending) => this.#end(ending));
      })
      .on("error", (error: NodeJS.ErrnoException) =>
        this.#lose(`Could not reach ${url.host} (${error.code ?? describeError(error)}).`),
      )
      .on("close", (code, reason) =>
        this.#end({
          reason: reason.toString() || "The connection was lost.",
          final: code === DISMISSED,
        }),
      );
  }

  sendReport(): void {
    const { report } = this.#host;
    if (report) this.#send({ type: "report", report });
  }

  close(): void {
    this.#socket.close(1000);
  }

  #send(message: FromHost): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #receive(text: string): void {
    this.#unansweredPings = 0;
    // Whatever else comes is the answer to a ping, or is from a later release.
    const message = ToHost.safeParse(parseJson(text)).data;
    switch (message?.type) {
      case "welcome":
        clearTimeout(this.#timer);
        this.#timer = setInterval(() => this.#beat(), message.heartbeat_ms);
        this.#onWelcome();
        return this.sendReport();
      case "request":
        return void this.#serve(message.id, message.request);
      case "reply":
        return this.#questions.get(message.id)?.(message.reply);
      case "cancel": {
        const reason = message.timed_out ? new DeadlineError("Timed out") : new Error("Cancelled");
        return this.#requests.get(message.id)?.abort(reason);
      }
    }
  }

  async #serve(id: string, request: HostRequest): Promise<void> {
    this.#send({ type: "received", id });
    const controller = new AbortController();
    this.#requests.set(id, controller);
    const { signal } = controller;
    signal.addEventListener("abort", () => this.#questions.get(id)?.(CANCELLED));
    const listener = request.kind === "call" && request.suspends && this.#listenerFor(id);
    const answer = await this.#host.answer(request, { signal, ...listener });
    this.#questions.delete(id);
    this.#requests.delete(id);
    if (!controller.signal.aborted) this.#send({ type: "answer", id, answer });
  }

  #listenerFor(id: string): Omit<Conversation, "signal"> {
    return {
      onProgress: (progress) => this.#send({ type: "progress", id, progress }),
      ask: (question) =>
        new Promise((resolve) => {
          this.#questions.set(id, resolve);
          this.#send({ type: "question", id, question });
        }),
    };
  }

  /** After a laptop's sleep or a change of network, a socket is dead and does not know it. */
  #beat(): void {
    if (this.#unansweredPings++ < MAX_UNANSWERED_PINGS) this.#socket.send(PING);
    else this.#lose("The deployment stopped answering.");
  }

  #lose(reason: string): void {
    this.#end({ reason, final: false });
  }

  /** The chats have been told that these calls' outcomes are unknown, so nobody waits for them. */
  #end(ending: Ending): void {
    this.#ending.resolve(ending);
    clearInterval(this.#timer);
    this.#socket.terminate();
    for (const request of this.#requests.values()) request.abort(new Error(ending.reason));
  }
}
