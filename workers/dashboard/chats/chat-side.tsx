import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Chat, ChatGrant, ChatTools } from "../../../schema/chats.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { AssistantLink } from "../assistants/links.tsx";
import { json, nameOf, tokens } from "../format.ts";
import { RunCards } from "../runs/run-cards.tsx";
import { useChatRuns } from "../runs/use-run.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { Badge, Code, When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Facts } from "../ui/page.tsx";
import { CostOf } from "../usage/cost.tsx";
import { Labels } from "./labels.tsx";
import { ToolGroups } from "./tool-groups.tsx";

export function ChatRuns({ chat }: { chat: Chat }): ReactNode {
  const page = useChatRuns(chat.id);
  return (
    <Loaded from={page}>
      {({ runs, next_cursor }) => (
        <>
          <RunCards runs={runs} empty={<Empty title="No runs yet" />} />
          {next_cursor && (
            <p className="padded">
              <Link href={withQuery("/runs", { chat: chat.id })}>All runs of this chat</Link>
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}

export function ChatToolList({ chat }: { chat: Chat }): ReactNode {
  const tools = useResource<ChatTools>(path`/api/chats/${chat.id}/tools`, { refreshMs: false });
  return <Loaded from={tools}>{(data) => <ToolGroups {...data} />}</Loaded>;
}

function Grants({ chat, grants }: { chat: Chat; grants: ChatGrant[] }): ReactNode {
  if (grants.length === 0)
    return (
      <Empty title="No grants">
        “Always approve” lets a tool run unasked in this chat, and lists it here.
      </Empty>
    );
  const target = grants.map(({ id }) => id).join();
  return (
    <ul className="lines" aria-label="Grants">
      {grants.map(({ id, tool, actor, granted_by, created_at }) => (
        <li key={id} className="row">
          <div className="grow">
            <code>{tool}</code>
            <p className="muted">
              Runs unasked in {nameOf(actor)}’s turns.
              {granted_by && created_at && (
                <>
                  {" "}
                  Granted by {nameOf(granted_by)}, <When time={created_at} />.
                </>
              )}
            </p>
          </div>
          <ActionButton
            target={target}
            act={() => api("DELETE", path`/api/chats/${chat.id}/grants/${id}`)}
          >
            Revoke
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

export function ChatGrants({ chat }: { chat: Chat }): ReactNode {
  const list = useResource<{ grants: ChatGrant[] }>(path`/api/chats/${chat.id}/grants`);
  return <Loaded from={list}>{({ grants }) => <Grants chat={chat} grants={grants} />}</Loaded>;
}

export function ChatDetails({ chat }: { chat: Chat }): ReactNode {
  const { assistant, usage, workspace, labels, task, params, untrusted_sources } = chat;
  const inherited = assistant ? "the assistant's" : "the default ones";
  return (
    <Facts
      of={{
        "Untrusted text":
          untrusted_sources.length > 0
            ? `From ${untrusted_sources.join(", ")}. Each call that is not read-only now waits for approval.`
            : null,
        Owner: chat.owner,
        Created: <When time={chat.created_at} />,
        Assistant: assistant && <AssistantLink slug={assistant} />,
        Model: <code>{chat.model}</code>,
        Parameters: Object.keys(params).length > 0 ? <code>{JSON.stringify(params)}</code> : null,
        Mode: chat.mode,
        "Sub-agent of": chat.parent_id && (
          <Link href={path`/chats/${chat.parent_id}`}>its parent chat</Link>
        ),
        Tokens: tokens(usage),
        Cost: <CostOf url={path`/api/chats/${chat.id}`} usage={usage} />,
        Task: task && (
          <>
            <Badge status={task.state} /> {task.summary}
          </>
        ),
        Labels: Object.keys(labels).length > 0 ? <Labels labels={labels} /> : null,
        Servers: chat.servers ? chat.servers.join(", ") || "none" : inherited,
        Workspace: workspace && <Link href={path`/workspaces/${workspace}`}>{workspace}</Link>,
        "Delivers to": chat.channels.join(", ") || null,
        "System prompt": chat.system_prompt && <Code>{chat.system_prompt}</Code>,
        "Output schema": chat.output_schema && <Code>{json(chat.output_schema)}</Code>,
        Id: <code>{chat.id}</code>,
      }}
    />
  );
}
