import { type ReactNode, useState } from "react";
import type { Chat } from "../../../schema/chats.ts";
import { isInTurn } from "../../../schema/chats.ts";
import { ConnectPrompt } from "../accounts/connect-prompt.tsx";
import { api, dunlin, explain, path } from "../api/client.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { Tag } from "../ui/marks.tsx";
import { Composer } from "./composer.tsx";
import { Transcript } from "./transcript.tsx";

function Queue({ chat, url }: { chat: Chat; url: string }): ReactNode {
  if (chat.queue.length === 0) return null;
  const target = chat.queue.map(({ id }) => id).join();
  return (
    <ul className="queue" aria-label="Queue">
      {chat.queue.map(({ id, text }) => (
        <li key={id}>
          <Tag>queued</Tag>
          <span className="clip grow">{text}</span>
          <ActionButton
            className="link"
            target={target}
            act={() => api("DELETE", `${url}/queue/${id}`)}
          >
            Withdraw
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

interface ConversationProps {
  chat: Chat;
  /** These two are the composer's. */
  draft?: string;
  takesFocus?: boolean;
}

/** A chat's transcript, approvals, queue and composer. It goes in an element of class `conversation`. */
export function Conversation({ chat, draft = chat.id, takesFocus }: ConversationProps): ReactNode {
  const [sent, setSent] = useState(0);
  const { id, run_id } = chat;
  const url = path`/api/chats/${id}`;
  const busy = isInTurn(chat);
  return (
    <>
      <Transcript chat={chat} sent={sent} />
      <ConnectPrompt chat={chat} />
      <Queue chat={chat} url={url} />
      <Composer
        draft={draft}
        prompts={`${url}/prompts`}
        takesFocus={takesFocus}
        busy={chat.status === "running"}
        send={({ idempotencyKey, ...body }) => {
          setSent(sent + 1);
          return dunlin.send(chat.id, body, { idempotencyKey }).catch(explain);
        }}
      >
        {busy && run_id && (
          <ActionButton target={run_id} act={() => api("POST", `${url}/interrupt`, { run_id })}>
            Stop
          </ActionButton>
        )}
      </Composer>
    </>
  );
}
