/** An invocation has six connections. A seventh would spend its deadline in the queue. */
const AT_ONCE = 6;

/** Like `Promise.all` over `items.map(work)`, with no more in flight than there are connections. */
export async function fanOut<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const remaining = items.entries();
  const drain = async (): Promise<void> => {
    for (const [index, item] of remaining) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
  return results;
}
