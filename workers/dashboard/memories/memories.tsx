import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Memory, type MemoryPage, ScopeKind } from "../../../schema/memories.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { nameOf } from "../format.ts";
import { AssistantFilter } from "../ui/assistant-filter.tsx";
import { ConfirmButton } from "../ui/buttons.tsx";
import { SelectFilter, TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Badge, When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

/** A page asks an object for each of its scopes, so it is not read as often as other lists. */
const REFRESH_MS = 60_000;
const QUOTED_LENGTH = 120;

function deleteQuestion({ text }: Memory): string {
  const start = Array.from(text).slice(0, QUOTED_LENGTH).join("");
  return `Delete “${start}${start === text ? "" : "…"}” for good? What was said in chats stays there.`;
}

const FROM: Column<Memory> = {
  head: "From",
  cell: ({ actor }) => <Clipped text={nameOf(actor)} />,
};

const COLUMNS: Column<Memory>[] = [
  { head: "Memory", kind: "main", cell: ({ text }) => <span className="plain">{text}</span> },
  { head: "Assistant", cell: ({ assistant }) => <Clipped text={assistant} /> },
  { head: "Scope", cell: ({ scope }) => <Badge status={scope} /> },
  FROM,
  {
    head: "Saved",
    cell: ({ chat_id, created_at }) => (
      <Link href={path`/chats/${chat_id}`} title="Open the chat in which it was saved">
        <When time={created_at} />
      </Link>
    ),
  },
  {
    head: "Action",
    cell: (memory) => (
      <ConfirmButton
        label="Delete"
        question={deleteQuestion(memory)}
        act={() => api("DELETE", path`/api/memories/${memory.id}`)}
      />
    ),
  },
];

function Nothing({ isFiltered, hasMore }: { isFiltered: boolean; hasMore: boolean }): ReactNode {
  const isAdmin = useIsAdmin();
  if (hasMore) return <Empty title="None so far">The next page searches further.</Empty>;
  if (isFiltered) return <Empty title="No memories match" />;
  return (
    <Empty title="No memories yet">
      {isAdmin
        ? "Turn on an assistant's memory, and ask it in a chat to remember something."
        : "No assistant keeps anything from your chats."}
    </Empty>
  );
}

export function Memories(): ReactNode {
  const isAdmin = useIsAdmin();
  const filters = useFilters("q", "assistant", "scope", "actor");
  // The table shows a key's owner without the prefix, so that is what people type.
  const actor = filters.actor?.replace(/^[^:]+$/, "key:$&");
  const query = { ...filters, actor };
  const page = useResource<MemoryPage>("/api/memories", { query, refreshMs: REFRESH_MS });
  return (
    <>
      <p className="muted">
        {isAdmin
          ? "What assistants keep from one chat to the next, for one person or for all who use them."
          : "What assistants keep from your chats. Admins can see this too, and a shared memory reaches all who use its assistant."}
      </p>
      <search className="filters">
        <TextFilter name="q" label="Search" />
        <AssistantFilter />
        <SelectFilter name="scope" label="Scope" options={ScopeKind.options} />
        {isAdmin && <TextFilter name="actor" label="From" />}
      </search>
      <List from={page}>
        {({ memories, next_cursor }) => (
          <Table
            rows={memories}
            columns={COLUMNS.filter((column) => isAdmin || column !== FROM)}
            keyOf={({ id }) => id}
            empty={
              <Nothing
                isFiltered={Object.keys(filters).length > 0}
                hasMore={next_cursor !== null}
              />
            }
          />
        )}
      </List>
    </>
  );
}
