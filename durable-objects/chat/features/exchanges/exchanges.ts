// A chat's side of its exchanges. It decides whether a request repeats one, goes on from the last
// answer, or belongs elsewhere, and it knows where each answer begins and ends.

import { OTHER_HISTORY } from "../../../../lib/chat/exchanges.ts";
import { changedFields } from "../../../../lib/chat/setup.ts";
import type { Acceptance, Submission } from "../../../../lib/runtime/chat-api.ts";
import type {
  ExchangeRequest,
  GivenAnswer,
  Stop,
  Terms,
} from "../../../../lib/runtime/exchange-api.ts";
import { conflict, type Refusal } from "../../../../lib/runtime/refusal.ts";
import type { TurnState } from "../../../../schema/chat-state.ts";
import type { Caller } from "../../../../schema/keys.ts";
import { addUsage, noUsage, type Usage } from "../../../../schema/runs.ts";
import { giveResults } from "../../core/actions.ts";
import type { Chat } from "../../core/chat.ts";
import type { TurnOutcome } from "../../core/hooks.ts";
import { accept, acceptance, askAgain } from "../../core/inbox.ts";
import { isQueued } from "../../core/queue.ts";
import { untrustedSources } from "../../core/untrusted.ts";
import { pendingActions } from "../../core/view.ts";
import { WITH_NEXT_COMMIT } from "../../store/store.ts";
import { seedChat } from "./seed.ts";

const LATEST = "exchange";
const EARLIER = "exchange/";
/** For this long after its turn, the same request is taken for a retry of one that was not answered. */
const RETRY_WINDOW_MS = 10 * 60_000;
/** An answer can be lost with nobody here noticing, so one that followed a write is given again for this long. */
const WRITE_WINDOW_MS = 60_000;

interface Start {
  after: number;
  reported: Usage;
}

interface Latest extends Start {
  id: string;
  /** The turn that answers it. */
  ticket: number;
  /** What the chat's ended turns have used. */
  spent: Usage;
  /** Set once that turn has ended. */
  ended?: Stop & { at: number };
  /** The last answer that the client got whole. */
  given?: Stop;
  /** When that answer was first given. */
  given_at?: number;
  /** Its turn has sent a call that is not read-only. */
  has_written?: boolean;
  /** The turn has had to wait for a person or a pause, so the client may ask again much later. */
  has_waited?: boolean;
  /** Where the next answer starts, by the digest of each history that a client may come back with. */
  histories: Record<string, Start>;
}

function otherHistory(): Refusal {
  return conflict(OTHER_HISTORY, "The chat has another history.");
}

function isFailure(stop: Stop | undefined): boolean {
  return stop?.outcome === "error" || stop?.outcome === "interrupted";
}

function asksPerson({ pending_actions }: Stop): boolean {
  return pending_actions.length > 0 && pending_actions.every(({ kind }) => kind !== "tool_result");
}

/** For a request that does not say whether it is a retry, or a person who asks the same again. */
function mayBeRetry({ ended, given_at, has_waited, has_written }: Latest, now: number): boolean {
  if (has_waited) return true;
  if (given_at !== undefined) return has_written === true && now - given_at < WRITE_WINDOW_MS;
  return !ended || now - ended.at < RETRY_WINDOW_MS;
}

export class Exchanges {
  #isOpening = false;
  /** As it is stored, once that has been read. */
  #known: Latest | undefined;

  constructor(private readonly chat: Chat) {}

  open(caller: Caller, submission: Submission, request: ExchangeRequest): Acceptance {
    const { chat } = this;
    this.#isOpening = true;
    try {
      const latest = this.#latest();
      if (latest?.id === request.id) this.#repeat(caller, latest, request);
      else if (!chat.ledger.receipt(EARLIER + request.id)) this.#begin(caller, submission, request);
      else if (!request.isRetry) throw otherHistory();
    } finally {
      this.#isOpening = false;
    }

    const { after, reported, ticket } = this.#find(request.id);
    const isStructured = chat.effective.output_schema !== undefined;
    const exchange = { after, reported, isStructured, stop: this.stopOf(request.id) };
    return { ...acceptance(chat, ticket), exchange };
  }

  stopOf(id: string): Stop | null {
    const { chat } = this;
    const exchange = this.#find(id);
    if (exchange.ended) return exchange.ended;
    const { turn, last_pause } = chat.state;
    if (!turn || (turn.ticket !== exchange.ticket && !isQueued(chat, exchange.ticket)))
      throw conflict("withdrawn", "The message was withdrawn from the chat's queue.");
    if (turn.requires_action) return this.#stop("requires_action", exchange.spent, turn);
    if (turn.parked_at === undefined) return null;
    return { ...this.#stop("paused", exchange.spent, turn), pause: last_pause?.pause };
  }

  close(id: string, { history, stop }: GivenAnswer): void {
    const latest = this.#latest();
    if (latest?.id !== id) return;
    latest.histories[history] = { after: stop.through, reported: stop.total };
    const isNew = latest.given?.through !== stop.through;
    const given_at = isNew ? this.chat.clock.now() : latest.given_at;
    this.#save({ ...latest, given: stop, given_at, has_waited: asksPerson(stop) });
  }

  /** A turn that a person starts in the dashboard has no client to run functions or to read JSON. */
  turnStarted(turn: TurnState): void {
    const { client } = this.chat.config;
    if (this.#isOpening || turn.ticket === this.#latest()?.ticket) return;
    this.#setTerms({
      tools: [],
      output_schema: null,
      client: { ...client, tool_choice: undefined },
    });
  }

