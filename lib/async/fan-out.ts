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
