// Under the 2025 revisions a question does not say which call it belongs to, and a connection may
// carry the calls of several chats. A question must never reach the wrong chat, so it waits here
// until it is plain whose it is.

import type { JSONRPCRequest, RequestId } from "@modelcontextprotocol/client";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import { MAX_QUESTIONS_PER_CALL } from "../../schema/questions.ts";
import { MINUTE_MS } from "../../schema/time.ts";
import { ERROR_CODES } from "./errors.ts";

const RELATED_TASK = "io.modelcontextprotocol/related-task";
/** A server need not heed a cancellation, so a call that was given up may still ask for this long. */
const ABANDONED_MS = MINUTE_MS;

/** An open call. It is given one question at a time. */
export interface Listener {
  /** Calls of one chat may be given each other's questions, since the same people answer. */
  chat?: string;
  /** Set while it collects a task's questions, which do name their task. */
  task?: string;
  /** The question that it is busy with. */
  busyWith?: RequestId;
  /** It may ask though it is busy or gone: its question was withdrawn, or it was given up. */
  isSuspect?: boolean;
  /** Settles when the question has been dealt with. It must not reject. */
  take(request: JSONRPCRequest): Promise<void>;
}

interface Waiting {
  request: JSONRPCRequest;
  task?: string;
  /** The calls that may have been running when it came. */
  among: Listener[];
}

function taskOf({ params }: JSONRPCRequest): string | undefined {
  const related: unknown = params?._meta?.[RELATED_TASK];
  return isJsonObject(related) ? String(related.taskId) : undefined;
}

export class Switchboard {
  readonly #listeners = new Set<Listener>();
  readonly #refuse: (id: RequestId, error: JsonObject) => void;
  #waiting: Waiting[] = [];
  #abandoned: { listener: Listener; at: number }[] = [];

  constructor(refuse: (id: RequestId, error: JsonObject) => void) {
    this.#refuse = refuse;
  }

  /** Returns what ends the listening. `signal` has aborted by then if the call was given up. */
  join(listener: Listener, signal?: AbortSignal): () => void {
    this.#listeners.add(listener);
    this.#connect();
    return () => {
      this.#listeners.delete(listener);
      listener.isSuspect = signal?.aborted;
      if (listener.isSuspect)
        this.#abandoned = [...this.#latelyAbandoned(), { listener, at: Date.now() }];
      this.#connect();
    };
  }

  receive(request: JSONRPCRequest): void {
    const among = [
      ...[...this.#listeners].filter(({ task }) => task === undefined),
      ...this.#latelyAbandoned().map(({ listener }) => listener),
    ];
    this.#waiting.push({ request, task: taskOf(request), among });
    const [oldest] = this.#waiting;
    if (oldest && this.#waiting.length > MAX_QUESTIONS_PER_CALL)
      this.#turnAway([oldest], "Too many questions are open");
    this.#connect();
  }

  /** The server no longer waits for the answer to that request. */
  withdraw(id: unknown): void {
    this.#waiting = this.#waiting.filter(({ request }) => request.id !== id);
    for (const listener of this.#listeners) if (listener.busyWith === id) listener.isSuspect = true;
  }

  #latelyAbandoned(): { listener: Listener; at: number }[] {
    return this.#abandoned.filter(({ at }) => Date.now() - at < ABANDONED_MS);
  }

  #candidates({ task, among }: Waiting): Listener[] {
    const open = [...this.#listeners];
    return open.filter((each) => (task === undefined ? among.includes(each) : each.task === task));
  }

  #connect(): void {
    for (const waiting of this.#waiting) {
      if (!this.#waiting.includes(waiting)) continue;
      const candidates = this.#candidates(waiting);
      const free = candidates.filter(({ busyWith }) => busyWith === undefined);
      const [first] = free;
      // A task's question waits for the next poll.
      if (candidates.length === 0 && waiting.task === undefined)
        this.#turnAway([waiting], "No call is open that this question could belong to");
      const rivals = this.#waiting.filter((other) =>
        this.#candidates(other).some((each) => free.includes(each)),
      );
      // Some of these calls ask nothing. They will end, and leave the ones that do.
      if (!first || rivals.length < free.length) continue;
      const suspects = waiting.among.filter(({ isSuspect }) => isSuspect && !waiting.task);
      if ([...free, ...suspects].every(({ chat }) => chat === first.chat))
        this.#give(first, waiting);
      else this.#turnAway(rivals, "Calls of several chats are open, and any of them may be asking");
    }
  }

  #give(listener: Listener, waiting: Waiting): void {
    this.#waiting = this.#waiting.filter((other) => other !== waiting);
    listener.busyWith = waiting.request.id;
    void listener.take(waiting.request).then(() => {
      listener.busyWith = undefined;
      this.#connect();
    });
  }

  #turnAway(some: Waiting[], message: string): void {
    this.#waiting = this.#waiting.filter((each) => !some.includes(each));
    for (const { request } of some)
      this.#refuse(request.id, { code: ERROR_CODES.internal, message });
  }
}
