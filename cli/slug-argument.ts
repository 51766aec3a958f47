import { InvalidArgumentError } from "commander";
import { Slug } from "../schema/common.ts";

/** Checks the name of a workspace or a task on the command line, as the deployment would. */
export function parseSlug(text: string): string {
  const problem = Slug.safeParse(text).error?.issues[0]?.message;
  if (problem) throw new InvalidArgumentError(`It ${problem}.`);
  return text;
}
