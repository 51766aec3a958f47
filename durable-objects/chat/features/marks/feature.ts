// Remembers where in the transcript a turn failed or was stopped. A turn that completes costs nothing.

import type { TurnMark } from "../../../../schema/chats.ts";
import { isoTime } from "../../../../schema/time.ts";
import type { Rpc } from "../../core/access.ts";
import type { Store } from "../../store/store.ts";
import type { Feature } from "../feature.ts";

const DOCUMENT = "marks";
/** They are one document, which a hook's chat that keeps failing must not grow for good. */
const MAX_MARKS = 100;

export function marksOf({ documents }: Store): TurnMark[] {
  return documents.get<TurnMark[]>(DOCUMENT) ?? [];
}

export const marks: Feature = {
  inChat(chat) {
    const { state, documents, clock } = chat;
    return {
      onEvent(event) {
        if (event.type === "reset") {
          const all = marksOf(chat);
          const kept = all.filter(({ after }) => after <= event.after);
          if (kept.length < all.length) documents.put(DOCUMENT, kept);
        }
        if (event.type !== "turn_stopped") return;
        const { outcome, turn } = event;
        if (outcome !== "error" && outcome !== "interrupted") return;
        const mark: TurnMark = {
          after: state.last_message_id,
          run_id: turn.run.id,
          outcome,
          error: state.error,
          created_at: isoTime(clock.now()),
        };
        documents.put(DOCUMENT, [...marksOf(chat), mark].slice(-MAX_MARKS));
      },
    };
  },
};

export const marksRpc: Rpc<"marks"> = { marks: (access, caller) => access.read(caller, marksOf) };
