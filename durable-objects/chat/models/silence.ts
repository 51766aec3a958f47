import { DeadlineError } from "../../../lib/deadline.ts";
import { ProviderError } from "./failures.ts";
import type { Listener, Model, ModelRequest, Reply } from "./model.ts";

/** Far past what any model writes in one reply. It ends a stream that never does. */
const MAX_EVENTS = 500_000;

/** Generates a reply, and gives up when the stream has been silent for `silenceMs`. */
export async function generateUnlessSilent(
  model: Model,
  request: ModelRequest,
  listener: Listener & { silenceMs: number },
): Promise<Reply> {
  request.signal.throwIfAborted();
  const controller = new AbortController();
  const stopped = Promise.withResolvers<never>();
  const stop = (reason: unknown): void => {
    stopped.reject(reason);
    controller.abort(reason);
  };
  const passOn = (): void => stop(request.signal.reason);

  // One timer that looks back, since setting a new one for each token would cost more than the token.
  let lastEventAt = Date.now();
  const watch = (): void => {
    const left = lastEventAt + listener.silenceMs - Date.now();
    if (left > 0) timer = setTimeout(watch, left);
    else stop(new DeadlineError(`The model was silent for ${listener.silenceMs} ms`));
  };
  let timer = setTimeout(watch, listener.silenceMs);
  request.signal.addEventListener("abort", passOn);

  let events = 0;
  const guarded: Listener = {
    ...listener,
    onProgress() {
      // Events that were already read must not reach a chat that has moved on.
      controller.signal.throwIfAborted();
      if (++events > MAX_EVENTS) throw new ProviderError("The reply does not end", 400);
      lastEventAt = Date.now();
      listener.onProgress();
    },
  };
  try {
    return await Promise.race([
      stopped.promise,
      model.generate({ ...request, signal: controller.signal }, guarded),
    ]);
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener("abort", passOn);
  }
}
