import type { ModelLessons } from "../../../schema/chat-state.ts";
import type { Tool } from "../../../schema/tools.ts";
import type { Failure } from "../models/failures.ts";
import type { Entry, Model } from "../models/model.ts";
import { type Prompt, toolFingerprint } from "./request.ts";
import type { Turn } from "./turn.ts";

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

/** How often one step's request is changed and made again, and how often for being too long. */
const MAX_AMENDMENTS = 16;
const MAX_OVERFLOWS = 5;
/** After this many of one server's tools, the step goes without the rest of them. */
const REFUSALS_PER_SERVER = 4;
/** No model's window is smaller, whatever a provider's error seems to say. */
const MIN_WINDOW = 2000;

interface Attempt {
  prompt: Prompt;
  lessons: ModelLessons;
  /** The tools that were refused in this step. */
  refused: Tool[];
  lastMessageId: number;
}

interface Lesson {
  /** Remembered for later turns. */
  sure?: Partial<ModelLessons>;
  /** Serves this step only. */
  guess?: Partial<ModelLessons>;
  /** The tool that the provider named. */
  tool?: Tool;
}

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
  { prompt: { tools }, lessons, refused }: Attempt,
): Lesson | null {
  if (tools.length === 0 || !ABOUT_TOOLS.test(message) || ABOUT_REPLAY.test(message)) return null;
  if (NO_TOOLS.test(message)) return { sure: { max_tools: 0 } };
  const tool = blamedTool(message, tools);
  if (!tool) {
    const most = Number(TOO_MANY_TOOLS.exec(message)?.[1]);
    return most < tools.length ? { sure: { max_tools: most } } : null;
  }
  // A server's tools tend to share their faults, and each costs a request to find.
  const siblings = ({ source, server }: Tool): boolean =>
    source === tool.source && server === tool.server;
  const suspects =
    refused.filter(siblings).length + 1 >= REFUSALS_PER_SERVER ? tools.filter(siblings) : [];
  return {
    tool,
    guess: {
      refused_tools: [...lessons.refused_tools, ...[tool, ...suspects].map(toolFingerprint)],
    },
  };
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

/** What to do differently after a refusal, or null if nothing is left to try. */
function learn({ kind, text }: Failure, attempt: Attempt): Lesson | null {
  const { prompt, lastMessageId } = attempt;
  const noFiles = prompt.history.some(hasFiles)
    ? { sure: { no_files_through: lastMessageId } }
    : null;
  const noReplay = prompt.history.some(hasReplay)
    ? { sure: { no_replay_through: lastMessageId } }
    : null;
  // With the room for a reply taken off, the next request is about half of the refused one.
  const window = Math.min(
    prompt.window,
    Math.max(Math.floor(prompt.estimatedTokens * 0.7), MIN_WINDOW),
  );
  if (kind === "overflow") return { sure: { window } };
  // A limit on bytes says nothing of the window, and files are nearly all of a large request.
  if (kind === "too_large") return noFiles ?? { guess: { window } };
  if (kind !== "refused") return null;

  const halveTools =
    prompt.tools.length > 0 && ABOUT_SCHEMAS.test(text)
      ? { guess: { max_tools: Math.floor(prompt.tools.length / 2) } }
      : null;
  return (
    aboutTools(text, attempt) ??
    (ABOUT_REPLAY.test(text) ? noReplay : null) ??
    halveTools ??
    noFiles ??
    noReplay
  );
}

/** Learns from one step's refusals. */
export class Learner {
  /** What the next attempt goes by, guesses included. */
  lessons: ModelLessons;
  #sure: Partial<ModelLessons> = {};
  readonly #refused: Tool[] = [];
  #overflows = 0;
  amendments = 0;

  constructor(private readonly turn: Turn) {
    this.lessons = turn.lessons;
  }

  /** False if nothing is left to try. */
  amend(failure: Failure, prompt: Prompt): boolean {
    if (["overflow", "too_large"].includes(failure.kind) && ++this.#overflows > MAX_OVERFLOWS)
      return false;
    const { state } = this.turn.chat;
    const attempt = {
      prompt,
      lessons: this.lessons,
      refused: this.#refused,
      lastMessageId: state.last_message_id,
    };
    const lesson = ++this.amendments > MAX_AMENDMENTS ? null : learn(failure, attempt);
    if (!lesson) return false;
    this.lessons = { ...this.lessons, ...lesson.sure, ...lesson.guess };
    Object.assign(this.#sure, lesson.sure);
    if (lesson.tool) {
      // The provider named it, so it is remembered even if this turn fails.
      const known = this.turn.lessons;
      state.lessons = {
        ...known,
        refused_tools: [...known.refused_tools, toolFingerprint(lesson.tool)],
      };
      this.#refused.push(lesson.tool);
    }
    return true;
  }

  /** Only a success shows that the other lessons were right. */
  confirm(): void {
    if (this.amendments > 0) this.turn.chat.state.lessons = { ...this.turn.lessons, ...this.#sure };
  }
}
