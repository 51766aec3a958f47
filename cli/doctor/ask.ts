import type * as z from "zod";
import { withDeadline } from "../../lib/async/deadline.ts";
import { parseJson } from "../../lib/text/text.ts";
import type { Deployment } from "../deployment.ts";

/** Longer than the deployment gives a model, so that its own account of a timeout arrives. */
const DEADLINE_MS = 90_000;

/** What answers may be another program, or another version, so its answer is checked. */
export function ask<T>(
  deployment: Deployment,
  { method = "GET", path, ms = DEADLINE_MS }: { method?: string; path: string; ms?: number },
  schema: z.ZodType<T>,
): Promise<T> {
  return withDeadline({ ms, what: `${method} ${path}` }, async (signal) => {
    const response = await deployment.fetch(path, { method, signal });
    const answer = schema.safeParse(parseJson(await response.text()));
    if (answer.success) return answer.data;
    throw new Error(`${deployment.url.origin} does not answer ${path} as Dunlin does.`);
  });
}
