import { type ReactNode } from "react";
import { Rating } from "../../../schema/feedback.ts";
import { RunKind, type RunPage, RunStatus } from "../../../schema/runs.ts";
import { path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useSeesAll } from "../api/session.ts";
import { duration } from "../format.ts";
import { AssistantFilter } from "../ui/assistant-filter.tsx";
import { SelectFilter, TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Empty } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { SinceFilter } from "../ui/since-filter.tsx";
import { RunCards } from "./run-cards.tsx";

const DURATIONS = Object.fromEntries(
  [1000, 2000, 5000, 10_000, 30_000].map((ms) => [ms, `${duration(ms)} or more`]),
);

export function RunsPage(): ReactNode {
  const { chat, ...query } = useFilters(
    "chat",
    "status",
    "kind",
    "owner",
    "assistant",
    "assistant_version",
    "feedback",
    "model",
    "server",
    "used_server",
    "min_duration_ms",
    "since",
  );
  const page = useResource<RunPage>(chat ? path`/api/chats/${chat}/runs` : "/api/runs", { query });
  const seesAll = useSeesAll();
  const empty =
    Object.keys(query).length > 0 ? (
      <Empty title="No run matches these filters">
        {page.data?.next_cursor && "Older runs on the next page may."}
      </Empty>
    ) : (
      <Empty title="No runs yet">Every turn of a chat leaves one here.</Empty>
    );
  return (
    <Page title="Runs" parent={chat ? { href: path`/chats/${chat}`, label: "Chat" } : undefined}>
      <search className="filters run-filters">
        <SelectFilter name="status" label="Status" options={RunStatus.options} />
        <SelectFilter name="kind" label="Kind" options={RunKind.options} />
        <SelectFilter name="min_duration_ms" label="Duration" options={DURATIONS} />
        <SinceFilter />
        <AssistantFilter />
        {query.assistant_version && (
          <SelectFilter name="assistant_version" label="Version" options={[]} />
        )}
        <SelectFilter name="feedback" label="Feedback" options={Rating.options} />
        {seesAll && <TextFilter name="owner" label="Owner" />}
        <TextFilter name="model" label="Model" />
        <TextFilter name="used_server" label="Called or waited on" />
        <TextFilter name="server" label="Had server" />
      </search>
      <List from={page}>{({ runs }) => <RunCards runs={runs} empty={empty} />}</List>
    </Page>
  );
}
