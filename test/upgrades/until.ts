import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Waits for a value, where there is no test runner to poll. */
export async function until<Value>(what: string, read: () => Value | Promise<Value>) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(50)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${what}`);
}
