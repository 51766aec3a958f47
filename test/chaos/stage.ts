import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { Faults } from "./faults.ts";
import { Killer } from "./killer.ts";
import { emptyRecords, type Sent } from "./records.ts";

export interface Answer {
  status: number;
  text: string;
  headers?: Headers;
}

/** Makes a request once. `resent` is how often it was made before. */
export type Attempt = (resent: number) => Promise<Answer>;

export const NO_ANSWER: Answer = { status: 503, text: "" };
export const bearer = (token = ADMIN_TOKEN) => ({ authorization: `Bearer ${token}` });

const RESEND_MS = 250;
const REQUEST_MS = 60_000;
/** How long a sender waits for an answer before it goes on anyway. */
const PATIENCE_MS = 30_000;

/** What all parts of a run share: its faults, its records, and the way to Dunlin. */
export class Stage {
  /** Set this to the deployment's URL. */
  url!: string;
  readonly seed: number;
  readonly deadline: AbortSignal;
  readonly records = emptyRecords();
  readonly faults = new Faults();
  readonly killer = new Killer(this.faults, this.records.kills);
  /** `records.sent`, by id. */
  readonly messages = new Map<number, Sent>();
  /** The ids of those that the model has written a whole answer to. */
  readonly answered = new Set<number>();
  /** The chats whose log shows a failed turn. It only spares waiting: no counter reads it. */
  readonly failing = new Set<string | undefined>();
  readonly #news = new EventEmitter().setMaxListeners(0);

  constructor(seed: number, deadline: AbortSignal) {
    this.seed = seed;
    this.deadline = deadline;
  }

  /** Adds a message to those that must be answered, unless it is among them. */
  expect(message: Sent) {
    if (!this.messages.has(message.id)) {
      this.messages.set(message.id, message);
      this.records.sent.push(message);
    }
    return this.messages.get(message.id)!;
  }

  /** Has those who wait in `until` look again. */
  announce() {
    this.#news.emit("news");
  }

  async until(isMet: () => unknown, patience = PATIENCE_MS) {
    const signal = AbortSignal.any([this.deadline, AbortSignal.timeout(patience)]);
    while (!isMet() && !signal.aborted) await once(this.#news, "news", { signal }).catch(() => {});
  }

  /** Goes by the model and the log. A request to the chat would wake it, and so hide a stuck one. */
  isOver({ id, chat_id }: Sent) {
    return this.answered.has(id) || this.failing.has(chat_id);
  }

  /** For work that nobody awaits. */
  inBackground(work: Promise<unknown>) {
    return work.catch((error: unknown) => this.noteSurprise(error));
  }

  noteSurprise(error: unknown) {
    if (!this.deadline.aborted) this.records.surprises.push(String(error));
  }

  fetch(method: string, path: string, body: string | undefined, headers: object): Promise<Answer> {
    const signal = AbortSignal.timeout(REQUEST_MS);
    // Packing and unpacking would only cost CPU.
    const plain = { ...headers, "accept-encoding": "identity" };
    return fetch(this.url + path, { method, body, headers: plain, signal }).then(
      (response) =>
        response.text().then(
          (text) => ({ status: response.status, headers: response.headers, text }),
          () => NO_ANSWER,
        ),
      () => NO_ANSWER,
    );
  }

  /** Repeats a request until it is accepted. `orElse` is a refusal that means the same. */
  async persist(attempt: Attempt, orElse?: number) {
    for (let failures = 0; ; failures++) {
      this.deadline.throwIfAborted();
      const answer = await attempt(failures);
      if (answer.status < 300 || answer.status === orElse) return { ...answer, failures };
      if (answer.status < 500) throw new Error(`refused with ${answer.status}: ${answer.text}`);
      if (failures === 0) this.faults.count("request resent after a failure");
      await sleep(RESEND_MS);
      await this.killer.done;
    }
  }

  /** An admin's request, repeated until it is accepted. */
  async admin(method: string, path: string, body?: object, orElse?: number) {
    const attempt = () => this.fetch(method, path, JSON.stringify(body), bearer());
    const { text, failures } = await this.persist(attempt, orElse);
    return { body: text && JSON.parse(text), failures };
  }
}
