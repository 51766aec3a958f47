import type {
  Client,
  ClientCapabilities,
  ConnectOptions,
  JSONRPCMessage,
  RequestId,
  RequestOptions,
  Transport,
} from "@modelcontextprotocol/client";
import * as z from "zod";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { VERSION } from "../runtime/version.ts";
import { ERROR_CODES } from "./errors.ts";
import type { Root } from "./questions.ts";
import { isSdkError, type Sdk } from "./sdk.ts";
import { Switchboard } from "./switchboard.ts";

/** Our own deadlines end every request, so the SDK's must never come first. */
export const NO_SDK_TIMEOUT = 2 ** 31 - 1;

/** Where a page of `tools/list` keeps its tools, out of the SDK's sight. */
export const UNCHECKED_TOOLS = "dunlin/tools";

/** The message of the error that stands in for a result. Its data is the id under which that is held. */
const HELD_RESULT = "dunlin/result";
const HELD_METHODS = /^(tools\/call|(tasks|resources|prompts)\/.*)$/;

/** Leaves room below the largest id that a server with 32-bit integers takes. */
const MAX_FIRST_ID = 2 ** 30;

const CAPABILITIES: ClientCapabilities = {
  elicitation: { form: {}, url: {} },
  extensions: { "io.modelcontextprotocol/tasks": {} },
};
/** Forms, as 2025-06-18 declares them. Some older servers refuse a field that they do not know. */
const PLAIN_CAPABILITIES: ClientCapabilities = { elicitation: {} };

/** An error as JSON-RPC has it, from whatever a server put in its place. */
function errorFrom(error: unknown): JsonObject {
  const { code, message, data } = isJsonObject(error) ? error : { message: error };
  return {
    code: Number.isSafeInteger(code) ? code : ERROR_CODES.internal,
    message: typeof message === "string" ? message : JSON.stringify(error),
    data,
  };
}

/**
 * An MCP client on one transport. Unlike the bare client it notices when the transport breaks, so a
 * request fails at once and does not sit out its deadline.
 */
export class Connection {
  readonly client: Client;
  readonly roots: Root[] | undefined;
  readonly switchboard = new Switchboard(
    (id, error) => void this.respond(id, { error }).catch(() => {}),
  );
  /** Set on the one that holds its session's standing stream. It is told if the server has none. */
  onNoStream: (() => void) | null = null;
  /** Bytes read since the last whole message. */
  unparsedBytes = 0;
  onToolsChanged = (): void => {};

  /** A race against one lasting promise would keep every result for as long as the connection. */
  readonly #waiting = new Set<(reason: unknown) => void>();
  /** Methods by id. Ids are kept as text, since some servers answer `1` with `"1"`. */
  readonly #unanswered = new Map<string, string>();
  readonly #results = new Map<string, unknown>();
  #transport: Transport | null = null;
  #closed = false;
  #reason: unknown;
  #calls = 0;
  #isReleased = false;

  constructor(sdk: Sdk, { roots, isPlain }: { roots?: Root[]; isPlain?: boolean } = {}) {
    const capabilities = {
      ...(isPlain ? PLAIN_CAPABILITIES : CAPABILITIES),
      ...(roots && { roots: {} }),
    };
    this.client = new sdk.Client(
      { name: "dunlin", version: VERSION },
      { versionNegotiation: { mode: "auto" }, capabilities },
    );
    this.roots = roots;
    if (roots) this.client.setRequestHandler("roots/list", () => ({ roots }));
  }

  get isModern(): boolean {
    return this.client.getProtocolEra() === "modern";
  }

  get closed(): boolean {
    return this.#closed;
  }

