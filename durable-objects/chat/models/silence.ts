import { DeadlineError, untilStopped, type Watch } from "../../../lib/deadline.ts";
import { ProviderError } from "./failures.ts";
import type { Listener, Model, ModelRequest, Reply } from "./model.ts";

/** Far past what any model writes in one reply. It ends a stream that never does. */
const MAX_EVENTS = 500_000;

/** Generates a reply, and gives up when the stream has been silent for `silenceMs`. */
export function generateUnlessSilent(
  model: Model,
  request: ModelRequest,
  listener: Listener & { silenceMs: number },
): Promise<Reply> {
  const { silenceMs } = listener;
  let lastEventAt = Date.now();
  // One timer that looks back, since setting a new one for each token would cost more than the token.
  const watch: Watch = (stop) => {
    const look = (): void => {
      const left = lastEventAt + silenceMs - Date.now();
      if (left > 0) timer = setTimeout(look, left);
      else stop(new DeadlineError(`The model was silent for ${silenceMs} ms`));
    };
    let timer = setTimeout(look, silenceMs);
    return () => clearTimeout(timer);
  };

  return untilStopped({ watch, signal: request.signal }, (signal) => {
    let events = 0;
    const guarded: Listener = {
      ...listener,
      onProgress() {
        // Events that were already read must not reach a chat that has moved on.
        signal.throwIfAborted();
        if (++events > MAX_EVENTS) throw new ProviderError("The reply does not end", 400);
        lastEventAt = Date.now();
        listener.onProgress();
      },
    };
    return model.generate({ ...request, signal }, guarded);
  });
}
