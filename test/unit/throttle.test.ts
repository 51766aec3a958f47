import { expect, test } from "vitest";
import { throttled } from "../../lib/async/throttle.ts";
import { FakeClock } from "../turn/desk.ts";

test("throttled work runs at once, once for a burst, and leaves no timer", async () => {
  const clock = new FakeClock();
  let runs = 0;
  const run = throttled(1000, () => runs++, clock);
  for (let call = 0; call < 5; call++) run();
  expect(runs).toBe(1);
  await clock.advance(5000);
  expect([runs, clock.timers.size]).toEqual([2, 0]);
  run();
  expect(runs).toBe(3);
});
