/** An invocation has six connections. A seventh would spend its deadline in the queue. */
const CONNECTIONS = 6;

/** Like `Promise.all` over `items.map(work)`, with no more than `atOnce` in flight. */
export async function fanOut<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  atOnce = CONNECTIONS,
): Promise<Result[]> {
  const results: Result[] = [];
  const remaining = items.entries();
  const drain = async (): Promise<void> => {
    for (const [index, item] of remaining) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, drain));
  return results;
}

/** `filter` for a test that may have to wait. All items are tested at once. */
export async function filterAsync<T>(
  items: readonly T[],
  test: (item: T) => Promise<boolean> | boolean,
): Promise<T[]> {
  const passed = await Promise.all(items.map(async (item) => test(item)));
  return items.filter((_, index) => passed[index]);
}
