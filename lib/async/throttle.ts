import { type Clock, systemClock } from "./clock.ts";

/** Runs `work` at once, and once more after `ms` for all the calls that came in that time. */
export function throttled(ms: number, work: () => void, clock: Clock = systemClock): () => void {
  let isResting = false;
  let isOwed = false;
  return function run() {
    isOwed = isResting;
    if (isResting) return;
    isResting = true;
    clock.after(ms, () => {
      isResting = false;
      if (isOwed) run();
    });
    work();
  };
}
