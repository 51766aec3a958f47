/** The list itself, for a loop or an `every` that would pass if there were nothing in it. */
export function nonEmpty<List extends { length: number }>(list: List): List {
  if (list.length === 0) throw new Error("The list is empty, so a check of its items cannot fail");
  return list;
}
