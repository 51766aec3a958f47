import type { ModelLessons } from "../../../schema/chat-state.ts";
import type { Tool } from "../../../schema/tools.ts";
import type { Failure } from "../models/failures.ts";
import type { Entry, Model } from "../models/model.ts";
import { type Prompt, toolFingerprint } from "./request.ts";

// A provider that refuses a request has usually refused one part of it. These functions find the
// part, so that the request can be made again without it.

const TOO_MANY_TOOLS =
  /(?:maximum (?:length|number of (?:items|tools) is|of)|more than|at most|up to) (\d+)/i;
const TOOL_INDEX = /(?:function_declarations|tools)(?:\[|\.|", ?)(\d+)/g;
const ABOUT_TOOLS = /tools?\b|function_declarations|schema|function/i;
const ABOUT_SCHEMAS = /schema|function_declarations|parameters/i;
const ABOUT_REPLAY = /signature|thinking|reasoning|encrypted/i;
const NO_TOOLS =
  /(?:not support|doesn't support|unsupported).{0,20}(?:tools|tool use|function call)/i;

/** What is known of a model. A change of model or of `CONTEXT_WINDOW` starts afresh. */
export function lessonsFor(model: Model, stored: ModelLessons | undefined): ModelLessons {
  const key = `${model.id} ${model.window}`;
  return stored?.key === key ? stored : { key, refused_tools: [] };
}

function blamedTool(message: string, tools: readonly Tool[]): Tool | undefined {
  const quoted = new Set(
    Array.from(message.matchAll(/['"`]([\w-]{1,64})\\?['"`]/g), (match) => match[1]),
  );
  const named = tools.find(({ name }) => quoted.has(name));
  // Gemini's path is tools[0].function_declarations[N], so it is the last index that counts.
  const index = [...message.matchAll(TOOL_INDEX)].at(-1)?.[1];
  return index === undefined ? named : (tools[Number(index)] ?? named);
}

function aboutTools(
  message: string,
  { tools }: Prompt,
  lessons: ModelLessons,
): Partial<ModelLessons> | null {
  if (tools.length === 0 || !ABOUT_TOOLS.test(message) || ABOUT_REPLAY.test(message)) return null;
  if (NO_TOOLS.test(message)) return { max_tools: 0 };
  const tool = blamedTool(message, tools);
  if (tool) return { refused_tools: [...lessons.refused_tools, toolFingerprint(tool)] };
  const most = Number(TOO_MANY_TOOLS.exec(message)?.[1]);
  return most < tools.length ? { max_tools: most } : null;
}

function hasFiles(entry: Entry): boolean {
  const contents =
    entry.role === "user"
      ? [entry.content]
      : entry.parts.flatMap((part) => (part.type === "tool_call" ? part.result : []));
  return contents.some(({ attachments }) => attachments?.length);
}

function hasReplay(entry: Entry): boolean {
  return entry.role === "assistant" && entry.parts.some(({ replay }) => replay);
}

export interface Lesson {
  lessons: ModelLessons;
  /** A guess serves this step, and is not remembered. */
  guess?: boolean;
}

/** What to do differently after a refusal, or null if nothing is left to try. */
export function learn(
  failure: Failure,
  attempt: { prompt: Prompt; lessons: ModelLessons; lastMessageId: number },
): Lesson | null {
  const { prompt, lessons, lastMessageId } = attempt;
  const amend = (change: Partial<ModelLessons>): Lesson => ({ lessons: { ...lessons, ...change } });
  // With the room for a reply taken off, the next request is about half of the refused one.
  if (failure.kind === "overflow")
    return amend({ window: Math.floor(prompt.estimatedTokens * 0.7) });
  if (failure.kind !== "refused") return null;

  const { text } = failure;
  const toolChange = aboutTools(text, prompt, lessons);
  if (toolChange) return amend(toolChange);
  const replay = prompt.history.some(hasReplay);
  if (replay && ABOUT_REPLAY.test(text)) return amend({ no_replay_through: lastMessageId });
  if (prompt.tools.length > 0 && ABOUT_SCHEMAS.test(text)) {
    return { ...amend({ max_tools: Math.floor(prompt.tools.length / 2) }), guess: true };
  }
  if (prompt.history.some(hasFiles)) return amend({ no_files_through: lastMessageId });
  return replay ? amend({ no_replay_through: lastMessageId }) : null;
}
