import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Chat } from "../../../schema/chats.ts";
import { ConnectPrompt } from "../accounts/connect-prompt.tsx";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ActionButton, ActionForm, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { useParam } from "../ui/filters.tsx";
import { Field } from "../ui/form.tsx";
import { Badge, Tag } from "../ui/marks.tsx";
import { Page, Tabs } from "../ui/page.tsx";
import { ChatDetails, ChatRuns, ChatToolList } from "./chat-side.tsx";
import { Composer } from "./composer.tsx";
import { ModeField } from "./mode-field.tsx";
import { Transcript } from "./transcript.tsx";

function ChatActions({ chat, url }: { chat: Chat; url: string }): ReactNode {
  return (
    <>
      <DialogButton label="Edit chat">
        {(close) => (
          <ActionForm
            submit="Save"
            close={close}
            act={(values) =>
              api("PATCH", url, {
                title: values.text("title") || undefined,
                mode: values.text("mode"),
              })
            }
          >
            <Field label="Title">
              <input name="title" defaultValue={chat.title ?? ""} />
            </Field>
            <ModeField mode={chat.mode} />
          </ActionForm>
        )}
      </DialogButton>
      <ActionButton act={() => api("PATCH", url, { archived: !chat.archived })}>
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
  return (
    <ul className="queue" aria-label="Queue">
      {chat.queue.map(({ id, text }) => (
        <li key={id}>
          <Tag>queued</Tag>
          <span className="clip grow">{text}</span>
          <ActionButton className="link" act={() => api("DELETE", `${url}/queue/${id}`)}>
            Withdraw
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

function ChatView({ chat, url }: { chat: Chat; url: string }): ReactNode {
  const [side] = useParam("side");
  const tab = side === "tools" ? "Tools" : side === "details" ? "Details" : "Runs";
  const Side = { Runs: ChatRuns, Tools: ChatToolList, Details: ChatDetails }[tab];
  const here = path`/chats/${chat.id}`;
  const busy = chat.status === "running" || chat.status === "requires_action";
  return (
    <Page
      className="chat"
      title={chat.title ?? "Untitled chat"}
      parent={{ href: "/chats", label: "Chats" }}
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
          <Transcript chat={chat} />
          <ConnectPrompt chat={chat} />
          <Queue chat={chat} url={url} />
          <Composer
            busy={chat.status === "running"}
            send={({ headers, ...body }) => api("POST", `${url}/messages`, body, headers)}
          >
            {busy && <ActionButton act={() => api("POST", `${url}/interrupt`)}>Stop</ActionButton>}
          </Composer>
        </div>
        <div className="panel chat-side">
          <Tabs
            label="About this chat"
            current={tab}
            links={{ Runs: here, Tools: `${here}?side=tools`, Details: `${here}?side=details` }}
          />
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
