import type { WorkspaceRequest } from "../../lib/runtime/workspace-api.ts";
import type { AgentAnswer, ToAgent } from "../../schema/agent.ts";

export function send(socket: WebSocket, message: ToAgent): void {
  try {
    socket.send(JSON.stringify(message));
  } catch {
    // The socket has just closed, and its close event settles what was waiting on it.
  }
}

interface Open {
  socket: WebSocket;
  resolve(answer: AgentAnswer): void;
  receiptTimer: ReturnType<typeof setTimeout>;
  answerTimer: ReturnType<typeof setTimeout>;
}

/**
 * The requests that the agent has yet to answer. They are only in memory: the chat's open call
 * keeps the object awake, and if it is restarted all the same, the chat hears of that itself.
 */
export class OpenRequests {
  readonly #open = new Map<string, Open>();

  /** `onSilence` is called if the agent does not confirm the request within `receiptMs`. */
  start(
    socket: WebSocket,
    { id, request, timeout_ms }: WorkspaceRequest,
    { receiptMs, onSilence }: { receiptMs: number; onSilence: () => void },
  ): Promise<AgentAnswer> {
    const { promise, resolve } = Promise.withResolvers<AgentAnswer>();
    const timeOut = (): void =>
      this.cancel(id, { lost: `The call timed out after ${timeout_ms} ms`, timed_out: true });
    this.#open.set(id, {
      socket,
      resolve,
      receiptTimer: setTimeout(onSilence, receiptMs),
      answerTimer: setTimeout(timeOut, timeout_ms),
    });
    send(socket, { type: "request", id, request });
    return promise;
  }

  noteReceipt(id: string): void {
    const open = this.#open.get(id);
    if (open) clearTimeout(open.receiptTimer);
  }

  settle(id: string, answer: AgentAnswer): void {
    const open = this.#open.get(id);
    if (!open) return;
    this.#open.delete(id);
    clearTimeout(open.receiptTimer);
    clearTimeout(open.answerTimer);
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
