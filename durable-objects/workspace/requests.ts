import { type Conversation, withCallTimeout } from "../../lib/mcp/conversation.ts";
import type { RequestListener, WorkspaceRequest } from "../../lib/runtime/workspace-api.ts";
import { describeError } from "../../lib/text/text.ts";
import type { CallProgress, Question } from "../../schema/questions.ts";
import type { HostAnswer, ToHost } from "../../schema/workspace-host.ts";

export function send(socket: WebSocket, message: ToHost): void {
  try {
    socket.send(JSON.stringify(message));
  } catch {
    // The socket has just closed, and its close event settles what was waiting on it.
  }
}

interface Open {
  socket: WebSocket;
  resolve(answer: HostAnswer): void;
  receiptTimer: ReturnType<typeof setTimeout>;
  conversation: Conversation;
}

/**
 * The requests that the host has yet to answer. They are only in memory: the chat's open call
 * keeps the object awake, and if it is restarted all the same, the chat hears of that itself.
 */
export class OpenRequests {
  readonly #open = new Map<string, Open>();

  /** `onSilence` is called if the host does not confirm the request within `receiptMs`. */
  start(
    socket: WebSocket,
    { id, request, timeout_ms }: WorkspaceRequest,
    {
      receiptMs,
      onSilence,
      ask,
      onProgress,
    }: RequestListener & { receiptMs: number; onSilence: () => void },
  ): Promise<HostAnswer> {
    const given: Conversation = {
      signal: new AbortController().signal,
      ask,
      // A stub's call is a promise, which rejects once the chat has gone.
      onProgress: (progress) => void Promise.resolve(onProgress?.(progress)).catch(() => {}),
    };
    const answering = withCallTimeout({ ms: timeout_ms }, given, (conversation) => {
      const { promise, resolve } = Promise.withResolvers<HostAnswer>();
      this.#open.set(id, {
        socket,
        resolve,
        conversation,
        receiptTimer: setTimeout(onSilence, receiptMs),
      });
      send(socket, { type: "request", id, request });
      return promise;
    });
    return answering.catch((error: unknown) => {
      const answer = { lost: describeError(error), timed_out: true };
      this.cancel(id, answer);
      return answer;
    });
  }

  noteProgress(id: string, progress: CallProgress): void {
    this.#open.get(id)?.conversation.onProgress?.(progress);
  }

  /** Puts a server's question to the chat, and sends back what a person says. */
  async relay(id: string, question: Question): Promise<void> {
    const open = this.#open.get(id);
    const reply = await open?.conversation.ask?.(question).catch(() => null);
    if (open && reply) send(open.socket, { type: "reply", id, reply });
    else this.cancel(id, { lost: "The chat was restarted during this call", timed_out: false });
  }

  noteReceipt(id: string): void {
    const open = this.#open.get(id);
    if (open) clearTimeout(open.receiptTimer);
  }

  settle(id: string, answer: HostAnswer): void {
    const open = this.#open.get(id);
    if (!open) return;
    this.#open.delete(id);
    clearTimeout(open.receiptTimer);
    open.resolve(answer);
  }

  cancel(id: string, answer: { lost: string; timed_out: boolean }): void {
    const open = this.#open.get(id);
    if (open) send(open.socket, { type: "cancel", id, timed_out: answer.timed_out });
    this.settle(id, answer);
  }

  abandon(socket: WebSocket): void {
    for (const [id, open] of this.#open) {
      if (open.socket === socket)
        this.settle(id, { lost: "The workspace went offline during this call" });
    }
  }
}
