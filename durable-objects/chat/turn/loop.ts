import { MAX_STEPS_PER_TURN } from "../../../schema/limits.ts";
import type { Ending } from "../lifecycle.ts";
import { runToolCalls } from "./calls.ts";
import { generateReply } from "./generate.ts";
import { prepareTools } from "./prepare.ts";
import { storeReply } from "./replies.ts";
import { isWaiting } from "./results.ts";
import { type Turn, TurnFailure } from "./turn.ts";

/** Works on a turn from wherever its stored state stands, until it ends or must wait. */
export async function runTurn(turn: Turn): Promise<Ending | "paused"> {
  const { state } = turn;
  while (state.calls.length > 0 || turn.step <= MAX_STEPS_PER_TURN) {
    const tools = await prepareTools(turn);
    // Calls are open at the start of a step only after a pause or a restart.
    if (state.calls.length === 0) {
      const reply = await generateReply(turn, tools);
      const callCount = storeReply(turn, reply, tools);
      if (callCount === 0) return { outcome: "completed" };
    }
    await runToolCalls(turn, tools);
    if (state.calls.some(isWaiting)) return "paused";
  }
  const message = `The turn reached the limit of ${MAX_STEPS_PER_TURN} steps. Retry to let it go on.`;
  throw new TurnFailure({ kind: "step_limit", message });
}
