/**
 * Lets `work` finish even if the client hangs up, which would otherwise cancel it. For senders that
 * wait only a moment for their answer and may never send the event again.
 */
export function outlastClient<T>(
  ctx: Pick<ExecutionContext, "waitUntil">,
  work: Promise<T>,
): Promise<T> {
  // The caller gets the failure.
  ctx.waitUntil(work.catch(() => {}));
  return work;
}
