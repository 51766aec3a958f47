import type { Acceptance, Submission } from "../../../lib/runtime/chat-api.ts";
import type { ExchangeRequest, GivenAnswer, Stop } from "../../../lib/runtime/exchange-api.ts";
import type { ResealResult } from "../../../lib/runtime/rotation-api.ts";
import type { Feedback, PutFeedback, Rated } from "../../../schema/feedback.ts";
import type { Caller } from "../../../schema/keys.ts";
import type { Run } from "../../../schema/runs.ts";

/** What can be asked of a feature's hooks in one chat. A chat that lacks them refuses with a 501. */
export interface ChatCommands {
  /** `finished` settles when the run that it names has ended. */
  compact(actor: string): { run_id: string; finished(): Promise<void> };

  /** Replaces the caller's feedback on a turn. */
  rate(caller: Caller, rated: Rated, given: PutFeedback): Feedback;
  unrate(actor: string, rated: Rated): void;
  /** All that one person has given in the chat, in the order of its runs. */
  feedbackBy(actor: string): Feedback[];
  /** For a run that does not come from D1. */
  withFeedback(run: Run): Run;

  openExchange(caller: Caller, submission: Submission, request: ExchangeRequest): Acceptance;
  stopOfExchange(id: string): Stop | null;
  closeExchange(id: string, answer: GivenAnswer): void;

  reseal(keys: string): Promise<ResealResult>;
  resume(): Promise<void>;

  /** For an import. It says how many one-off schedules it has paused. */
  skipMissedSchedules(): number;
  /** Writes the chat's schedules to D1 at once, also where it has none. */
  writeSchedules(): Promise<void>;
  /** A paused one counts. */
  hasLiveSchedules(): boolean;
}
