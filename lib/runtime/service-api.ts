// A service is an object of the Chat class that is no chat, such as an owner's budget account. Its
// name says which service it is. No chat's id looks like such a name, so no route reaches it.

import type { MonitorCommands } from "./alert-api.ts";
import type { DirectoryCommands } from "./exchange-api.ts";
import type { GateCommands } from "./pause-api.ts";
import type { RotationCommands } from "./rotation-api.ts";
import type { BackfillCommands, SchedulerCommands } from "./schedule-api.ts";

/** All that a run has used so far, so one that comes twice adds nothing. */
export interface Charge {
  run_id: string;
  tokens: number;
  /** Set once D1 has counted the finished run. */
  published?: true;
}

export interface AccountCommands {
  /** Answers with the month's tokens. */
  charge(request: { charges: Charge[]; limit?: number }): Promise<number>;
}

export interface EraserCommands {
  /** Has it work on its person's erasure, which may be stored a moment later. */
  erase(request: null): Promise<void>;
}

/** Each command is harmless when it is repeated. */
export type ServiceCommands = AccountCommands &
  BackfillCommands &
  DirectoryCommands &
  EraserCommands &
  GateCommands &
  MonitorCommands &
  RotationCommands &
  SchedulerCommands;

export type Service<Commands> = Commands & { alarm?(): Promise<void> };

export type AnyService = Service<Partial<ServiceCommands>>;
