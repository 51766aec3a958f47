// How an RPC method gets at its chat: awake, and only if the caller may have it.

import { checkWithinKey, maySeeChat } from "../../../lib/identity/visitors.ts";
import type { ChatApi } from "../../../lib/runtime/chat-api.ts";
import { type Answer, notFound, toAnswer } from "../../../lib/runtime/refusal.ts";
import type { AnyService } from "../../../lib/runtime/service-api.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Chat, Host } from "./chat.ts";
import { loadChat } from "./manage.ts";
import { checkEntry } from "./reindex.ts";

/**
 * The code of these methods of `ChatApi`. Each gets the object's `ChatAccess` before its own arguments.
 *
 * @example
 * const marksRpc: Rpc<"marks"> = { marks: (access, caller) => access.read(caller, marksOf) };
 */
export type Rpc<Names extends keyof ChatApi> = {
  [Name in Names]: (
    access: ChatAccess,
    ...request: Parameters<ChatApi[Name]>
  ) => ReturnType<ChatApi[Name]>;
};

export class ChatAccess {
  /** Null until the chat has been woken or made. A method that makes one puts it here. */
  chat: Chat | null = null;
  /** Set when the chat wakes, since D1 may have been restored while it slept. */
  #isEntryInDoubt = false;
  #service: AnyService | undefined;

  constructor(
    readonly host: Host,
    private readonly openService: (host: Host) => AnyService,
  ) {}

  /** What the object is if it is no chat. It is empty if its name is no service's. */
  get service(): AnyService {
    this.#service ??= this.openService(this.host);
    return this.#service;
  }

  /** Null if the object holds no chat. The chat may be a deleted one. */
  async wake(): Promise<Chat | null> {
    if (this.chat) return this.chat;
    this.chat = await loadChat(this.host);
    this.#isEntryInDoubt = this.chat !== null;
    return this.chat;
  }

  async existing(): Promise<Chat> {
    const chat = await this.wake();
    if (!chat || chat.state.deleted) throw notFound("chat");
    return chat;
  }

  async changeableBy(caller: Caller): Promise<Chat> {
    const chat = await this.#visibleTo(caller);
    if (chat.config.replay) throw notFound("chat");
    checkWithinKey(caller, chat.config.assistant);
    return chat;
  }

  change<T>(caller: Caller, work: (chat: Chat) => T | Promise<T>): Promise<Answer<T>> {
    return toAnswer(async () => work(await this.changeableBy(caller)));
  }

  /** For work that changes nothing, which a key may ask for in any chat of its owner. */
  read<T>(caller: Caller, work: (chat: Chat) => T | Promise<T>): Promise<Answer<T>> {
    return toAnswer(async () => work(await this.#visibleTo(caller)));
  }

  /** Compares the chat with its entry in the index, in the background and once after each waking. */
  checkEntryOnce(): void {
    if (this.chat && this.#isEntryInDoubt) void checkEntry(this.chat);
    this.#isEntryInDoubt = false;
  }

  async #visibleTo(caller: Caller): Promise<Chat> {
    const chat = await this.existing();
    if (!maySeeChat(caller, chat.config)) throw notFound("chat");
    return chat;
  }
}
