/** Runs `work` once all that it was given before has ended, well or badly. */
export type InOrder = <T>(work: () => Promise<T>) => Promise<T>;

/** Other requests reach a Durable Object while one awaits. This keeps them from overtaking it. */
export function oneAtATime(): InOrder {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}
