// Picks the reply to one user message out of a chat's events, and sees when it has ended. The chat's
// own events say where the turn stands. What is written comes only from the caller's view of them.

import type { FollowedEvent } from "../../../lib/chat/events.ts";
import type { PendingAction } from "../../../schema/chats.ts";
import { isInTurn } from "../../../schema/chats.ts";
import type { ChatEvent } from "../../../schema/events.ts";
import type { Message } from "../../../schema/messages.ts";
import type { FinishReason, UiChunk } from "../../../schema/ui-chat.ts";
import { type Continued, ReplyWriter } from "./reply.ts";
import { replyIdOf, uiIdOf } from "./transcript.ts";
import type { View } from "./view.ts";

type Status = ChatEvent & { type: "status" };

export interface Target {
  /** The client's id for the user message. */
  userId: string;
  /** An id below that message's. */
  after: number;
  /** Its place in the queue, if it may be there. */
  ticket?: number | null;
  continued?: Continued;
}

const GONE = "This message was withdrawn, or dropped by an edit. Load the chat again.";

function isFinal({ role, parts }: Message): boolean {
  return role === "assistant" && !parts.some(({ type }) => type === "tool_call");
}

export class Follower {
  hasEnded = false;
  readonly #writer: ReplyWriter;
  #isFound = false;
  #isQueued = false;
  /** Null while the stream replays what was missed, which its first status ends. */
  #status: Status | null = null;
  #missed: Message[] = [];
  /** The reply that a retry is to replace. It stays hidden unless the retry is stopped. */
  #replaced: Message | null = null;
  #last: Message | null = null;
  #pending: PendingAction[] = [];
  #error: string | null = null;

  constructor(
    private readonly target: Target,
    private readonly view: View,
    private readonly emit: (chunk: UiChunk) => void,
  ) {
    const messageMetadata = { chat_id: view.chatId };
    emit({ type: "start", messageId: replyIdOf(target.userId), messageMetadata });
    this.#writer = new ReplyWriter(view, emit, target.continued);
  }

  fail(errorText: string): void {
    this.#end({ type: "error", errorText });
  }

  take(event: FollowedEvent): void {
    if (event.type === "reconnect") return this.#onReconnect();
    if (event.type === "message") return this.#onMessage(event.message);
    if (event.type === "status") return this.#onStatus(event);
    if (event.type === "queue") return this.#onQueue(event.queue);
    const shown = this.#isFound ? this.view.event(event) : null;
    switch (shown?.type) {
      case "delta":
        return this.#writer.text(shown.text);
      case "retry":
        return this.#writer.discardText();
      case "reset":
        this.#replaced = null;
        return;
      case "error":
        this.#error = shown.error.message;
        return;
      case "progress": {
        const { type: _, ...data } = shown;
        return this.emit({ type: "data-progress", data, transient: true });
      }
      case "action_required":
        this.#pending = shown.pending_actions;
    }
  }

  #onReconnect(): void {
    this.#status = null;
    this.#pending = [];
  }

  #onMessage(message: Message): void {
    if (!this.#isFound) {
      this.#isFound = message.role === "user" && uiIdOf(message) === this.target.userId;
    } else if (message.role === "user") {
      this.#catchUp();
      this.#finish();
    } else if (this.#status) this.#write(message);
    else this.#missed.push(message);
  }

  /** The queue moves on only between turns. What leaves it during one was withdrawn. */
  #onQueue(queue: { id: number }[]): void {
    this.#isQueued = queue.some(({ id }) => id === this.target.ticket);
    if (!this.#isFound && !this.#isQueued && this.#status && isInTurn(this.#status))
      this.fail(GONE);
  }

  #onStatus(status: Status): void {
    const isFirst = this.#status === null;
    this.#status = status;
    if (!this.#isFound) return this.#isQueued ? this.#tell(status) : this.fail(GONE);
    if (isFirst) {
      const last = this.#missed.at(-1);
      if (last && isFinal(last) && isInTurn(status) && last.run_id !== status.run_id)
        this.#replaced = this.#missed.pop() ?? null;
      this.#catchUp();
      this.#writer.closeAnswered(this.#pending);
    }
    if (!isInTurn(status)) return this.#finish();
    // A visitor is asked nothing, and waits for the team's decision as for any other work.
    if (status.status === "running" || this.#pending.length === 0) return this.#tell(status);
    this.#writer.ask(this.#pending);
    this.#end({ type: "finish", finishReason: "tool-calls" });
  }

  #tell(event: Status): void {
    const shown = this.view.event(event);
    if (shown?.type !== "status") return;
    const place = this.#isFound ? {} : { status: "queued", queue_id: this.target.ticket };
    const data = { status: shown.status, pause: shown.pause, ...place };
    this.emit({ type: "data-status", data, transient: true });
  }

  #catchUp(): void {
    const missed = this.#missed.splice(0);
    this.#last = missed.at(-1) ?? this.#last;
    this.#writer.catchUp(missed.flatMap((message) => this.view.message(message) ?? []));
  }

  #write(message: Message): void {
    this.#last = message;
    const shown = this.view.message(message);
    if (shown) this.#writer.message(shown);
    else this.#writer.discardText();
  }

  #finish(): void {
    const last = this.#last;
    this.#writer.discardText();
    if (this.#replaced) this.#write(this.#replaced);
    if (this.#error !== null) return this.fail(this.#error);
    let finishReason: FinishReason = "interrupted";
    if (last && isFinal(last) && !last.interrupted)
      finishReason = last.truncated ? "length" : "stop";
    this.#end({ type: "finish", finishReason });
  }

  #end(chunk: UiChunk): void {
    if (!this.hasEnded) this.emit(chunk);
    this.hasEnded = true;
  }
}
