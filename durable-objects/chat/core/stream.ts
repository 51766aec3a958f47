import type { Clock } from "../../../lib/async/clock.ts";
import type { ChatEvent } from "../../../schema/events.ts";
import type { CallProgress } from "../../../schema/questions.ts";

/** The first token goes out at once. Later ones are gathered, which spares a frame per token. */
const DELTA_INTERVAL = { least: 100, most: 1000 };
/** The chats of an isolate share one thread, and together send a frame of text at most this often. */
const FRAME_GAP_MS = 5;

/** When the isolate's next frame may go. It is kept for each clock, since a test has its own. */
const nextFrameAt = new WeakMap<Clock, number>();

/** How long to gather text. That grows once more than 20 of an isolate's chats are writing. */
function takeTurnToSend(clock: Clock): number {
  const now = clock.now();
  const backlog = Math.max(0, (nextFrameAt.get(clock) ?? 0) - now);
  const wait = Math.min(backlog + FRAME_GAP_MS, DELTA_INTERVAL.most);
  nextFrameAt.set(clock, now + wait);
  return Math.max(wait, DELTA_INTERVAL.least);
}

export function send(socket: WebSocket, json: string): void {
  try {
    socket.send(json);
  } catch {
    // It is closing. Its client resumes from the last message that it saw.
  }
}

/** Sends a chat's events to its WebSockets and its channels. Nothing here is stored. */
export class EventStream {
  /** The text so far of the reply being written. */
  #partial = "";
  #unsent = "";
  /** The latest progress of each open call, for clients that come later. */
  readonly progress = new Map<string, ChatEvent>();
  #cancelTimer: (() => void) | null = null;

  constructor(
    private readonly ctx: Pick<DurableObjectState, "getWebSockets">,
    private readonly clock: Clock,
    private readonly onEvent: (event: ChatEvent) => void,
  ) {}

  get partial(): string {
    return this.#partial;
  }

  addText(text: string): void {
    this.#partial += text;
    this.#unsent += text;
    if (this.#cancelTimer) return;
    this.flush();
    this.#cancelTimer = this.clock.after(takeTurnToSend(this.clock), () => {
      this.#cancelTimer = null;
      if (this.#unsent) this.addText("");
    });
  }

  /** Ends the reply being written, and returns what there was of it. */
  takePartial(): string {
    this.flush();
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    const text = this.#partial;
    this.#partial = "";
    return text;
  }

  emit(event: ChatEvent): void {
    this.flush();
    this.#broadcast(event);
  }

  /** What takes a call's progress. A notice that says nothing new is not sent. */
  progressOf(call_id: string, name: string): (progress: CallProgress) => void {
    return (progress) => {
      const event = { type: "progress", call_id, name, ...progress } as const;
      if (JSON.stringify(event) === JSON.stringify(this.progress.get(call_id))) return;
      this.progress.set(call_id, event);
      this.emit(event);
    };
  }

  /** Tells clients to discard the text so far, because the reply starts again. */
  restart(retry: { attempt: number; delay_ms: number; reason: string }): void {
    this.takePartial();
    this.emit({ type: "retry", ...retry });
  }

  flush(): void {
    const text = this.#unsent;
    this.#unsent = "";
    if (text) this.#broadcast({ type: "delta", text });
  }

  #broadcast(event: ChatEvent): void {
    const sockets = this.ctx.getWebSockets();
    const json = sockets.length > 0 ? JSON.stringify(event) : "";
    for (const socket of sockets) send(socket, json);
    this.onEvent(event);
  }
}
