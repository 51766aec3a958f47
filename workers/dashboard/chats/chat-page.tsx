import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Chat } from "../../../schema/chats.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { AssistantTag } from "../assistants/links.tsx";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { useParam } from "../ui/filters.tsx";
import { Badge, Tag } from "../ui/marks.tsx";
import { Loaded } from "../ui/notices.tsx";
import { Page, Tabs } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { CHAT_FIELDS } from "./chat-fields.ts";
import { ChatDetails, ChatGrants, ChatRuns, ChatToolList } from "./chat-side.tsx";
import { Conversation } from "./conversation.tsx";
import { VisitorTag } from "./labels.tsx";
import "./chat-page.css";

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
      <a className="button" href={`${url}/export`} download>
        Export
      </a>
      <ConfirmButton
        label="Delete"
        question="Delete this chat and its runs for good?"
        act={() => api("DELETE", url).then(() => navigate("/chats"))}
      />
    </>
  );
}

function ChatView({ chat, url }: { chat: Chat; url: string }): ReactNode {
  const [side] = useParam("side");
  const [tab, Side] = SIDES.find(([name]) => name.toLowerCase() === side) ?? SIDES[0];
  const { id, parent_id } = chat;
  const links = SIDES.map(
    ([name]) => [name, `${path`/chats/${id}`}?side=${name.toLowerCase()}`] as const,
  );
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
          {chat.assistant && <AssistantTag slug={chat.assistant} />}
          {chat.mode !== "normal" && <Tag>{chat.mode} mode</Tag>}
          {chat.visitor && <VisitorTag owner={chat.owner} visitor={chat.visitor} />}
          {chat.untrusted_sources.length > 0 && (
            <Link className="badge warn" href={`${path`/chats/${id}`}?side=details`}>
              has read untrusted text
            </Link>
          )}
          <Badge status={chat.pause ? "paused" : chat.status} />
        </>
      }
      actions={<ChatActions chat={chat} url={url} />}
    >
      <div className="chat-columns">
        <div className="panel conversation">
          <Conversation chat={chat} />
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
