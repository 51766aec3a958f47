// What the gate answers. It is the one object that changes pauses, and lets waiting chats go on.

import type { Pause, PauseState, SetPause } from "../../schema/pause.ts";

export type GateState = Pick<PauseState, "pauses" | "waiting_chats">;

/** A chat's place in the line. It may go on when no pause covers `assistant`. */
export interface PlaceInLine {
  chat_id: string;
  assistant: string | null;
}

export interface GateCommands {
  setPause(request: { actor: string; change: SetPause }): Promise<GateState>;
  /** It asks D1 first, and answers without it if need be. */
  describeGate(request: null): Promise<GateState>;
  /** The gate's own copy, for whoever cannot read D1. */
  knownPauses(request: null): Promise<Pause[]>;
  /** Has the chat's `resume` called, at least once, when its turn comes. */
  joinLine(place: PlaceInLine): Promise<void>;
}