  get awaitsResult(): boolean {
    return [...this.#unanswered.values()].some((method) => HELD_METHODS.test(method));
  }

  /**
   * The SDK refuses a whole result for one field that is not to the protocol, though the call ran.
   * So such a result is held here, and the SDK gets an error as its stand-in, which it checks no
   * further. Any other message is returned.
   */
  intercept(message: unknown): unknown {
    if (!isJsonObject(message) || message.method) return message;
    const { id, result, error } = message;
    const key = String(id);
    if (!HELD_METHODS.test(this.#unanswered.get(key) ?? "") || this.#results.has(key))
      return message;
    if (error) return { jsonrpc: "2.0", id, error: errorFrom(error) };
    if (!("result" in message)) return message;
    this.#results.set(key, result);
    return {
      jsonrpc: "2.0",
      id,
      error: { code: ERROR_CODES.internal, message: HELD_RESULT, data: key },
    };
  }

  /** The result of a request of the client's, as the server sent it. */
  resultOf(request: Promise<unknown>): Promise<unknown> {
    return this.guard(request).catch((error: unknown) => {
      const isStandIn = isSdkError(error, "ProtocolError") && error.message.endsWith(HELD_RESULT);
      const key = isStandIn ? String(error.data) : "";
      if (!this.#results.has(key)) throw error;
      const result = this.#results.get(key);
      this.#results.delete(key);
      return result;
    });
  }

  request(
    method: string,
    params: JsonObject,
    options: Pick<RequestOptions, "signal" | "onprogress">,
  ): Promise<unknown> {
    return this.resultOf(
      this.client.request({ method, params }, z.unknown(), { ...options, timeout: NO_SDK_TIMEOUT }),
    );
  }

  /** Answers a request of the server's, which may have come on another connection of the session. */
  async respond(
    id: RequestId,
    body: { result: JsonObject } | { error: JsonObject },
  ): Promise<void> {
    if (this.#transport)
      await this.guard(this.#transport.send({ jsonrpc: "2.0", id, ...body } as JSONRPCMessage));
  }

  /** Keeps `release` from closing it until the returned function has been called. */
  hold(): () => void {
    this.#calls++;
    return () => {
      if (--this.#calls === 0 && this.#isReleased) this.close();
    };
  }

  /** Closes it once its calls have ended. One that waits for a person outlasts whoever opened it. */
  release(): void {
    this.#isReleased = true;
    if (this.#calls === 0) this.close();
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
    // The SDK counts from 0, but a session's connections must share no id, nor may a call's rounds.
    Object.assign(this.client, { _requestMessageId: Math.floor(Math.random() * MAX_FIRST_ID) });
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      // Nobody would take the result of a call that was given up.
      if ("method" in message && message.method === "notifications/cancelled") {
        const key = String(message.params?.requestId);
        this.#unanswered.delete(key);
        this.#results.delete(key);
      }
      if (!("method" in message && "id" in message)) return send(message, options);
      this.#unanswered.set(String(message.id), message.method);
      const onRequestStreamEnd = (): void => {
        if (this.#unanswered.has(String(message.id)))
          this.close(new Error("The server hung up before it answered"));
      };
      return send(message, { ...options, onRequestStreamEnd });
    };

    const receive = transport.onmessage;
    transport.onmessage = (message, extra) => {
      this.unparsedBytes = 0;
      if ("method" in message && message.method === "notifications/tools/list_changed")
        this.onToolsChanged();
      if ("method" in message && message.method === "notifications/cancelled")
        this.switchboard.withdraw(message.params?.requestId);
      if (
        "method" in message &&
        "id" in message &&
        message.method === "elicitation/create" &&
        !this.isModern
      )
        return this.switchboard.receive(message);
      receive?.(this.#noteAnswer(this.intercept(message) as JSONRPCMessage), extra);
    };
    this.client.onerror = (error) => {
      if (isSdkError(error, "SseError")) this.close(new Error("The server's event stream broke"));
    };
  }

  #noteAnswer(message: JSONRPCMessage): JSONRPCMessage {
    if ("method" in message || message.id === undefined) return message;
    const method = this.#unanswered.get(String(message.id));
    this.#unanswered.delete(String(message.id));
    if (method !== "tools/list" || !("result" in message)) return message;
    // The SDK would refuse a whole page for one malformed tool. `listTools` checks each by itself.
    return {
      ...message,
      result: { ...message.result, tools: [], [UNCHECKED_TOOLS]: message.result.tools },
    };
  }
}
