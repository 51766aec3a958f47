import type { LiveChat } from "../live-chat.ts";

/** How many earlier summaries an edit can fall back on. */
const SUMMARIES_KEPT = 20;

export interface Summary {
  /** The last message that it covers. */
  through: number;
  text: string;
}

/** A summary is stored beside its last message, so an edit drops the ones that it outdates. */
export function currentSummary({ state, transcript }: LiveChat): Summary | null {
  for (const through of state.summaries?.toReversed() ?? []) {
    const text = transcript.summary(through);
    if (text !== undefined) return { through, text };
  }
  return null;
}

/** False where an edit, or another compaction, has come between. */
export function adoptSummary(chat: LiveChat, { through, text }: Summary): boolean {
  if (!chat.transcript.get(through) || through <= (currentSummary(chat)?.through ?? 0))
    return false;
  chat.transcript.keepSummary(through, text);
  chat.state.summaries = [...(chat.state.summaries ?? []), through].slice(-SUMMARIES_KEPT);
  return true;
}
