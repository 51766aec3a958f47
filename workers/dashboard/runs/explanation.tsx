import type { ReactNode } from "react";
import type { ListedRun } from "./read-run.ts";

/** The API puts the names in an explanation between backticks. */
export function Explanation({ run }: { run: ListedRun }): ReactNode {
  return run.summary.explanation
    ?.split("`")
    .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}
