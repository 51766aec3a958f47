import type { Feedback, PutFeedback } from "../../schema/feedback.ts";
import type { Caller } from "../../schema/keys.ts";
import type { Answer } from "./refusal.ts";

/** Each is about the caller's own feedback. */
export interface FeedbackApi {
  rate(caller: Caller, messageId: number, given: PutFeedback): Promise<Answer<Feedback>>;
  unrate(caller: Caller, messageId: number): Promise<Answer<void>>;
  feedback(caller: Caller): Promise<Answer<Feedback[]>>;
}