  turnEnded(turn: TurnState, outcome: Exclude<TurnOutcome, "requires_action">): void {
    const latest = this.#latest();
    if (!latest || latest.ended) return;
    const stop = this.#stop(outcome, latest.spent, turn);
    const ended =
      turn.ticket === latest.ticket ? { ...stop, at: this.chat.clock.now() } : undefined;
    this.#save({ ...latest, spent: stop.total, ended });
  }

  wrote(): void {
    const latest = this.#latest();
    if (latest && !latest.ended && !latest.has_written)
      this.#save({ ...latest, has_written: true });
  }

  parked(): void {
    const latest = this.#latest();
    if (latest && !latest.ended) this.#save({ ...latest, has_waited: true });
  }

  /** What an edit has dropped can be neither repeated nor gone on from. */
  edited(): void {
    const latest = this.#latest();
    this.chat.documents.deleteRange(EARLIER);
    if (latest) this.#save({ ...latest, id: "", histories: {} });
  }

  /** Joins the turn of a request that came before. One that failed goes on, with the calls that it made. */
  #repeat(caller: Caller, latest: Latest, { isRetry }: ExchangeRequest): void {
    const { chat } = this;
    const { ended } = latest;
    const isWithdrawn = chat.ledger.ending(latest.ticket)?.outcome === "withdrawn";
    if (isWithdrawn || !(isRetry || mayBeRetry(latest, chat.clock.now()))) throw otherHistory();
    if (!isFailure(ended) || this.#hasGoneOn(latest)) return;
    chat.commit(() => {
      const ticket = askAgain(chat, caller, caller.actor);
      this.#save({ ...latest, ticket, ended: undefined });
    });
  }

  #begin(caller: Caller, { message }: Submission, request: ExchangeRequest): void {
    const { chat } = this;
    const { id, history, results, seed } = request;
    const before = this.#latest();
    const start = before?.histories[history ?? ""];
    const waiting = pendingActions(chat).filter(({ kind }) => kind === "tool_result");
    const fits = before
      ? start &&
        !this.#hasGoneOn(before) &&
        results.every(({ call_id }) => waiting.some((call) => call.call_id === call_id))
      : seed && chat.state.last_message_id === 0;
    if (!fits) throw otherHistory();

    chat.commit(() => {
      this.#setTerms(request.terms);
      if (seed) seedChat(chat, caller.actor, seed);
      const after = start?.after ?? chat.state.last_message_id;
      if (results.length > 0) giveResults(chat, caller, results);
      // With results, the model is to see them and the message together.
      const busy_behavior = results.length > 0 ? "interrupt" : "queue";
      const sent = message && accept(chat, caller, { message: { ...message, busy_behavior } });
      const ticket = sent?.ticket ?? before?.ticket ?? askAgain(chat, caller, caller.actor);

      // The message may have ended the turn before it, which has counted its tokens since.
      const spent = this.#latest()?.spent ?? noUsage();
      const reported = start?.reported ?? noUsage();
      if (before) chat.documents.put(EARLIER + before.id, { ...before, ended: before.given });
      chat.ledger.addReceipt({ key: EARLIER + id, request_hash: id, ticket });
      const has_written = results.length > 0 && before?.has_written;
      this.#save({ id, ticket, after, reported, spent, has_written, histories: {} });
    });
  }

  /** Whether the chat holds a message that its client has not sent, or a reply to one. */
  #hasGoneOn({ ticket, ended }: Latest): boolean {
    const { turn, queue, last_message_id } = this.chat.state;
    if (ended) return turn !== null || last_message_id !== ended.through;
    return (queue.at(-1)?.id ?? turn?.ticket) !== ticket;
  }

  #stop(outcome: Stop["outcome"], spent: Usage, turn: TurnState): Stop {
    const { chat } = this;
    const total = { ...spent };
    addUsage(total, turn.run.summary);
    return {
      through: chat.state.last_message_id,
      outcome,
      error: chat.state.error,
      pending_actions: pendingActions(chat),
      total,
      untrusted_sources: [...untrustedSources(chat)],
    };
  }

  #setTerms(terms: Partial<Terms>): void {
    const changes = changedFields(this.chat.config, terms);
    if (Object.keys(changes).length > 0) this.chat.configure(changes);
  }

  #find(id: string): Latest {
    const latest = this.#latest();
    const found = latest?.id === id ? latest : this.chat.documents.get<Latest>(EARLIER + id);
    if (found) return found;
    throw conflict("chat_edited", "The chat was edited, which dropped the answer to this request.");
  }

  #latest(): Latest | undefined {
    this.#known ??= this.chat.documents.get<Latest>(LATEST);
    return this.#known;
  }

  #save(latest: Latest): void {
    this.#known = latest;
    this.chat.commit(() => this.chat.documents.put(LATEST, latest), WITH_NEXT_COMMIT);
  }
}
