import { ApiError, ConnectionError } from "./errors.ts";

const FIRST_PAUSE_MS = 250;
const MAX_PAUSE_MS = 2000;

/** What a deploy, a restart or a bad network causes. */
export function mayPass(error: unknown): boolean {
  if (error instanceof ApiError) return [502, 503, 504].includes(error.status);
  return error instanceof ConnectionError;
}

/** Waits longer after each failure. Clients that one deploy cut off do not all return at once. */
export function pause(failures: number, signal?: AbortSignal): Promise<void> {
  const ms = Math.min(FIRST_PAUSE_MS * 2 ** failures, MAX_PAUSE_MS) * (0.75 + Math.random() / 2);
  return new Promise<void>((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  }).then(() => signal?.throwIfAborted());
}

interface Patience {
  retries: number;
  signal?: AbortSignal;
  /** Which failures are worth another attempt. Without it, those that `mayPass`. */
  isPassing?: (error: unknown) => boolean;
}

export async function withRetries<Result>(
  { retries, signal, isPassing = mayPass }: Patience,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (failures >= retries || !isPassing(error)) throw error;
      await pause(failures, signal);
    }
  }
}
