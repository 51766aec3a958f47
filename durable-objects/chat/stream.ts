import type { ChatEvent } from "../../schema/events.ts";

/** The first token goes out at once. Later ones are gathered, which spares a frame per token. */
const DELTA_INTERVAL_MS = 100;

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
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly onEvent: (event: ChatEvent) => void,
  ) {}

  get partial(): string {
    return this.#partial;
  }

  addText(text: string): void {
    this.#partial += text;
    this.#unsent += text;
    if (this.#timer !== null) return;
    this.flush();
    this.#timer = setTimeout(() => {
      this.#timer = null;
      if (this.#unsent) this.addText("");
    }, DELTA_INTERVAL_MS);
  }

  /** Ends the reply being written, and returns what there was of it. */
  takePartial(): string {
    this.flush();
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
    const text = this.#partial;
    this.#partial = "";
    return text;
  }

  emit(event: ChatEvent): void {
    this.flush();
    this.#broadcast(event);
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
