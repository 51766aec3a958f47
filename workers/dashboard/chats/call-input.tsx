import type { ReactNode } from "react";
import type { ToolCallPart } from "../../../schema/messages.ts";
import { Code } from "../ui/marks.tsx";
import { argumentsOf } from "./arguments.ts";
import { Markdown } from "./markdown.tsx";

type Call = Pick<ToolCallPart, "name" | "input" | "input_json">;

/** A longer value gets a box that scrolls. */
const MAX_INLINE_LENGTH = 300;

/** The plan that the call proposes, if it proposes one and nothing else. */
function planOf({ name, input: { plan, ...rest } }: Call): string | null {
  const isPlan = name === "propose_plan" && Object.keys(rest).length === 0;
  return isPlan && typeof plan === "string" ? plan : null;
}

function Value({ text, isJson }: { text: string; isJson: boolean }): ReactNode {
  if (text.length > MAX_INLINE_LENGTH || text.includes("\n")) return <Code>{text}</Code>;
  return isJson ? <code>{text}</code> : <span className="plain">{text}</span>;
}

export function CallInput({ call }: { call: Call }): ReactNode {
  const plan = planOf(call);
  if (plan !== null) return <Markdown text={plan} />;
  const all = argumentsOf(call);
  if (all.length === 0) return <p className="muted">No arguments</p>;
  return (
    <dl className="arguments">
      {all.map(({ name, text, isJson }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Value text={text} isJson={isJson} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
