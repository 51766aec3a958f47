// One leg of a call on an open connection, in any revision. It ends in a result, or in a suspension
// from which a later leg goes on.

import type { JSONRPCRequest, Tool as McpTool } from "@modelcontextprotocol/client";
import { isJsonObject, type JsonObject } from "../../schema/common.ts";
import type { CallProgress, Resumption, Suspension } from "../../schema/questions.ts";
import type { Tool, ToolResult } from "../../schema/tools.ts";
import type { TraceContext } from "../../schema/traces.ts";
import { sleep } from "../async/deadline.ts";
import { parseExactJson } from "../text/exact-json.ts";
import { describeError } from "../text/text.ts";
import { failed, suspended } from "../tools/results.ts";
import { type Connection, NO_SDK_TIMEOUT } from "./connection.ts";
import { CANCELLED, type Conversation } from "./conversation.ts";
import { ERROR_CODES, saysNotRun } from "./errors.ts";
import { listPrompts, listResources, readPrompt, readResource } from "./offers.ts";
import { readInputRequests, readQuestion } from "./questions.ts";
import { readResult } from "./result.ts";
import { isSdkError } from "./sdk.ts";
import { cancelTask, followTask, readNewTask } from "./tasks.ts";

/** After so many notices of progress, those that come faster are dropped. */
const PROGRESS = { free: 100, gap_ms: 250 };
const POLL_IN_PLACE_MS = 250;

export interface Call extends Conversation {
  tool: Tool;
  input: JsonObject;
  /** The same digit for digit, where `input` cannot be. */
  input_json?: string;
  /** Makes the call's span the parent of whatever the server records. */
  trace?: TraceContext;
  /** Whose call it is, where a connection carries those of several chats. */
  chat?: string;
  /** Whether its sender can store a suspension. If not, the call goes on in place to its end. */
  suspends?: boolean;
  resume?: Resumption;
  /** Has the task of `resume` cancelled. */
  cancels?: boolean;
  /** Keeps it out of its server's health, as a replay's reads are kept. */
  isUnreported?: boolean;
}

function thinned(onProgress: Call["onProgress"]): (progress: CallProgress) => void {
  let [count, lastAt] = [0, 0];
  return ({ progress, total, message }) => {
    if (++count > PROGRESS.free && Date.now() - lastAt < PROGRESS.gap_ms) return;
    lastAt = Date.now();
    onProgress?.({ progress, total, message });
  };
}

function send(connection: Connection, call: Call): Promise<unknown> {
  const { tool, input, input_json, signal, trace, resume } = call;
  const options = { signal, onprogress: thinned(call.onProgress) };
  const more = {
    ...(trace && { _meta: trace }),
    ...(resume?.via === "round" && {
      inputResponses: Object.keys(resume.answers).length > 0 ? resume.answers : undefined,
      requestState: resume.state,
    }),
  };
  if (tool.method) {
    const params = tool.method === "resources/read" ? { uri: input.uri } : input;
    return connection.request(tool.method, { ...params, ...more }, options);
  }
  // Given a definition, the SDK lists nothing. It has no output schema, so nothing is compiled.
  const toolDefinition = { name: tool.server_name, inputSchema: tool.input_schema } as McpTool;
  const params = {
    name: tool.server_name,
    arguments: input_json ? (parseExactJson(input_json) as JsonObject) : input,
    ...(tool.as_task && !connection.isModern && { task: {} }),
    ...more,
  };
  return connection.resultOf(
    connection.client.callTool(params, { ...options, toolDefinition, timeout: NO_SDK_TIMEOUT }),
  );
}

function read(connection: Connection, call: Call, answer: unknown): ToolResult {
  const { resultType, inputRequests, requestState, task } = isJsonObject(answer) ? answer : {};
  if (connection.isModern && resultType === "input_required") {
    const { questions, answers } = readInputRequests(inputRequests, connection.roots);
    const state = typeof requestState === "string" ? requestState : undefined;
    return suspended({ resume: { via: "round", state, answers }, questions });
  }
  if (call.tool.method)
    return call.tool.method === "prompts/get" ? readPrompt(answer) : readResource(answer);
  const made = connection.isModern ? resultType === "task" && answer : call.tool.as_task && task;
  return readNewTask(made, call) ?? readResult(answer);
}

/** 2025-11-25 lets a server refuse a call until a person has been to its pages. */
function readVisits(error: unknown): ToolResult {
  const wantsVisit = isSdkError(error, "ProtocolError") && error.code === ERROR_CODES.visitRequired;
  const pages = wantsVisit && isJsonObject(error.data) ? error.data.elicitations : null;
  if (!Array.isArray(pages) || pages.length === 0) throw error;
  const questions = pages.map((page, index) => ({ ...readQuestion(page), key: String(index) }));
  return suspended({ resume: { via: "visit", answers: {} }, questions });
}

async function advance(connection: Connection, call: Call): Promise<ToolResult> {
  const { tool, resume, signal } = call;
  if (resume?.via === "task")
    return call.cancels ? cancelTask(connection, resume.id) : followTask(connection, resume, call);
  if (
    resume?.via === "visit" &&
    Object.values(resume.answers).some(({ action }) => action !== "accept")
  )
    return failed("The call was not run: its server wanted a page visited, and nobody agreed to.");
  if (tool.method === "resources/list") return listResources(connection, call.input, signal);
  if (tool.method === "prompts/list") return listPrompts(connection, signal);
  return send(connection, call).then((answer) => read(connection, call, answer), readVisits);
}

/** Does in memory what a chat does with a stored suspension. */
async function waitInPlace(
  { ask, signal }: Call,
  { resume, questions }: Suspension,
): Promise<Resumption> {
  const answers = { ...resume.answers };
  for (const { key, ...question } of questions) answers[key] = (await ask?.(question)) ?? CANCELLED;
  if (questions.length === 0) await sleep(POLL_IN_PLACE_MS, signal);
  return { ...resume, answers };
}

/** Passes on a question that a 2025 server asks during the call, and sends its answer. */
async function relay(
  connection: Connection,
  { ask }: Call,
  { id, params }: JSONRPCRequest,
): Promise<void> {
  try {
    const question = readQuestion(params);
    await connection.respond(id, { result: (await ask?.(question)) ?? CANCELLED });
  } catch (cause) {
    const error = { code: ERROR_CODES.invalidParams, message: describeError(cause) };
    await connection.respond(id, { error }).catch(() => {});
  }
}

/** `standing` is the session's standing stream, on which questions may come too. */
export async function callTool(
  connection: Connection,
  call: Call,
  standing?: Connection | null,
): Promise<ToolResult> {
  const listener = {
    chat: call.chat,
    take: (request: JSONRPCRequest) => relay(connection, call, request),
  };
  const endings = (standing ? [connection, standing] : [connection]).flatMap((each) => [
    // A poll has no questions but its task's.
    ...(call.resume?.via === "task" ? [] : [each.switchboard.join(listener, call.signal)]),
    each.hold(),
  ]);
  let resume: Resumption | undefined;
  try {
    let result = await advance(connection, call);
    while (result.suspension && !call.suspends) {
      resume = result.suspension.resume;
      result = await advance(connection, {
        ...call,
        resume: await waitInPlace(call, result.suspension),
      });
    }
    return result;
  } catch (error) {
    if (resume?.via !== "task") throw error;
    await cancelTask(connection, resume.id).catch(() => {});
    // A poll that was turned away must not pass for a call that was, which would be sent again.
    throw saysNotRun(error)
      ? new Error(`The task could not be followed: ${describeError(error)}`)
      : error;
  } finally {
    for (const end of endings) end();
  }
}
