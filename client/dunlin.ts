import type * as z from "zod";
import type * as requests from "../schema/chat-requests.ts";
import type * as chats from "../schema/chats.ts";
import type { ChatEvent } from "../schema/events.ts";
import type { Message } from "../schema/messages.ts";
import type { Input } from "../schema/questions.ts";
import type { Answer, CallArguments, ListName, RouteName } from "./call.ts";
import { Http, type HttpOptions, type RequestOptions } from "./http.ts";
import { fillPath, type Query, withQuery } from "./paths.ts";
import { withRetries } from "./retry.ts";
import type { Routes } from "./routes.ts";
import { type StreamOptions, streamChat } from "./stream.ts";

const RETRIES = 4;

export interface DunlinOptions extends HttpOptions {
  /** How often a request that is safe to repeat is tried again. 4 unless given. */
  retries?: number;
}

/** A file with its bytes in base64. */
export interface EncodedFile {
  name: string;
  media_type?: string;
  data: string;
}

type WithFiles<Body> = Omit<Body, "files"> & { files?: File[] | EncodedFile[] };
export type NewChat = WithFiles<z.input<typeof requests.CreateChat>>;
export type NewMessage = WithFiles<z.input<typeof requests.SendMessage>>;
export type CreatedChat = z.output<typeof chats.CreatedChat>;
export type FunctionResult = z.input<typeof requests.ToolResults>["results"][number];

export interface TurnOptions {
  /** Answers once the turn has ended or needs action, or else after this many seconds. */
  wait?: number;
  signal?: AbortSignal;
}

export interface SendOptions extends TurnOptions {
  /** Give your own to make a repeat safe across a restart of your program too. */
  idempotencyKey?: string;
}

interface AnyOptions extends RequestOptions {
  params?: Record<string, string | number>;
  query?: Query;
  idempotencyKey?: string;
}

/** `randomUUID` is missing from a page that is served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Files go in a form, which spares encoding them. There, a field that is no text is JSON. */
function bodyOf({ files = [], ...fields }: NewChat | NewMessage): object {
  if (files.length === 0) return fields;
  if (!files.every((file) => file instanceof Blob)) return { ...fields, files };
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined)
      form.set(name, typeof value === "string" ? value : JSON.stringify(value));
  for (const file of files) form.append("files", file);
  return form;
}

/**
 * A deployment's API.
 *
 * @example
 * const dunlin = new Dunlin({ url: "https://dunlin.example.com", token: key });
 * const chat = await dunlin.createChat({ text: "What is on fire?" }, { wait: 60 });
 * console.log(chat.reply);
 */
export class Dunlin extends Http {
  readonly #retries: number;

  constructor(options: DunlinOptions) {
    super(options);
    this.#retries = options.retries ?? RETRIES;
  }

  /** Makes a chat. With `text`, `files` or a `prompt`, it also starts a turn. */
  createChat(chat: NewChat = {}, options: SendOptions = {}): Promise<CreatedChat> {
    return this.#submit("POST /api/chats", {}, chat, options);
  }

  send(
    id: string,
    message: string | NewMessage,
    options: SendOptions = {},
  ): Promise<chats.Accepted> {
    const body = typeof message === "string" ? { text: message } : message;
    return this.#submit("POST /api/chats/{id}/messages", { id }, body, options);
  }

  getChat(id: string, { signal }: { signal?: AbortSignal } = {}): Promise<chats.Chat> {
    return this.call("GET /api/chats/{id}", { params: { id }, signal });
  }

  /** Approves or denies a pending action of the kind `approval`. */
  decide(id: string, body: requests.Decision, options: TurnOptions = {}): Promise<chats.Accepted> {
    return this.call("POST /api/chats/{id}/approvals", { ...forTurn(id, options), body });
  }

  /** Answers a server's question, which is a pending action of the kind `input`. */
  answer(id: string, body: Input, options: TurnOptions = {}): Promise<chats.Accepted> {
    return this.call("POST /api/chats/{id}/inputs", { ...forTurn(id, options), body });
  }

  /** Gives the results of your own functions, for pending actions of the kind `tool_result`. */
  giveResults(
    id: string,
    results: FunctionResult[],
    options: TurnOptions = {},
  ): Promise<chats.Accepted> {
    const body = { results };
    return this.call("POST /api/chats/{id}/tool-results", { ...forTurn(id, options), body });
  }

  /** Stops the turn. With `run_id`, it stops that turn and no later one. */
  interrupt(
    id: string,
    { run_id, signal }: { run_id?: string; signal?: AbortSignal } = {},
  ): Promise<chats.Chat> {
    const options = { params: { id }, body: { run_id }, signal };
    return this.call("POST /api/chats/{id}/interrupt", options);
  }

  /** Follows a chat until you stop reading. It reconnects, and loses or repeats nothing. */
  stream(id: string, options: StreamOptions = {}): AsyncGenerator<ChatEvent, void> {
    return streamChat(this, id, options);
  }

  /** Every chat that fits `query`, the most recently active first. */
  async *chats(query?: Routes["GET /api/chats"]["query"]): AsyncGenerator<chats.ChatSummary, void> {
    for await (const page of this.pages("GET /api/chats", { query })) yield* page.chats;
  }

  /** Every message of a chat, the newest first. */
  async *messages(id: string): AsyncGenerator<Message, void> {
    for await (const page of this.pages("GET /api/chats/{id}/messages", { params: { id } }))
      yield* page.messages.reverse();
  }

  /**
   * Calls any route that answers with JSON or with nothing.
   *
   * @example
   * const run = await dunlin.call("GET /api/runs/{id}", { params: { id } });
   */
  call<Name extends RouteName>(
    route: Name,
    ...[options]: CallArguments<Name>
  ): Promise<Answer<Name>> {
    return this.#call(route, options);
  }

  /** The pages of any list. Each is read when you ask for it. */
  async *pages<Name extends ListName>(
    route: Name,
    ...[given]: CallArguments<Name>
  ): AsyncGenerator<Answer<Name>, void> {
    const options = (given ?? {}) as AnyOptions;
    for (let { query } = options; ; ) {
      const page = await this.#call<Answer<Name>>(route, { ...options, query });
      const cursor = page.next_cursor;
      yield page;
      if (!cursor) return;
      query = { ...query, cursor };
    }
  }

  #submit<Result>(
    route: RouteName,
    params: Record<string, string>,
    said: NewChat | NewMessage,
    { wait, signal, idempotencyKey = newKey() }: SendOptions,
  ): Promise<Result> {
    const body = bodyOf(said);
    return this.#call(route, { params, body, query: { wait }, signal, idempotencyKey });
  }

  async #call<Result>(route: RouteName, options: AnyOptions = {}): Promise<Result> {
    const { params, query, body, signal, idempotencyKey: key } = options;
    const [method = "", template = ""] = route.split(" ");
    const path = withQuery(fillPath(template, params), query);
    const headers = { ...options.headers, ...(key !== undefined && { "idempotency-key": key }) };
    // Any other request may have been carried out, and a repeat could do it twice or undo a later one.
    const retries = method === "GET" || key !== undefined ? this.#retries : 0;
    return withRetries({ retries, signal }, () =>
      this.request<Result>(method, path, { body, headers, signal }),
    );
  }
}

function forTurn(
  id: string,
  { wait, signal }: TurnOptions,
): { params: { id: string }; query: { wait?: number }; signal?: AbortSignal } {
  return { params: { id }, query: { wait }, signal };
}
