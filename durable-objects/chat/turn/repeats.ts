// Notices a model that makes the same failing call in step after step.

import { compareText } from "../../../lib/text/text.ts";
import { isJsonObject } from "../../../schema/common.ts";
import { MAX_REPEATED_FAILURES } from "../../../schema/limits.ts";
import type { StoredMessage, ToolCallPart } from "../../../schema/messages.ts";

function withSortedKeys(_key: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
    : value;
}

function signatureOf({ name, input, input_json }: ToolCallPart): string {
  return name + (input_json ?? JSON.stringify(input, withSortedKeys));
}

/** The failed calls of each of the last steps, newest first, back to one in which nothing failed. */
function lastFailures(messages: readonly StoredMessage[]): Set<string>[] {
  const steps: Set<string>[] = [];
  const failedIds = new Set<string>();
  for (const { role, parts } of messages.toReversed()) {
    if (parts[0]?.type === "tool_result" && parts[0].is_error) failedIds.add(parts[0].call_id);
    if (role === "tool") continue;
    const failed = parts
      .filter((part) => part.type === "tool_call")
      .filter(({ id }) => failedIds.has(id));
    if (failed.length === 0 || steps.length > MAX_REPEATED_FAILURES) break;
    steps.push(new Set(failed.map(signatureOf)));
  }
  return steps;
}

/** Given a turn's messages, tells for a new call in how many steps in a row it has just failed. */
export function failureCounter(messages: readonly StoredMessage[]): (call: ToolCallPart) => number {
  const steps = lastFailures(messages);
  return (call) => {
    if (steps.length === 0) return 0;
    const signature = signatureOf(call);
    const count = steps.findIndex((failed) => !failed.has(signature));
    return count < 0 ? steps.length : count;
  };
}
