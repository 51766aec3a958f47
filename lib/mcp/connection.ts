import {
  Client,
  type ConnectOptions,
  type JSONRPCMessage,
  type RequestId,
  SseError,
  type Transport,
} from "@modelcontextprotocol/client";
import { VERSION } from "../version.ts";

/** Our own deadlines end every request, so the SDK's must never come first. */
export const NO_SDK_TIMEOUT = 2 ** 31 - 1;

/** Where a page of `tools/list` keeps its tools, out of the SDK's sight. */
export const UNCHECKED_TOOLS = "dunlin/tools";

/**
 * An MCP client on one transport. Unlike the bare client it notices when the line breaks, so a
 * request fails at once and does not sit out its deadline.
 */
export class Connection {
  readonly client = new Client(
    { name: "dunlin", version: VERSION },
    { versionNegotiation: { mode: "auto" } },
  );
  /** Bytes read since the last whole message. */
  unparsedBytes = 0;

  /** A race against one lasting promise would keep every result for as long as the connection. */
  readonly #waiting = new Set<(reason: unknown) => void>();
  readonly #unanswered = new Map<RequestId, string>();
  #transport: Transport | null = null;
  #closed = false;
  #reason: unknown;

  get closed(): boolean {
    return this.#closed;
  }

  /** The SDK ignores a signal while it negotiates, so an abort closes the transport under it. */
  async open(
    transport: Transport,
    options: Pick<ConnectOptions, "prior"> & { signal: AbortSignal },
  ): Promise<void> {
    const { prior, signal } = options;
    signal.throwIfAborted();
    this.#transport = transport;
    const giveUp = (): void => this.close(signal.reason);
    signal.addEventListener("abort", giveUp);
    try {
      await this.guard(this.client.connect(transport, { prior, timeout: NO_SDK_TIMEOUT }));
      this.#watch(transport);
    } catch (error) {
      this.close(error);
      throw error;
    } finally {
      signal.removeEventListener("abort", giveUp);
    }
  }

  /** Settles as `request` does, unless the connection ends first. */
  guard<T>(request: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#closed) reject(this.#reason);
      else this.#waiting.add(reject);
      void request.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  /** Fails open requests with `reason`. It never waits: a server may ignore the goodbye too. */
  close(reason: unknown = new Error("The connection was closed")): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#reason = reason;
    for (const reject of this.#waiting) reject(reason);
    void this.client.close().catch(() => {});
    void this.#transport?.close().catch(() => {});
  }

  #watch(transport: Transport): void {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      if (!("method" in message && "id" in message)) return send(message, options);
      this.#unanswered.set(message.id, message.method);
      const onRequestStreamEnd = (): void => {
        if (this.#unanswered.has(message.id))
          this.close(new Error("The server hung up before it answered"));
      };
      return send(message, { ...options, onRequestStreamEnd });
    };

    const receive = transport.onmessage;
    transport.onmessage = (message, extra) => {
      this.unparsedBytes = 0;
      receive?.(this.#noteAnswer(message), extra);
    };
    this.client.onerror = (error) => {
      if (error instanceof SseError) this.close(new Error("The server's event stream broke"));
    };
  }

  #noteAnswer(message: JSONRPCMessage): JSONRPCMessage {
    if ("method" in message || message.id === undefined) return message;
    const method = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (method !== "tools/list" || !("result" in message)) return message;
    // The SDK would refuse a whole page for one malformed tool. `listTools` checks each by itself.
    return {
      ...message,
      result: { ...message.result, tools: [], [UNCHECKED_TOOLS]: message.result.tools },
    };
  }
}
