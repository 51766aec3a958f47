import { sleep } from "../../../lib/async/deadline.ts";
import { log } from "../../../lib/runtime/log.ts";
import { applyPrecedence, nameTools, withhold } from "../../../lib/tools/precedence.ts";
import { SLOW_PREPARATION_MS } from "../../../schema/limits.ts";
import type { Tool } from "../../../schema/tools.ts";
import { builtinTools } from "../builtin/index.ts";
import { modeAllows } from "../modes.ts";
import { addWithheld, endSpan, startSpan } from "../run.ts";
import { deferredTools } from "../tools/search.ts";
import { type Turn, TurnFailure } from "./turn.ts";

const RETRY_DELAYS_MS = [100, 400];

/** Both sources are heard out, so that the run has every server's outcome even if one throws. */
async function gather(turn: Turn): Promise<Tool[]> {
  if (turn.chat.config.mode === "explore") return [];
  const sources = await Promise.allSettled([turn.remote.tools(), turn.internal.tools()]);
  turn.signal.throwIfAborted();
  return sources.flatMap((source) => {
    if (source.status === "rejected") throw source.reason;
    return source.value;
  });
}

async function gatherWithRetries(turn: Turn): Promise<Tool[]> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await gather(turn);
    } catch {
      await sleep(delay, turn.signal);
    }
  }
  return gather(turn);
}

/** Settles who holds each name, then which tools the mode allows, then which are deferred. */
function arrange(turn: Turn, others: Tool[]): Tool[] {
  const { mode } = turn.chat.config;
  const settle = (): Tool[] => {
    const { tools, withheld } = applyPrecedence([...builtinTools(turn, others), ...others]);
    const barred = tools
      .filter((tool) => !modeAllows(mode, tool))
      .map((tool) => withhold(tool, "mode", `The chat is in ${mode} mode`));
    addWithheld(turn.run, [...withheld, ...barred]);
    return tools.filter((tool) => modeAllows(mode, tool));
  };
  turn.deferred = new Map();
  const tools = settle();
  turn.deferred = new Map(deferredTools(turn, tools).map((tool) => [tool.name, tool]));
  // `find_tools` applies only now.
  return turn.deferred.size > 0 ? settle() : tools;
}

/** The tools that can be called in one step, in the order in which the model sees them. */
export async function prepareTools(turn: Turn): Promise<Tool[]> {
  const { chat, run } = turn;
  turn.signal.throwIfAborted();
  const span = startSpan(run, { kind: "preparation", name: "tools", step: turn.step });
  try {
    const functions = chat.settings.DISABLE_CALLER_TOOLS
      ? []
      : nameTools("caller", null, chat.config.tools);
    const tools = arrange(turn, [...(await gatherWithRetries(turn)), ...functions]);
    endSpan(run, span, {
      tool_count: tools.length,
      deferred_count: turn.deferred.size || undefined,
    });
    return tools;
  } catch (error) {
    turn.signal.throwIfAborted();
    const detail = chat.redactor.error(error);
    endSpan(run, span, { status: "error", error: detail });
    throw new TurnFailure({
      kind: "preparation",
      message: "The chat's tools could not be prepared. The run says why.",
      detail,
    });
  } finally {
    if (span.duration_ms > SLOW_PREPARATION_MS) {
      log("warn", "slow generation preparation", {
        chat_id: run.chat_id,
        run_id: run.id,
        duration_ms: span.duration_ms,
      });
    }
  }
}
