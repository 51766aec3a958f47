import type { ReactNode } from "react";
import type { Chat, Decision, PendingAction } from "../../../schema/chats.ts";
import { api, path } from "../api/client.ts";
import { json } from "../format.ts";
import { ActionButton, ActionForm } from "../ui/buttons.tsx";
import { Field } from "../ui/form.tsx";
import { Code } from "../ui/marks.tsx";
import { Markdown } from "./markdown.tsx";

/** The plan that the action asks a person to approve, if it is one. */
function planOf({ kind, name, input }: PendingAction): string | null {
  const isPlan = kind === "approval" && name === "propose_plan";
  return isPlan && typeof input.plan === "string" ? input.plan : null;
}

function Request({ action }: { action: PendingAction }): ReactNode {
  const plan = planOf(action);
  return plan === null ? <Code>{json(action.input)}</Code> : <Markdown text={plan} />;
}

function Answer({ chatId, action }: { chatId: string; action: PendingAction }): ReactNode {
  const { kind, call_id } = action;
  const decide = (decision: Decision["decision"]) => (): Promise<unknown> =>
    api("POST", path`/api/chats/${chatId}/approvals`, { call_id, decision });
  if (kind === "approval") {
    return (
      <div className="row">
        <ActionButton className="primary" act={decide("once")}>
          Approve
        </ActionButton>
        {planOf(action) === null && (
          <ActionButton act={decide("always")}>Always approve</ActionButton>
        )}
        <ActionButton className="danger" act={decide("deny")}>
          Deny
        </ActionButton>
      </div>
    );
  }
  return (
    <ActionForm
      submit="Give result"
      act={(values) =>
        api("POST", path`/api/chats/${chatId}/tool-results`, {
          results: [{ call_id, output: values.text("output") }],
        })
      }
    >
      <Field label="Result" hint="The program that made this chat normally gives it.">
        <textarea name="output" rows={2} />
      </Field>
    </ActionForm>
  );
}

export function PendingActions({ chat }: { chat: Chat }): ReactNode {
  return chat.pending_actions.map((action) => (
    <div key={action.call_id} className="pending stack" role="group" aria-label={action.name}>
      <p>
        <code>{action.name}</code> waits for{" "}
        {action.kind === "approval" ? "approval" : "its result"}
      </p>
      <Request action={action} />
      <Answer chatId={chat.id} action={action} />
    </div>
  ));
}
