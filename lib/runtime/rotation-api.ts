// What objects answer about a key rotation. `keys` is the `keysDigest` of whoever asks.

import type { Rotation } from "../../schema/key-rotation.ts";

/** What came of sealing one place's secrets again. */
export interface ResealResult {
  resealed: number;
  isUnreadable: boolean;
}

/** For the one object that keeps a rotation's progress. */
export interface RotationCommands {
  rotateKey(request: { keys: string; actor: string }): Promise<Rotation>;
  lastRotation(request: { keys: string }): Promise<Rotation | null>;
}
