import type { ReactNode } from "react";
import { Link } from "wouter";
import {
  type ChatPage,
  ChatStatus,
  type ChatSummary,
  type PendingAction,
} from "../../../schema/chats.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { AssistantTag } from "../assistants/links.tsx";
import { count } from "../format.ts";
import { SelectFilter, TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Badge, Tag, When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";
import { Labels, VisitorTag } from "./labels.tsx";

function describeWait({ kind, name, server, message }: PendingAction): string {
  if (kind === "input") return `${server} asks: ${message}`;
  return `${name} waits for ${kind === "approval" ? "approval" : "its result"}`;
}

const COLUMNS: Column<ChatSummary>[] = [
  {
    head: "Chat",
    kind: "main",
    cell: ({
      id,
      title,
      owner,
      visitor,
      assistant,
      labels,
      error,
      task,
      archived,
      parent_id,
      pending_actions: [wait],
    }) => (
      <>
        <span className="row">
          <Link className="name" href={path`/chats/${id}`}>
            {title ?? "Untitled chat"}
          </Link>
          {assistant && <AssistantTag slug={assistant} />}
          {visitor && <VisitorTag owner={owner} visitor={visitor} />}
          {archived && <Tag>archived</Tag>}
          {parent_id && <Tag>sub-agent</Tag>}
          <Labels labels={labels} />
        </span>
        {task && <p className="muted">{`${task.state}: ${task.summary}`}</p>}
        {wait && <p className="muted clamp-2">{describeWait(wait)}</p>}
        {error && <p className="error">{error.message}</p>}
      </>
    ),
  },
  { head: "Status", cell: ({ status, pause }) => <Badge status={pause ? "paused" : status} /> },
  { head: "Owner", cell: ({ owner }) => <Clipped text={owner} /> },
  {
    head: "Tokens",
    kind: "number",
    cell: ({ usage }) => count(usage.input_tokens + usage.output_tokens),
  },
  { head: "Active", kind: "number", cell: (chat) => <When time={chat.updated_at} /> },
];

export function ChatsPage(): ReactNode {
  const query = useFilters("q", "status", "label", "owner", "visitor", "archived");
  // A chat that waits for someone must not be missed because it was archived.
  const isWaitingList = query.status === "requires_action";
  const page = useResource<ChatPage>("/api/chats", {
    query: isWaitingList ? { archived: "any", ...query } : query,
  });
  const isAdmin = useIsAdmin();
  const hasVisitors = "visitor" in query || page.data?.chats.some(({ visitor }) => visitor);
  const empty =
    Object.keys(query).length > 0 ? (
      <Empty title="No chat matches these filters" />
    ) : (
      <Empty title="No chats yet">Start one here, or from Slack, a hook or the API.</Empty>
    );
  return (
    <Page
      title="Chats"
      actions={
        <Link className="button primary" href="/chats/new">
          New chat
        </Link>
      }
    >
      <search className="filters">
        <TextFilter name="q" label="Search chats" />
        <SelectFilter name="status" label="Status" options={ChatStatus.options} />
        <SelectFilter
          name="archived"
          label="Show"
          options={
            isWaitingList ? { false: "active", true: "archived" } : { true: "archived", any: "all" }
          }
          any={isWaitingList ? "all" : "active"}
        />
        <TextFilter name="label" label="Label" />
        {isAdmin && <TextFilter name="owner" label="Owner" />}
        {hasVisitors && <TextFilter name="visitor" label="Visitor" />}
      </search>
      <List from={page}>
        {({ chats }) => (
          <Table rows={chats} columns={COLUMNS} keyOf={({ id }) => id} empty={empty} />
        )}
      </List>
    </Page>
  );
}
