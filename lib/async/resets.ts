/**
 * Makes a call to an object, and once more if the object was reset under it, as a deploy resets
 * them all. A stub stays broken after that, so `call` must get its own. It may run twice.
 */
export async function acrossReset<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    const { retryable, overloaded } = Object(error) as { retryable?: true; overloaded?: true };
    if (!retryable || overloaded) throw error;
    return call();
  }
}
