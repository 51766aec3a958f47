import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Chat } from "../../../schema/chats.ts";
import { ConnectPrompt } from "../accounts/connect-prompt.tsx";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { useParam } from "../ui/filters.tsx";
import { Badge, Tag } from "../ui/marks.tsx";
import { Page, Tabs } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { CHAT_FIELDS } from "./chat-fields.ts";
import { ChatDetails, ChatGrants, ChatRuns, ChatToolList } from "./chat-side.tsx";
import { Composer } from "./composer.tsx";
import { Transcript } from "./transcript.tsx";

const SIDES = [
  ["Runs", ChatRuns],
  ["Tools", ChatToolList],
  ["Grants", ChatGrants],
  ["Details", ChatDetails],
] as const;

function ChatActions({ chat, url }: { chat: Chat; url: string }): ReactNode {
  return (
    <>
      <DialogButton label="Edit chat">
        {(close) => <SettingsForm fields={CHAT_FIELDS} url={url} stored={chat} close={close} />}
      </DialogButton>
      <ActionButton
        target={chat.archived}
        act={() => api("PATCH", url, { archived: !chat.archived })}
      >
        {chat.archived ? "Unarchive" : "Archive"}
      </ActionButton>
      <ConfirmButton
        label="Delete"
        question="Delete this chat and its runs for good?"
        act={() => api("DELETE", url).then(() => navigate("/chats"))}
      />
    </>
  );
}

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

function ChatView({ chat, url }: { chat: Chat; url: string }): ReactNode {
  const [side] = useParam("side");
  const [tab, Side] = SIDES.find(([name]) => name.toLowerCase() === side) ?? SIDES[0];
  const [sent, setSent] = useState(0);
  const { id, parent_id, run_id } = chat;
  const links = SIDES.map(
    ([name]) => [name, `${path`/chats/${id}`}?side=${name.toLowerCase()}`] as const,
  );
  const busy = chat.status === "running" || chat.status === "requires_action";
  return (
    <Page
      className="chat"
      title={chat.title ?? "Untitled chat"}
      parent={
        parent_id
          ? { href: path`/chats/${parent_id}`, label: "Parent chat" }
          : { href: "/chats", label: "Chats" }
      }
      marks={
        <>
          {chat.mode !== "normal" && <Tag>{chat.mode} mode</Tag>}
          <Badge status={chat.status} />
        </>
      }
      actions={<ChatActions chat={chat} url={url} />}
    >
      <div className="chat-columns">
        <div className="panel conversation">
          <Transcript chat={chat} sent={sent} />
          <ConnectPrompt chat={chat} />
          <Queue chat={chat} url={url} />
          <Composer
            chatId={id}
            busy={chat.status === "running"}
            send={({ headers, ...body }) => {
              setSent(sent + 1);
              return api("POST", `${url}/messages`, body, headers);
            }}
          >
            {busy && run_id && (
              <ActionButton target={run_id} act={() => api("POST", `${url}/interrupt`, { run_id })}>
                Stop
              </ActionButton>
            )}
          </Composer>
        </div>
        <div className="panel chat-side">
          <Tabs label="About this chat" current={tab} links={Object.fromEntries(links)} />
          <Side chat={chat} />
        </div>
      </div>
    </Page>
  );
}

export function ChatPage({ id }: { id: string }): ReactNode {
  const url = path`/api/chats/${id}`;
  const chat = useResource<Chat>(url);
  return <Loaded from={chat}>{(data) => <ChatView chat={data} url={url} />}</Loaded>;
}
