// Watches for every alert, in an object of its own.
//
// While there is an alert, the alarm has it read D1 every few seconds. Nothing has to tell it of a
// fault, so no turn does any work for it, and no crash can come between a fact and its report. A
// condition's new phase and its notice are stored in one transaction, so each is sent once.

import type { Clock } from "../../../../lib/async/clock.ts";
import { waitAtMost } from "../../../../lib/async/deadline.ts";
import { fanOut } from "../../../../lib/async/fan-out.ts";
import { Recent } from "../../../../lib/async/recent.ts";
import { randomHex } from "../../../../lib/crypto/hash.ts";
import { baseOfLinks } from "../../../../lib/http/links.ts";
import type { MonitorCommands } from "../../../../lib/runtime/alert-api.ts";
import type { ResultOf } from "../../../../lib/runtime/commands.ts";
import { canonicalJson, describeError } from "../../../../lib/text/text.ts";
import {
  AlertKind,
  DEFAULT_THRESHOLDS,
  type Firing,
  type LastAttempt,
  type Notice,
  type Thresholds,
} from "../../../../schema/alerts.ts";
import type { StoredAlert } from "../../../../schema/tables/d1/alerts.ts";
import { isoTime, MINUTE_MS } from "../../../../schema/time.ts";
import type { Database } from "../../store/database.ts";
import { Documents } from "../../store/documents.ts";
import { advance, type Condition, THE_REST } from "./conditions.ts";
import { Dispatcher, type DispatcherHost } from "./dispatcher.ts";
import { ALERTS_PAGE, type Found, wordsForTheRest } from "./kinds.ts";

const CHECK_EVERY_MS = 5000;
/** It is woken before an alert is stored, and a write to D1 may take half of this. */
const WAKE_MS = MINUTE_MS;
/** Probes are frequent while a condition is young and may well pass, and then rare. */
const PROBE = { young_ms: 10 * MINUTE_MS, often_ms: 10_000, rarely_ms: MINUTE_MS, wait_ms: 1000 };
const MAX_PROBED = 1000;
const BOOKS = "monitor";

/** All that the monitor does outside its object. None of it may hang. */
export interface MonitorHost extends Pick<DispatcherHost, "send"> {
  clock: Clock;
  publicUrl: string | undefined;
  readAlerts(): Promise<StoredAlert[]>;
  find(kind: AlertKind, thresholds: Thresholds): Promise<Found[]>;
}

interface Watch {
  /** The copy that was last read, which serves while D1 is down. */
  alert: StoredAlert;
  conditions: Partial<Record<AlertKind, Condition[]>>;
}

interface Books {
  watches: Watch[];
  awake_until: number;
}

export class Monitor {
  readonly #documents: Documents;
  readonly #dispatcher: Dispatcher;
  readonly #books: Books;
  /** The books as they are stored. A check that changes nothing writes nothing. */
  #saved: string;
  #lastCheck: Omit<Firing, "firing"> = { checked_at: null, error: null };
  readonly #probedAt = new Recent<number>(MAX_PROBED);

