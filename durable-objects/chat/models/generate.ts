import { DeadlineError, untilStopped, type Watch } from "../../../lib/async/deadline.ts";
import { formatBytes, MAX_REPLY_BYTES } from "../../../schema/limits.ts";
import { tooLong } from "./failures.ts";
import type { Endpoint, Listener, ModelRequest, WireReply } from "./wire.ts";

/** A flood of empty events would spend the object's CPU before the silence had lasted long enough. */
const MAX_EMPTY_EVENTS = 100_000;

/**
 * Generates a reply. It gives up when nothing has been added to it for `silenceMs`, whatever else
 * the stream carries, and when it passes the limit on size.
 */
export function generateUnlessSilent(
  model: Endpoint,
  body: object,
  request: ModelRequest,
  listener: Listener & { silenceMs: number },
): Promise<WireReply> {
  const { silenceMs } = listener;
  let lastProgressAt = Date.now();
  // One timer that looks back, since setting a new one for each token would cost more than the token.
  const watch: Watch = (stop) => {
    const look = (): void => {
      const left = lastProgressAt + silenceMs - Date.now();
      if (left > 0) timer = setTimeout(look, left);
      else stop(new DeadlineError(`The model was silent for ${silenceMs} ms`));
    };
    let timer = setTimeout(look, silenceMs);
    return () => clearTimeout(timer);
  };

  return untilStopped({ watch, signal: request.signal }, (signal) => {
    let size = 0;
    let emptyEvents = 0;
    const guarded: Listener = {
      onText(text) {
        // Events that were already read must not reach a chat that has moved on.
        signal.throwIfAborted();
        listener.onText(text);
      },
      onProgress(bytes) {
        signal.throwIfAborted();
        emptyEvents = bytes > 0 ? 0 : emptyEvents + 1;
        if (emptyEvents > MAX_EMPTY_EVENTS)
          throw new DeadlineError("The model was silent but for empty events");
        if (bytes === 0) return;
        lastProgressAt = Date.now();
        listener.onProgress(bytes);
        size += bytes;
        if (size > MAX_REPLY_BYTES)
          throw tooLong(`The reply passed the limit of ${formatBytes(MAX_REPLY_BYTES)}`);
      },
    };
    return model.send(body, { ...request, signal }, guarded);
  });
}
