// The loop that `dunlin rotate-key` and the dashboard share. Each request takes one batch.

import type { Rotation } from "../schema/key-rotation.ts";
import { pause } from "./retry.ts";

/** What fails for longer than this needs a person, or an object's five minutes after a deploy. */
const MAX_STALLS = 3;

/** Asks until all is done, or until several requests in a row have got no further. */
export async function rotateAll(
  advance: () => Promise<Rotation>,
  onAnswer: (rotation: Rotation, hasAdvanced: boolean) => void,
): Promise<Rotation> {
  let stalls = 0;
  for (let before = -1; ; ) {
    const rotation = await advance();
    stalls = rotation.checked === before ? stalls + 1 : 0;
    onAnswer(rotation, stalls === 0);
    if (rotation.remaining === 0 || stalls === MAX_STALLS) return rotation;
    if (stalls > 0) await pause(stalls + 1);
    before = rotation.checked;
  }
}
