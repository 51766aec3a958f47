import type { ReactNode } from "react";
import { commandOf } from "../../../schema/prompt-commands.ts";
import { formOf, type PromptRequest } from "../../../schema/prompts.ts";
import { ServerFields } from "./server-fields.tsx";
import type { DraftPrompt } from "./use-draft.ts";

/** An argument that is left blank is not given. */
export function requestOf({ server, name, given }: DraftPrompt): PromptRequest {
  return {
    server,
    name,
    arguments: Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
  };
}

interface PromptFormProps {
  prompt: DraftPrompt;
  change: (prompt: DraftPrompt | undefined) => void;
  fault?: { name: string; problem: string };
}

/** A prompt that has been chosen, in the place of the composer's text. */
export function PromptForm({ prompt, change, fault }: PromptFormProps): ReactNode {
  const command = commandOf(prompt);
  const hasArguments = prompt.arguments.length > 0;
  return (
    <div
      className="prompt-form stack"
      role="group"
      aria-label={command}
      tabIndex={-1}
      ref={hasArguments ? undefined : takeFocus}
    >
      <div className="row">
        <code>{command}</code>
        <span className="clip muted grow">{prompt.description ?? prompt.title}</span>
        <button type="button" className="link" onClick={() => change(undefined)}>
          Remove
        </button>
      </div>
      <ServerFields
        form={formOf(prompt)}
        typed={prompt.given}
        change={(name, entry) =>
          change({ ...prompt, given: { ...prompt.given, [name]: String(entry) } })
        }
        fault={fault}
        takesFocus
      />
    </div>
  );
}

/** So that Enter sends it. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
