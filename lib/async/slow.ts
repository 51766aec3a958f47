/** Hears how long a wait has lasted: once when it turns slow, and again when it is over. */
export type SlowListener = (wait: { waited_ms: number; isOver: boolean }) => void;

/** Waits for `work`. The listener hears nothing of work that is done within `ms`. */
export async function noticeIfSlow<T>(
  work: Promise<T>,
  ms: number,
  listener: SlowListener,
): Promise<T> {
  const startedAt = Date.now();
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    listener({ waited_ms: Date.now() - startedAt, isOver: false });
  }, ms);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isSlow) listener({ waited_ms: Date.now() - startedAt, isOver: true });
  }
}
