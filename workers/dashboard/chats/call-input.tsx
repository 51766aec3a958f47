import type { ReactNode } from "react";
import type { ToolCallPart } from "../../../schema/messages.ts";
import { json } from "../format.ts";
import { Code } from "../ui/marks.tsx";
import { Markdown } from "./markdown.tsx";

type Call = Pick<ToolCallPart, "name" | "input" | "input_json">;

/** The plan that the call proposes, if it proposes one and nothing else. */
function planOf({ name, input: { plan, ...rest } }: Call): string | null {
  const isPlan = name === "propose_plan" && Object.keys(rest).length === 0;
  return isPlan && typeof plan === "string" ? plan : null;
}

export function CallInput({ call }: { call: Call }): ReactNode {
  const plan = planOf(call);
  return plan === null ? (
    <Code>{call.input_json ?? json(call.input)}</Code>
  ) : (
    <Markdown text={plan} />
  );
}
