import type { Readable, Writable } from "node:stream";
import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  parseJSONRPCMessage,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { OversizedError } from "../../../lib/mcp/fetch.ts";
import { MAX_RESULT_BYTES } from "../../../schema/limits.ts";

/** What is kept of each end of a line that is too long. Servers put the id at one or the other. */
const END_BYTES = 128;
const ID_AT_START = /^\s*\{\s*(?:"jsonrpc"\s*:\s*"2.0"\s*,\s*)?"id"\s*:\s*(\d+)/;
const ID_AT_END = /"id"\s*:\s*(\d+)\s*(?:,\s*"jsonrpc"\s*:\s*"2.0"\s*)?\}\s*$/;

/**
 * MCP over a process's pipes. The SDK's own transport starts the process itself, where its children
 * cannot be reached, and gives up the whole server for one message that is too large.
 */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;

  readonly #pipes: { stdin: Writable; stdout: Readable };
  readonly #intercept: (message: unknown) => unknown;
  #pieces: Buffer[] = [];
  #size = 0;

  /** `intercept` sees each message before it is checked, and gives what goes on in its place. */
  constructor(
    pipes: { stdin: Writable; stdout: Readable },
    intercept: (message: unknown) => unknown,
  ) {
    this.#intercept = intercept;
    this.#pipes = pipes;
  }

  async start(): Promise<void> {
    this.#pipes.stdout.on("data", (chunk: Buffer) => this.#read(chunk));
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#pipes.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.onclose?.();
  }

  #read(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      this.#keep(chunk.subarray(start, end));
      const message = this.#takeMessage();
      if (message) this.onmessage?.(message);
      start = end + 1;
    }
    this.#keep(chunk.subarray(start));
  }

  #keep(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#size += piece.length;
    if (this.#size <= MAX_RESULT_BYTES) return;
    const line = Buffer.concat(this.#pieces);
    this.#pieces = [line.subarray(0, END_BYTES), line.subarray(-END_BYTES)];
  }

  /** Null for a line that is no message: many servers log to stdout. */
  #takeMessage(): JSONRPCMessage | null {
    const line = Buffer.concat(this.#pieces).toString();
    const oversized = this.#size > MAX_RESULT_BYTES;
    this.#pieces = [];
    this.#size = 0;
    if (oversized) {
      const [, id] = ID_AT_START.exec(line) ?? ID_AT_END.exec(line) ?? [];
      const error = { code: INTERNAL_ERROR, message: new OversizedError().message };
      return id === undefined ? null : { jsonrpc: "2.0", id: Number(id), error };
    }
    try {
      return parseJSONRPCMessage(this.#intercept(JSON.parse(line)));
    } catch {
      return null;
    }
  }
}
