// A server's long task, under either revision. Each function here is one short exchange, so that
// whoever keeps the task's id can make it at any later time, on any connection.

import type { JSONRPCRequest, RequestId } from "@modelcontextprotocol/client";
import * as z from "zod";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import type { Resumption, Suspension } from "../../schema/questions.ts";
import type { ToolResult } from "../../schema/tools.ts";
import { DeadlineError, withDeadline } from "../async/deadline.ts";
import { describeError } from "../text/text.ts";
import { failed, outcomeUnknown, suspended } from "../tools/results.ts";
import type { Connection } from "./connection.ts";
import type { Conversation } from "./conversation.ts";
import { isProtocolError } from "./errors.ts";
import { OversizedError } from "./fetch.ts";
import { readInputRequests, readQuestion } from "./questions.ts";
import { readResult } from "./result.ts";

export type Task = Resumption & { via: "task" };

/** A 2025 server sends a waiting question as soon as the result is asked for. */
const QUESTION_WAIT_MS = 2000;
const CANCEL_MS = 5000;

const Hint = z.number().optional().catch(undefined);
const Standing = z.looseObject({
  taskId: z.string().max(1000),
  status: z.string().catch("working"),
  statusMessage: z.string().optional().catch(undefined),
  pollIntervalMs: Hint,
  pollInterval: Hint,
});
type Standing = z.infer<typeof Standing>;

function working(task: Task, { pollIntervalMs, pollInterval }: Standing): ToolResult {
  const poll_ms = pollIntervalMs ?? pollInterval ?? task.poll_ms;
  return suspended({ resume: { ...task, poll_ms }, questions: [] });
}

/** Null where the answer to a call is no task. */
export function readNewTask(answer: unknown, { onProgress }: Conversation): ToolResult | null {
  const standing = Standing.safeParse(answer).data;
  if (!standing) return null;
  onProgress?.({ message: standing.statusMessage });
  return working({ via: "task", id: standing.taskId, answers: {}, answered: [] }, standing);
}

function over(result: ToolResult): ToolResult {
  return { ...result, ends_task: true };
}

function ignoreRefusal(error: unknown): void {
  if (!isProtocolError(error)) throw error;
}

/** A 2025 question's key is the id of its request, as JSON. */
async function sendAnswers(connection: Connection, task: Task, signal: AbortSignal): Promise<Task> {
  const { id: taskId, answers } = task;
  if (connection.isModern) {
    const update = connection.request(
      "tasks/update",
      { taskId, inputResponses: answers },
      { signal },
    );
    // A task that no longer takes the answers has moved on, and the next poll shows where to.
    await update.catch(ignoreRefusal);
  } else {
    for (const [key, result] of Object.entries(answers))
      await connection.respond(JSON.parse(key) as RequestId, { result });
  }
  return { ...task, answers: {}, answered: [...task.answered, ...Object.keys(answers)] };
}

/** Asks a 2025 server for a task's result, only to be sent its question. The answer goes later, by the question's id. */
async function collectQuestion(
  connection: Connection,
  taskId: string,
  signal: AbortSignal,
): Promise<Suspension["questions"]> {
  const asked = Promise.withResolvers<JSONRPCRequest>();
  const done = new AbortController();
  const leave = connection.switchboard.join({
    task: taskId,
    // It stays busy, so that a second question is left for the next poll.
    take: (request) => new Promise(() => asked.resolve(request)),
  });
  try {
    const deadline = { ms: QUESTION_WAIT_MS, what: "The question", signal };
    const request = await withDeadline(deadline, () =>
      Promise.race([
        asked.promise,
        connection.request("tasks/result", { taskId }, { signal: done.signal }).then(() => null),
      ]),
    );
    return request ? [{ ...readQuestion(request.params), key: JSON.stringify(request.id) }] : [];
  } catch (error) {
    if (error instanceof DeadlineError && !signal.aborted) return [];
    throw error;
  } finally {
    leave();
    done.abort();
  }
}

async function poll(connection: Connection, task: Task, call: Conversation): Promise<ToolResult> {
  const { signal, onProgress } = call;
  const params = { taskId: task.id };
  const answer = await connection.request("tasks/get", params, { signal });
  const standing = Standing.parse({ ...(isJsonObject(answer) && answer), ...params });
  const { status, statusMessage } = standing;
  const why = (error: unknown): string =>
    (isJsonObject(error) && String(error.message)) || (statusMessage ?? "it gave no reason");

  if (status === "cancelled") return over(failed(`The server cancelled the task: ${why(null)}`));
  if (status === "failed" && connection.isModern)
    return over(failed(`The task failed: ${why(standing.error)}`));
  if (status === "completed" && connection.isModern) return over(readResult(standing.result));
  if (status === "completed" || status === "failed") {
    const result = await connection
      .request("tasks/result", params, { signal })
      .then(readResult, (error: unknown) => {
        if (status === "completed" || !isProtocolError(error)) throw error;
        return failed(`The task failed: ${statusMessage ?? error.message}`);
      });
    return over({ ...result, is_error: result.is_error || status === "failed" });
  }

  onProgress?.({ message: statusMessage });
  if (status !== "input_required") return working(task, standing);
  if (!connection.isModern)
    return suspended({
      resume: task,
      questions: await collectQuestion(connection, task.id, signal),
    });
  const requests = Object.entries(
    isJsonObject(standing.inputRequests) ? standing.inputRequests : {},
  );
  const fresh: JsonObject = Object.fromEntries(
    requests.filter(([key]) => !task.answered.includes(key)),
  );
  const { questions, answers } = readInputRequests(fresh, connection.roots);
  return suspended({ resume: { ...task, answers }, questions });
}

/** Sends a task its answers, or else sees how it stands. It throws where that is worth trying again. */
export async function followTask(
  connection: Connection,
  task: Task,
  call: Conversation,
): Promise<ToolResult> {
  try {
    if (Object.keys(task.answers).length === 0) return await poll(connection, task, call);
    return suspended({ resume: await sendAnswers(connection, task, call.signal), questions: [] });
  } catch (error) {
    if (error instanceof OversizedError)
      return over(failed(`${error.message}. The task ran, but its result was not kept.`));
    if (!isProtocolError(error)) throw error;
    await cancelTask(connection, task.id).catch(() => {});
    return over(outcomeUnknown(`The task could not be followed: ${describeError(error)}`));
  }
}

/** A task that has ended, or that the server has forgotten, counts as cancelled. */
export async function cancelTask(connection: Connection, taskId: string): Promise<ToolResult> {
  await withDeadline({ ms: CANCEL_MS, what: "Cancelling the task" }, (signal) =>
    connection.request("tasks/cancel", { taskId }, { signal }),
  ).catch(ignoreRefusal);
  return over(failed("The task was cancelled."));
}
