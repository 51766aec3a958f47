// One owner's running total for the month, which all of their chats ask and charge. It lives in an
// object of its own, so it holds across isolates.
//
// D1 stays the record. The account is what it last read there, plus whatever the chats have
// charged that D1 did not have then. So a charge may be repeated or lost, and no token counts twice.

import { waitAtMost } from "../../../../lib/async/deadline.ts";
import type { Standing } from "../../../../lib/db/usage.ts";
import type { Charge } from "../../../../lib/runtime/service-api.ts";
import { DAY_MS } from "../../../../schema/time.ts";
import { monthOf } from "../../../../schema/usage.ts";

const BOOKS = "account";
/** D1 is read at most this often in the background, however many steps there are. */
const FRESH_MS = 5000;
/** The longest that a step waits where the account cannot answer without D1. */
const PATIENCE_MS = 500;
/** After a read that failed or was late, no step waits for D1 for this long. */
const IMPATIENT_MS = 30_000;
/** A run that D1 does not have this long after its last charge went with its chat. */
const FORGET_MS = DAY_MS;

interface Entry {
  tokens: number;
  /** How many of them are in `Books.total`. */
  counted: number;
  published?: boolean;
  charged_at: number;
}

interface Books {
  /** The month of `total`, or null before the first read. */
  month: string | null;
  /** The budget that was last asked about. */
  limit?: number;
  total: number;
  /** The runs that D1 did not have as finished, by id. */
  runs: Record<string, Entry>;
}

type ReadStanding = (month: string, runIds: string[]) => Promise<Standing>;

export class Account {
  readonly #books: Books;
  #reading: Promise<void> | null = null;
  #readAt = 0;
  #impatientUntil = 0;

  constructor(
    private readonly storage: Pick<SyncKvStorage, "get" | "put">,
    private readonly readStanding: ReadStanding,
  ) {
    this.#books = storage.get<Books>(BOOKS) ?? { month: null, total: 0, runs: {} };
  }

  /** Takes the charges, and returns the month's tokens. Given a `limit`, a step waits on the answer. */
  async charge(charges: Charge[], limit?: number): Promise<number> {
    const books = this.#books;
    const month = monthOf(Date.now());
    for (const charge of charges) this.#enter(charge);
    if (limit === undefined) return this.#used(month);

    // Nothing was charged while the owner had no budget, so a new one starts from D1.
    const isNew = books.month !== month || books.limit !== limit;
    books.limit = limit;
    // A charge that came after D1 had its run counts twice until the next read. It must refuse nobody.
    const inDoubt = books.total < limit && this.#used(month) >= limit;
    if (isNew || inDoubt) await this.#awaitRead(month);
    else if (Date.now() >= this.#readAt + FRESH_MS) void this.#read(month);
    return this.#used(month);
  }

  #enter({ run_id, tokens, published }: Charge): void {
    const earlier = this.#books.runs[run_id];
    if (tokens <= (earlier?.tokens ?? 0) && !published) return;
    this.#books.runs[run_id] = {
      tokens: Math.max(tokens, earlier?.tokens ?? 0),
      counted: earlier?.counted ?? 0,
      published: published ?? earlier?.published,
      charged_at: Date.now(),
    };
    this.storage.put(BOOKS, this.#books);
  }

  #used(month: string): number {
    const books = this.#books;
    return Object.values(books.runs)
      .filter(({ charged_at }) => monthOf(charged_at) === month)
      .reduce(
        (sum, { tokens, counted }) => sum + Math.max(0, tokens - counted),
        books.month === month ? books.total : 0,
      );
  }

  async #awaitRead(month: string): Promise<void> {
    const reading = this.#read(month);
    if (Date.now() < this.#impatientUntil) return;
    await waitAtMost(PATIENCE_MS, reading);
    if (this.#reading === reading) this.#impatientUntil = Date.now() + IMPATIENT_MS;
  }

  #read(month: string): Promise<void> {
    this.#reading ??= this.#reconcile(month)
      .catch(() => void (this.#impatientUntil = Date.now() + IMPATIENT_MS))
      .finally(() => (this.#reading = null));
    return this.#reading;
  }

  async #reconcile(month: string): Promise<void> {
    const books = this.#books;
    this.#readAt = Date.now();
    const asked = Object.entries(books.runs);
    const { total, runs } = await this.readStanding(month, Object.keys(books.runs));
    Object.assign(books, { month, total });
    const stored = new Map(runs.map((run) => [run.id, run]));
    // `before` is the entry as the read began: only a run published by then is surely in `total`.
    for (const [id, before] of asked) {
      const run = stored.get(id);
      const isGone = !run && Date.now() > (books.runs[id]?.charged_at ?? 0) + FORGET_MS;
      if (before.published || run?.finished || isGone) delete books.runs[id];
    }
    for (const { id, tokens, finished } of runs) {
      if (finished) continue;
      books.runs[id] = { tokens, charged_at: Date.now(), ...books.runs[id], counted: tokens };
    }
    this.storage.put(BOOKS, books);
  }
}
