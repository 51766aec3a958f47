import type { ReactNode } from "react";
import { Mode } from "../../../schema/chats.ts";
import { Field, Options } from "../ui/form.tsx";

export function ModeField({ mode }: { mode: Mode }): ReactNode {
  return (
    <Field label="Mode" hint="plan: read-only until you approve a plan. explore: no MCP tools.">
      <select name="mode" defaultValue={mode}>
        <Options of={Mode.options} />
      </select>
    </Field>
  );
}