  constructor(
    db: Database,
    private readonly alarm: Pick<DurableObjectStorage, "setAlarm" | "deleteAlarm">,
    private readonly host: MonitorHost,
  ) {
    this.#documents = new Documents(db);
    this.#books = this.#documents.get<Books>(BOOKS) ?? { watches: [], awake_until: 0 };
    this.#saved = JSON.stringify(this.#books);
    this.#dispatcher = new Dispatcher(db, this.#documents, {
      clock: host.clock,
      alertOf: (id) => this.#books.watches.find(({ alert }) => alert.id === id)?.alert,
      send: (sending) => host.send(sending),
    });
  }

  async wake(): Promise<void> {
    const now = this.host.clock.now();
    this.#books.awake_until = now + WAKE_MS;
    this.#save();
    await this.alarm.setAlarm(now);
  }

  /** Only the alarm calls this, so two checks never overlap. */
  async check(): Promise<void> {
    const { clock } = this.host;
    const began = clock.now();
    await this.alarm.setAlarm(began + CHECK_EVERY_MS);
    this.#dispatcher.resume();
    try {
      this.#follow(await this.host.readAlerts());
      await this.#checkAll();
      this.#lastCheck = { checked_at: isoTime(began), error: null };
    } catch (error) {
      // What cannot be read has neither started nor ended.
      this.#lastCheck.error = describeError(error);
      return;
    }
    if (this.#books.watches.length > 0) return;
    this.#lastCheck.checked_at = null;
    if (began >= this.#books.awake_until) await this.alarm.deleteAlarm();
  }

  read(): ResultOf<MonitorCommands, "readMonitor"> {
    const { watches } = this.#books;
    const firing = watches.flatMap(({ alert, conditions }) =>
      AlertKind.options.flatMap((kind) =>
        (conditions[kind] ?? [])
          .filter(({ phase }) => phase === "firing")
          .map((condition) => this.#noticeOf(alert, kind, condition)),
      ),
    );
    firing.sort((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at));
    const attempts = watches.map(
      ({ alert }) => [alert.id, this.#dispatcher.lastAttempts(alert)] as const,
    );
    return { firing, ...this.#lastCheck, attempts: Object.fromEntries(attempts) };
  }

  test(alert: StoredAlert): Promise<LastAttempt[]> {
    const notice = this.#noticeOf(alert, "test", {
      subject: THE_REST,
      id: randomHex(12),
      phase: "firing",
      since: this.host.clock.now(),
      starts: 1,
      message: `This is a test of the alert ${alert.slug}. Nothing is wrong.`,
      resolution: "",
      path: ALERTS_PAGE,
    });
    return this.#dispatcher.sendNow(alert, notice);
  }

  /** A deleted alert goes without a word, and what it had not yet sent goes with it. */
  #follow(alerts: StoredAlert[]): void {
    const before = this.#books.watches;
    for (const { alert } of before)
      this.#dispatcher.prune(
        alert,
        alerts.find(({ id }) => id === alert.id),
      );
    this.#books.watches = alerts.map((alert) => ({
      alert,
      conditions: before.find((watch) => watch.alert.id === alert.id)?.conditions ?? {},
    }));
    for (const watch of this.#books.watches)
      for (const kind of AlertKind.options)
        if (!watch.alert.kinds.includes(kind)) this.#stopWatching(watch, kind);
    this.#save();
  }

  /** A pager must not be left with an incident that nothing will ever close. */
  #stopWatching({ alert, conditions }: Watch, kind: AlertKind): void {
    for (const condition of (conditions[kind] ?? []).filter(({ phase }) => phase === "firing")) {
      const resolution = `The alert no longer watches for ${kind}. It last said: ${condition.message}`;
      const clear_since = this.host.clock.now();
      const ended: Condition = { ...condition, phase: "ended", clear_since, resolution };
      this.#dispatcher.post(alert, this.#noticeOf(alert, kind, ended));
    }
    delete conditions[kind];
  }

  /** A kind that cannot be read keeps no other from being checked. Its error is thrown at the end. */
  async #checkAll(): Promise<void> {
    const tasks = this.#books.watches.flatMap((watch) => {
      const thresholds = { ...DEFAULT_THRESHOLDS, ...watch.alert.thresholds };
      return watch.alert.kinds.map((kind) => ({ watch, kind, thresholds }));
    });
    const reads = new Map<string, Promise<Found[]>>();
    const errors: unknown[] = [];
    await fanOut(tasks, async ({ watch, kind, thresholds }) => {
      // Alerts with the same thresholds share their reads.
      const key = canonicalJson([kind, thresholds]);
      const reading = reads.get(key) ?? this.host.find(kind, thresholds);
      reads.set(key, reading);
      await reading.then(
        (found) => this.#judge(watch, kind, found),
        (error: unknown) => errors.push(error),
      );
    });
    if (errors.length > 0) throw errors[0];
  }

  async #judge(watch: Watch, kind: AlertKind, found: Found[]): Promise<void> {
    const { alert } = watch;
    const now = this.host.clock.now();
    const findings = found.map(({ probe: _probe, ...finding }) => finding);
    const check = { findings, rest: wordsForTheRest(kind), now };
    const { conditions, news } = advance(watch.conditions[kind] ?? [], check);
    watch.conditions[kind] = conditions;
    for (const condition of news)
      this.#dispatcher.post(alert, this.#noticeOf(alert, kind, condition));
    this.#save();

    const probes = conditions.flatMap(({ subject, since }) => {
      const probe = found.find((each) => each.subject === subject)?.probe;
      const pause = now - since < PROBE.young_ms ? PROBE.often_ms : PROBE.rarely_ms;
      if (!probe || now - (this.#probedAt.get(subject) ?? 0) < pause) return [];
      this.#probedAt.set(subject, now);
      return probe();
    });
    if (probes.length > 0)
      await waitAtMost(PROBE.wait_ms, Promise.allSettled(probes), this.host.clock);
  }

  #noticeOf(alert: StoredAlert, type: Notice["type"], condition: Condition): Notice {
    const { id, subject, phase, since, clear_since } = condition;
    const base = baseOfLinks({ PUBLIC_URL: this.host.publicUrl }, alert.origin);
    return {
      type,
      status: phase === "firing" ? "firing" : "resolved",
      message: phase === "firing" ? condition.message : condition.resolution,
      link: base + condition.path,
      alert: alert.slug,
      subject: subject === THE_REST ? null : subject,
      condition_id: id,
      started_at: isoTime(since),
      ended_at: clear_since === undefined ? null : isoTime(clear_since),
    };
  }

  #save(): void {
    const json = JSON.stringify(this.#books);
    if (json !== this.#saved) this.#documents.put(BOOKS, this.#books);
    this.#saved = json;
  }
}
