import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Decision } from "../../../schema/chat-requests.ts";
import type { Chat, PendingAction } from "../../../schema/chats.ts";
import { api, path } from "../api/client.ts";
import { nameOf } from "../format.ts";
import { ActionButton, ActionForm } from "../ui/buttons.tsx";
import { Field } from "../ui/form.tsx";
import { CallInput } from "./call-input.tsx";
import { Question } from "./question.tsx";

interface ActionProps {
  chat: Chat;
  action: PendingAction;
}

function Approval({ chat, action }: ActionProps): ReactNode {
  const { call_id, name, agent_id, always_for } = action;
  // When one call is answered, here or elsewhere, the others move.
  const target = chat.pending_actions.map((each) => each.call_id).join();
  const decide = (decision: Decision["decision"]) => (): Promise<unknown> =>
    api("POST", path`/api/chats/${chat.id}/approvals`, { call_id, decision });
  const alike = chat.pending_actions.filter(
    (each) => each.name === name && each.agent_id === agent_id,
  );
  return (
    <>
      <div className="row">
        <ActionButton className="primary" target={target} act={decide("once")}>
          Approve
        </ActionButton>
        {always_for && (
          <ActionButton target={target} act={decide("always")}>
            Always approve
          </ActionButton>
        )}
        <ActionButton className="danger" target={target} act={decide("deny")}>
          Deny
        </ActionButton>
      </div>
      {always_for && (
        <small>
          “Always” lets <code>{name}</code> run unasked, with any arguments, in {nameOf(always_for)}
          ’s turns in {agent_id ? "the sub-agent’s" : "this"} chat.
          {alike.length > 1 && ` That includes all ${alike.length} calls that wait here.`} You can
          revoke it under Grants.
        </small>
      )}
    </>
  );
}

function ResultForm({ chat, action: { call_id } }: ActionProps): ReactNode {
  return (
    <ActionForm
      submit="Give result"
      act={(values) =>
        api("POST", path`/api/chats/${chat.id}/tool-results`, {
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
  return chat.pending_actions.map((action) => {
    const { call_id, name, kind, server, question, agent_id, untrusted_sources } = action;
    const Answer = kind === "approval" ? Approval : ResultForm;
    return (
      <div key={`${call_id}/${question}`} className="pending stack" role="group" aria-label={name}>
        <p>
          {kind === "input" ? (
            <>
              The server <strong>{server}</strong> asks, during <code>{name}</code>
            </>
          ) : (
            <>
              <code>{name}</code> waits for {kind === "approval" ? "approval" : "its result"}
            </>
          )}
          {agent_id && (
            <>
              {" "}
              in <Link href={path`/chats/${agent_id}`}>a sub-agent</Link>
            </>
          )}
        </p>
        {untrusted_sources && (
          <p className="notice warn" role="note">
            {agent_id ? "The sub-agent" : "This chat"} has read untrusted text from{" "}
            <strong>{untrusted_sources.join(", ")}</strong>. Check that this call is what was asked
            for.
          </p>
        )}
        {kind === "input" ? (
          <Question chatId={chat.id} action={action} />
        ) : (
          <>
            <CallInput call={action} />
            <Answer chat={chat} action={action} />
          </>
        )}
      </div>
    );
  });
}
