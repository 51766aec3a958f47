import { MAX_MODEL_RETRIES } from "../../../schema/limits.ts";
import type { Tool } from "../../../schema/tools.ts";
import { attemptReply } from "../attempt.ts";
import { compactForTurn } from "../compaction/compact.ts";
import { type Failure, settingOf, toTurnError } from "../models/failures.ts";
import type { Reply } from "../models/model.ts";
import { askModel, type Patience } from "../models/retry.ts";
import { addWithheld } from "../run.ts";
import { buildPrompt } from "./request.ts";
import { type Turn, TurnFailure } from "./turn.ts";

/** A provider that asks for a pause of over five minutes is as good as down. */
const PATIENT: Patience = { retries: MAX_MODEL_RETRIES, pauseMs: 300_000 };
/** With another model at hand, a long pause is not worth sitting out. */
const BEFORE_FALLBACK: Patience = { retries: 2, pauseMs: 30_000 };

/** Tells clients to discard the partial text. */
function announceRetry(
  { chat }: Turn,
  retry: { attempt: number; delay_ms: number; reason: string },
): void {
  chat.stream.takePartial();
  chat.stream.emit({ type: "retry", ...retry });
}

function ask(turn: Turn, tools: readonly Tool[], patience: Patience): Promise<Reply | Failure> {
  const { chat, run, model, step, signal } = turn;
  run.model = model.id;
  return askModel({
    model,
    run,
    step,
    patience,
    signal,
    thinking: true,
    session: chat.config.id,
    quirks: turn.lessons,
    lastMessageId: chat.state.last_message_id,
    prompt: (quirks) => buildPrompt(turn, tools, quirks),
    prepare: (prompt) => compactForTurn(turn, prompt),
    attempt(request, { withheld, historyCut, estimatedTokens }) {
      addWithheld(run, withheld);
      return attemptReply(chat, run, {
        model,
        request,
        facts: { step, tool_count: request.tools.length, history_cut: historyCut || undefined },
        inputTokens: estimatedTokens,
        onText: (text) => chat.stream.addText(text),
      });
    },
    onRetry: (retry) => announceRetry(turn, retry),
    onLearned: (quirks) => void (chat.state.lessons = quirks),
  });
}

/** The model's next reply, or where the model stays down, that of `FALLBACK_MODEL`. */
export async function generateReply(turn: Turn, tools: readonly Tool[]): Promise<Reply> {
  turn.signal.throwIfAborted();
  const { settings } = turn.chat;
  const fallback = settings.FALLBACK_MODEL === turn.model.id ? undefined : settings.FALLBACK_MODEL;
  let outcome = await ask(turn, tools, fallback ? BEFORE_FALLBACK : PATIENT);
  if (fallback && "kind" in outcome && outcome.kind === "transient") {
    turn.run.summary.fallback_from = turn.model.id;
    turn.state.fallback = fallback;
    // The model that failed a compaction is not the one that would make the next.
    turn.state.compaction = undefined;
    const reason = `${outcome.message}. Going on with ${fallback}`;
    announceRetry(turn, { attempt: BEFORE_FALLBACK.retries + 1, delay_ms: 0, reason });
    outcome = await ask(turn, tools, PATIENT);
  }
  if ("parts" in outcome) return outcome;
  throw new TurnFailure(toTurnError(outcome, turn.model.id, settingOf(turn.model.id, settings)));
}
