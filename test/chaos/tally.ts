// The counters. Each is a list of cases, and all must be empty.

import { auditFaults } from "./count-audit.ts";
import { callsWithoutRights } from "./count-rights.ts";
import { tokenFaults } from "./count-tokens.ts";
import { OFFSPRING, type Place } from "./plan.ts";
import type { Callback } from "./records.ts";
import { askings, during, type Evidence, isOwn, repeats } from "./seen.ts";
import { fileFor, idsIn } from "./words.ts";

type Text = { chat_id: string; text: string };
/** What there is to see before the runs are read. */
type Early = Omit<Evidence, "runs" | "audit" | "usage">;

/** A receiver drops repeats by `webhook-id`, so each id counts once. */
function distinct(callbacks: Callback[]): Text[] {
  const byId = new Map(callbacks.map((callback) => [callback.webhook_id, callback]));
  return [...byId.values()].map(({ chat_id, reply }) => ({ chat_id, text: reply ?? "" }));
}

function answersIn(seen: Early, callbacks: Callback[]): Record<Place, Text[]> {
  const { transcripts, posts, heard } = seen;
  const by = (role: string) => transcripts.filter((line) => line.role === role);
  return {
    transcript: by("assistant"),
    callback: distinct(callbacks),
    Slack: posts,
    client: heard,
    parent: by("tool"),
  };
}

/** The messages whose whole answer is missing from one of those places, where it should be there. */
export function unanswered(seen: Early, among?: Place[]) {
  const acknowledged = seen.callbacks.filter((callback) => callback.acknowledged);
  const whole = new Set(
    Object.entries(answersIn(seen, acknowledged)).flatMap(([place, texts]) =>
      texts.flatMap(({ chat_id, text }) =>
        idsIn(text, "end").map((id) => `${place}/${chat_id}/${id}`),
      ),
    ),
  );
  const asked = askings(seen);
  const parents = new Map(seen.chats.map(({ id, parent_id }) => [id, parent_id]));
  return seen.sent.flatMap((message) => {
    const chat_id = isOwn(message) ? asked.get(message.id)?.chat_id : message.chat_id;
    const chatOf = (place: Place) => (place === "parent" ? parents.get(chat_id!) : chat_id);
    const missing = message.places.filter(
      (place) =>
        (among?.includes(place) ?? true) && !whole.has(`${place}/${chatOf(place)}/${message.id}`),
    );
    return missing.length > 0 ? [{ ...message, chat_id, missing }] : [];
  });
}

/**
 * The messages whose turn ended in an error that the run brought about, each with its kind: its
 * sender was shut out, or D1 failed while there was no copy to go on with. Its callback must have come.
 */
export function rightlyStopped(evidence: Evidence) {
  const asked = askings(evidence);
  const runs = new Map(evidence.runs.map((run) => [run.id, run]));
  const told = new Set(evidence.callbacks.flatMap((one) => (one.acknowledged ? one.run_id : [])));
  const troubles = evidence.troubles.map(({ at }) => at);
  const shutOut = new Set(
    evidence.bans.flatMap(({ what, id }) => (/^(key|person)/.test(what) ? [id] : [])),
  );
  return new Map(
    evidence.sent.flatMap(({ id, places }) => {
      const run = runs.get(asked.get(id)?.run_id ?? "");
      const kind = run?.summary.error?.kind;
      if (!run || (places.includes("callback") && !told.has(run.id))) return [];
      const isRight =
        (kind === "not_allowed" && shutOut.has(id)) ||
        (kind === "preparation" && during(run, troubles).length > 0);
      return isRight ? [[id, kind] as const] : [];
    }),
  );
}

/** Files and tasks' results are lost if they are not in the transcript as they were made. */
function lostParts({ sent, polled, transcripts }: Evidence) {
  const kept = new Set(transcripts.flatMap(({ role, files }) => files.map((file) => role + file)));
  const succeeded = new Set(transcripts.map((line) => `${line.chat_id}/${line.succeeded}`));
  const written = transcripts.flatMap(({ chat_id, calls }) =>
    calls.filter(({ id, name }) => name === "write_file" && succeeded.has(`${chat_id}/${id}`)),
  );
  const results = new Set(transcripts.flatMap(({ text }) => idsIn(text, "parcel")));
  return [
    ...sent
      .filter(
        ({ id, hasFile, chat_id }) => hasFile && chat_id && !kept.has(`user${fileFor(id).content}`),
      )
      .map(({ id }) => `the file of message ${id} is not whole`),
    ...written
      .filter(({ input }) => !kept.has(`tool${fileFor(input.id).content}`))
      .map(({ input }) => `the file that was written for message ${input.id} is not whole`),
    ...polled
      .filter((id) => !results.has(id))
      .map((id) => `the task of message ${id} has no result`),
  ];
}

function lost(evidence: Evidence) {
  const stopped = rightlyStopped(evidence);
  const messages = unanswered(evidence).flatMap(({ id, entry, chat_id, missing }) => {
    if (!chat_id) return `${entry} message ${id} is in no chat`;
    // A sub-agent ends with its parent's turn.
    if (entry === "sub-agent" && stopped.has(id - OFFSPRING)) return [];
    if (stopped.has(id) && missing.includes("transcript")) return [];
    return `${entry} message ${id} in chat ${chat_id} has no answer in: ${missing.join(", ")}`;
  });
  return [...messages, ...lostParts(evidence)];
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

export function stuck({ chats, sent, posts, hooks }: Early) {
  const listed = new Set(chats.map(({ id }) => id));
  const expected = new Set(sent.flatMap(({ chat_id }) => chat_id ?? []));
  return [
    ...chats
      .filter(({ status, queue }) => !["waiting", "error"].includes(status) || queue.length > 0)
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

export function tally(evidence: Evidence) {
  return {
    "messages lost": lost(evidence),
    "messages answered twice": answeredTwice(evidence),
    "unsafe tool calls repeated": repeats(evidence.effects.map(({ id }) => id)).map(
      ({ value, times }) => `the call for message ${value} took effect ${times} times`,
    ),
    "chats stuck": stuck(evidence),
    "runs left open": leftOpen(evidence),
    "audit events lost or doubled": auditFaults(evidence),
    "calls made without rights": callsWithoutRights(evidence).cases,
    "tokens not accounted for": tokenFaults(evidence).cases,
  };
}

export type Tally = ReturnType<typeof tally>;
