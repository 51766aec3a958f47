// Checks an event against a hook's `when`.

import { matchesGlob } from "../../lib/text/glob.ts";
import { clip } from "../../lib/text/text.ts";
import { isJsonObject } from "../../schema/common.ts";
import type { Condition, ConditionResult, HookRules } from "../../schema/hooks.ts";
import { type HookEvent, valueAt } from "./event.ts";

const MAX_FOUND_BYTES = 120;

/** Compares as text, because headers and forms have no numbers. Null stands for nothing there. */
function isMatch(expected: unknown, found: unknown): boolean {
  if (expected === null || found === null) return expected === found;
  const [pattern = "", text = ""] = [expected, found].map((value) =>
    typeof value === "string" ? value : JSON.stringify(value),
  );
  return typeof found !== "object" && matchesGlob(pattern, text);
}

function meets(condition: Condition, found: unknown): boolean {
  if (isJsonObject(condition))
    return "not" in condition
      ? !meets(condition.not, found)
      : condition.exists === (found !== null);
  const values = [found].flat();
  return [condition].flat().some((expected) => values.some((value) => isMatch(expected, value)));
}

export function checkConditions(when: HookRules["when"], event: HookEvent): ConditionResult[] {
  return Object.entries(when ?? {}).map(([path, expected]) => {
    const found = valueAt(event, path);
    return {
      path,
      expected,
      found: found === undefined ? null : clip(JSON.stringify(found), MAX_FOUND_BYTES),
      matches: meets(expected, found ?? null),
    };
  });
}

export function explainMismatch({ path, expected, found }: ConditionResult): string {
  return `${path} is ${found ?? "absent"}, and the hook wants ${JSON.stringify(expected)}.`;
}
