import type { Entry, Place } from "./plan.ts";
import type { Callback } from "./stand-ins.ts";
import { idsIn } from "./words.ts";

export interface Sent {
  id: number;
  entry: Entry;
  /** Where its answer must arrive. */
  places: Place[];
  /** Unset if it was never accepted. */
  chat_id?: string;
}

/** What the API and the mocks show at the end. None of it comes from inside Dunlin. */
export interface Evidence {
  sent: Sent[];
  /** Every chat's messages. */
  transcripts: { chat_id: string; role: string; text: string; run_id: string }[];
  callbacks: Callback[];
  /** The bot's messages in threads, as they stand. */
  posts: { chat_id: string; text: string; unfinished: boolean }[];
  /** The chat of each thread that the bot has opened. */
  opened: string[];
  /** The message id of each unsafe call that took effect. */
  writes: number[];
  /** As they were listed, before anything woke them. */
  chats: { id: string; status: string; queue: unknown[] }[];
  runs: { id: string; chat_id: string; status: string }[];
  hooks: { slug: string; backlog: number }[];
}

type Text = { chat_id: string; text: string };

/** The values that occur more than once, each with how often. */
function repeats<T>(values: T[]) {
  return [...Map.groupBy(values, (value) => value)]
    .filter(([, all]) => all.length > 1)
    .map(([value, all]) => ({ value, times: all.length }));
}

/** A receiver drops repeats by `webhook-id`, so each id counts once. */
function distinct(callbacks: Callback[]): Text[] {
  const byId = new Map(callbacks.map((callback) => [callback.webhook_id, callback]));
  return [...byId.values()].map(({ chat_id, reply }) => ({ chat_id, text: reply ?? "" }));
}

function answersIn({ transcripts, posts }: Evidence, callbacks: Callback[]): Record<Place, Text[]> {
  const transcript = transcripts.filter(({ role }) => role === "assistant");
  return { transcript, callback: distinct(callbacks), Slack: posts };
}

function lost(evidence: Evidence) {
  const acknowledged = evidence.callbacks.filter((callback) => callback.acknowledged);
  const whole = new Set(
    Object.entries(answersIn(evidence, acknowledged)).flatMap(([place, texts]) =>
      texts.flatMap(({ chat_id, text }) =>
        idsIn(text, "end").map((id) => `${place}/${chat_id}/${id}`),
      ),
    ),
  );
  return evidence.sent.flatMap(({ id, entry, places, chat_id }) => {
    if (!chat_id) return `${entry} message ${id} was never accepted`;
    const missing = places.filter((place) => !whole.has(`${place}/${chat_id}/${id}`));
    return missing.length > 0
      ? `${entry} message ${id} in chat ${chat_id} has no answer in: ${missing.join(", ")}`
      : [];
  });
}

function answeredTwice(evidence: Evidence) {
  const places = Object.entries(answersIn(evidence, evidence.callbacks));
  const answers = places.flatMap(([place, texts]) => {
    const all = texts.map(({ text }) => text).join("\n");
    // By its beginning, so that the remains of an abandoned answer count too.
    return repeats(idsIn(all, "begin")).map(
      ({ value, times }) => `message ${value} has ${times} answers in: ${place}`,
    );
  });
  const threads = repeats(evidence.opened).map(
    ({ value, times }) => `chat ${value} opened ${times} Slack threads`,
  );
  return [...answers, ...threads];
}

function stuck({ chats, sent, posts, hooks }: Evidence) {
  const listed = new Set(chats.map(({ id }) => id));
  const expected = new Set(sent.flatMap(({ chat_id }) => chat_id ?? []));
  return [
    ...chats
      .filter(({ status, queue }) => status !== "waiting" || queue.length > 0)
      .map(({ id, status, queue }) => `chat ${id} is ${status}, with ${queue.length} queued`),
    ...[...expected.difference(listed)].map((id) => `chat ${id} is not listed`),
    ...posts
      .filter(({ unfinished }) => unfinished)
      .map(({ chat_id }) => `chat ${chat_id} has left a Slack reply unfinished`),
    ...hooks
      .filter(({ backlog }) => backlog > 0)
      .map(({ slug, backlog }) => `hook ${slug} has ${backlog} events waiting in its chats`),
  ];
}

function leftOpen({ runs, transcripts }: Evidence) {
  const listed = new Set(runs.map(({ id }) => id));
  const expected = new Set(transcripts.map(({ run_id }) => run_id));
  return [
    ...runs
      .filter(({ status }) => status === "in_progress")
      .map(({ id, chat_id }) => `run ${id} of chat ${chat_id} is in progress`),
    ...[...expected.difference(listed)].map((id) => `run ${id} is not listed`),
  ];
}

/** The cases under each counter. All must be empty. */
export function tally(evidence: Evidence) {
  return {
    "messages lost": lost(evidence),
    "messages answered twice": answeredTwice(evidence),
    "unsafe tool calls repeated": repeats(evidence.writes).map(
      ({ value, times }) => `the write for message ${value} took effect ${times} times`,
    ),
    "chats stuck": stuck(evidence),
    "runs left open": leftOpen(evidence),
  };
}

export type Tally = ReturnType<typeof tally>;
