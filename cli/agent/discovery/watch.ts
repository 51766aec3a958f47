import { sleep } from "../../../lib/async/deadline.ts";
import { Disk } from "./disk.ts";

const POLL_MS = { least: 400, most: 5000 };
/** A pause is this many times the last look, so that hundreds of plugins cannot keep a core busy. */
const REST_FACTOR = 50;
/** Two readings this far apart must agree, so that a plugin is not taken up half copied. */
const SETTLE_MS = 100;
export const MAX_ATTEMPTS = 3;

interface Watcher<T> {
  read(disk: Disk): T;
  onSettled(value: T): void;
  /** `path` changed during the last of the attempts. They begin again after a pause. */
  onUnsettled(path: string): void;
}

async function readSettled<T>(
  { read }: Watcher<T>,
  signal: AbortSignal,
): Promise<{ disk: Disk; value: T } | { changing: string }> {
  let earlier = new Disk();
  read(earlier);
  for (let attempt = 1; ; attempt++) {
    await sleep(SETTLE_MS, signal);
    const disk = new Disk();
    const value = read(disk);
    const changing = earlier.firstChange(disk);
    if (changing === undefined) return { disk, value };
    if (attempt === MAX_ATTEMPTS) return { changing };
    earlier = disk;
  }
}

async function untilChanged(disk: Disk, signal: AbortSignal): Promise<void> {
  for (let pause = POLL_MS.least; ; ) {
    await sleep(pause, signal);
    const startedAt = performance.now();
    if (disk.firstChange() !== undefined) return;
    const rest = (performance.now() - startedAt) * REST_FACTOR;
    pause = Math.min(Math.max(rest, POLL_MS.least), POLL_MS.most);
  }
}

/**
 * Reads the sources now and after every change, until `signal` aborts. It is one loop that compares
 * the disk with its last reading, so reloads cannot overlap and there is no event to miss.
 */
export async function watch<T>(watcher: Watcher<T>, signal: AbortSignal): Promise<never> {
  for (;;) {
    const reading = await readSettled(watcher, signal);
    if ("changing" in reading) {
      watcher.onUnsettled(reading.changing);
      await sleep(POLL_MS.least, signal);
    } else {
      watcher.onSettled(reading.value);
      await untilChanged(reading.disk, signal);
    }
  }
}
