import type { ReactNode } from "react";
import type { Chat, Decision, PendingAction } from "../../../schema/chats.ts";
import { api, path } from "../api/client.ts";
import { ActionButton, ActionForm } from "../ui/buttons.tsx";
import { Field } from "../ui/form.tsx";
import { CallInput } from "./call-input.tsx";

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
        {action.name !== "propose_plan" && (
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
      <CallInput call={action} />
      <Answer chatId={chat.id} action={action} />
    </div>
  ));
}
