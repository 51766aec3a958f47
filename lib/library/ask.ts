// Asks the Library's objects within a deadline, and says why if there is no answer.

import { DeadlineError, withDeadline } from "../async/deadline.ts";
import { acrossReset } from "../async/resets.ts";
import type { Env } from "../runtime/env.ts";
import type { CollectionApi, LibraryApi } from "../runtime/library-api.ts";
import { log } from "../runtime/log.ts";
import { Refusal } from "../runtime/refusal.ts";
import { describeError, preview } from "../text/text.ts";
import { COLLECTION_PREFIX, requireLibrary } from "./client.ts";

/** A change may wait five seconds for D1, and should then be able to say so itself. */
const DEADLINE_MS = 8000;
/** A collection's changes go in order. A sync sends four at once, and each PDF may take 20 seconds. */
const COLLECTION_CHANGE_MS = 100_000;

/** The code of the one refusal after which a change may or may not have been made. */
export const NO_ANSWER = "library_unavailable";

interface Question {
  /** The object's name. */
  name: string;
  isChange: boolean;
  ms?: number;
}

/** Undefined for a failure that is not known to pass. */
function passingCause(error: unknown, ms: number): string | undefined {
  if (error instanceof DeadlineError) return `did not answer within ${ms / 1000} seconds`;
  const { retryable, overloaded } = Object(error) as { retryable?: true; overloaded?: true };
  if (overloaded) return "is overloaded";
  return retryable && "was restarted, or could not be reached";
}

/** Asks one of the Library's objects, perhaps twice. It throws nothing but refusals. */
export async function askLibrary<T>(
  env: Env,
  { name, isChange, ms = DEADLINE_MS }: Question,
  ask: (library: LibraryApi) => Promise<T>,
): Promise<T> {
  const objects = requireLibrary(env);
  try {
    return await withDeadline({ ms, what: "The library" }, () =>
      acrossReset(() => ask(objects.getByName(name))),
    );
  } catch (error) {
    log("warn", "library did not answer", { name, error: preview(describeError(error)) });
    const cause = passingCause(error, ms);
    const sentences = [
      `The library ${cause ?? "failed unexpectedly"}.`,
      isChange && "The outcome is unknown: the change may have been made, or may yet be.",
      cause ? "Try again shortly." : "The Worker's log has the detail.",
    ];
    throw new Refusal(cause ? 503 : 500, NO_ANSWER, sentences.filter(Boolean).join(" "));
  }
}

export function askCollection<T>(
  env: Env,
  name: string,
  ask: (collection: CollectionApi) => Promise<T>,
): Promise<T> {
  return askLibrary(env, { name: COLLECTION_PREFIX + name, isChange: false }, ask);
}

export function changeCollection<T>(
  env: Env,
  name: string,
  change: (collection: CollectionApi) => Promise<T>,
): Promise<T> {
  const question = { name: COLLECTION_PREFIX + name, isChange: true, ms: COLLECTION_CHANGE_MS };
  return askLibrary(env, question, change);
}
