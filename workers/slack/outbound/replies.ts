// Follows the turns that someone in Slack has asked for. A reply lasts from a turn's start or
// resumption to its next output, and is kept until that output has been delivered.

import type { TaskUpdateChunk } from "@slack/types";
import type { ChatStorage } from "../../../lib/chat/context.ts";
import { parseActor } from "../../../lib/identity/actor.ts";
import type { ChatEvent } from "../../../schema/events.ts";
import { type Message, textOf } from "../../../schema/messages.ts";

export type Task = Pick<TaskUpdateChunk, "id" | "title" | "status"> & { progress?: string };

export interface Reply {
  key: string;
  run_id: string;
  asker: { team: string; user: string };
  /** The text of each step so far. */
  said: string[];
  tasks: Task[];
  /** From here on the preview leaves the reply to `deliver`. */
  ended: boolean;
  /** Set while it is not known whether a preview message was made. */
  opening_at?: number;
  /** The message that shows the reply while it is being written. */
  preview?: { ts: string; streaming: boolean };
  /** When a stream that shows a call is given up for edits. */
  stream_until?: number;
  /** When progress was first shown, and when it may next be. */
  progress?: { since: number; next_at: number };
  /** Set once the preview has become the reply's first page. */
  finished?: boolean;
}

const REPLY = "reply/";
const ACTOR = "actor";
const OPEN_TASKS = "open_tasks";
const SERIAL = "reply_serial";

/** Only the oldest reply is ever shown, so that replies appear in order. */
export function oldestReply(storage: ChatStorage): Reply | undefined {
  const [key] = storage.keys(REPLY);
  return key === undefined ? undefined : storage.get<Reply>(key);
}

export function runningReply(storage: ChatStorage): Reply | undefined {
  const key = storage.keys(REPLY).at(-1);
  const reply = key === undefined ? undefined : storage.get<Reply>(key);
  return reply?.ended ? undefined : reply;
}

/** Changes the stored reply too, which events may have added to since `reply` was read. */
export function changeReply(storage: ChatStorage, reply: Reply, changes: Partial<Reply>): void {
  Object.assign(reply, changes);
  const stored = storage.get<Reply>(reply.key);
  if (stored) storage.put(reply.key, { ...stored, ...changes });
}

export function forgetReplies(storage: ChatStorage, { keepsTasks }: { keepsTasks: boolean }): void {
  for (const key of storage.keys(REPLY)) storage.delete(key);
  if (!keepsTasks) storage.delete(OPEN_TASKS);
}

export function joinSteps(texts: string[]): string {
  return texts.filter((text) => text.trim()).join("\n\n");
}

/** The actor of the turn under way, or else of the last one. */
export function latestAsker(storage: ChatStorage): string | undefined {
  return storage.get<string>(ACTOR);
}

function beginReply(storage: ChatStorage, run_id: string, ended = false): void {
  const asker = parseActor(latestAsker(storage) ?? "");
  if (asker.kind !== "slack") return;
  const { team, user } = asker;
  const serial = (storage.get<number>(SERIAL) ?? 0) + 1;
  const key = REPLY + String(serial).padStart(9, "0");
  const tasks = storage.get<Task[]>(OPEN_TASKS) ?? [];
  storage.put(SERIAL, serial);
  const reply: Reply = { key, run_id, asker: { team, user }, said: [], tasks, ended };
  storage.put(key, reply);
}

function advanceTasks(tasks: Task[], { parts }: Message): Task[] {
  const started = parts.flatMap((part): Task[] =>
    part.type === "tool_call" ? [{ id: part.id, title: part.name, status: "in_progress" }] : [],
  );
  const result = parts.find((part) => part.type === "tool_result");
  return [...tasks, ...started].map((task) =>
    task.id === result?.call_id
      ? { ...task, status: result.is_error ? "error" : "complete", progress: undefined }
      : task,
  );
}

function recordMessage(storage: ChatStorage, message: Message): void {
  if (message.role === "user") return storage.put(ACTOR, message.actor ?? "");
  const reply = runningReply(storage);
  // Calls that wait for approval outlast their reply, and are shown again in the next.
  const tasks = advanceTasks(reply?.tasks ?? storage.get<Task[]>(OPEN_TASKS) ?? [], message);
  storage.put(
    OPEN_TASKS,
    tasks.filter(({ status }) => status === "in_progress"),
  );
  const text = message.role === "assistant" ? [textOf(message.parts)] : [];
  if (reply) changeReply(storage, reply, { tasks, said: [...reply.said, ...text] });
}

export function recordEvent(storage: ChatStorage, event: ChatEvent): void {
  if (event.type === "message") recordMessage(storage, event.message);
  if (event.type !== "status") return;
  const reply = runningReply(storage);
  const running = event.status === "running" ? event.run_id : null;
  // A turn that is taken up after a restart goes on with its reply.
  if (reply?.run_id === running) return;
  if (reply) changeReply(storage, reply, { ended: true });
  if (running) beginReply(storage, running);
  // A call's next question is an output with no turn before it. Delivered late, it must not take
  // the reply of a later output for its own.
  else if (!reply && event.status === "requires_action" && event.run_id)
    beginReply(storage, event.run_id, true);
}
