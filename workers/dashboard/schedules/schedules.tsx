import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Schedule, ScheduleKind, type SchedulePage } from "../../../schema/schedules.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { ASSISTANTS } from "../assistants/links.tsx";
import { nameOf } from "../format.ts";
import { AssistantFilter } from "../ui/assistant-filter.tsx";
import { ActionButton, ConfirmButton, CopyButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { SelectFilter, TextFilter, useFilters } from "../ui/filters.tsx";
import { List } from "../ui/list.tsx";
import { Code } from "../ui/marks.tsx";
import { Empty, Notice } from "../ui/notices.tsx";
import { Facts, Fold } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { Last, State, Summary } from "./cells.tsx";
import "./schedules.css";

function Details(schedule: Schedule): ReactNode {
  const { id, kind, name, prompt, actor, owner, callback_secret, last_run } = schedule;
  const history = withQuery("/chats", { owner, label: `schedule:${name}` });
  return (
    <div className="stack schedule">
      <Code>{prompt}</Code>
      <Facts
        of={{
          Id: <code>{id}</code>,
          "Runs as": nameOf(actor),
          "Budget of": owner,
          History: kind === "assistant" ? <Link href={history}>Its chats</Link> : null,
          "Last run": last_run?.run_id && (
            <Link href={path`/runs/${last_run.run_id}`}>Timeline</Link>
          ),
        }}
      />
      {callback_secret && (
        <Fold summary="The secret that signs its callbacks">
          <Code>{callback_secret}</Code>
          <CopyButton text={callback_secret} />
        </Fold>
      )}
    </div>
  );
}

/** `rows` names the list, whose rows move up under the pointer when one of them goes. */
function Actions({ schedule, rows }: { schedule: Schedule; rows: string }): ReactNode {
  const { id, kind, name, assistant, state } = schedule;
  const url = path`/api/schedules/${id}`;
  const isOff = state === "paused" || state === "stopped";
  const question =
    kind === "assistant"
      ? `This makes a new version of ${assistant} without the schedule ${name}. A config file that still has the schedule brings it back when it is applied.`
      : "The chat will no longer get this prompt.";
  return (
    <div className="actions schedule-actions">
      <div className="row">
        <ActionButton target={`${rows} ${isOff}`} act={() => api("PATCH", url, { paused: !isOff })}>
          {isOff ? "Resume" : "Pause"}
        </ActionButton>
        {kind === "assistant" && (
          <ActionButton target={rows} act={() => api("POST", `${url}/run`)}>
            Run now
          </ActionButton>
        )}
        <DialogButton label="Details">{() => <Details {...schedule} />}</DialogButton>
        <ConfirmButton label="Delete" question={question} act={() => api("DELETE", url)} />
      </div>
    </div>
  );
}

function columnsFor(schedules: Schedule[]): Column<Schedule>[] {
  const rows = schedules.map(({ id }) => id).join();
  return [
    { head: "Schedule", kind: "main", cell: (schedule) => <Summary {...schedule} /> },
    { head: "State", cell: (schedule) => <State {...schedule} /> },
    { head: "Last run", cell: ({ last_run }) => <Last run={last_run} /> },
    { head: "Actions", cell: (schedule) => <Actions schedule={schedule} rows={rows} /> },
  ];
}

export function Schedules(): ReactNode {
  const isAdmin = useIsAdmin();
  const query = useFilters("kind", "assistant", "chat_id");
  const page = useResource<SchedulePage>("/api/schedules", { query });
  const empty =
    Object.keys(query).length > 0 ? (
      <Empty title="No schedules match" />
    ) : (
      <Empty title="No schedules yet">
        Ask in a chat for something later, such as "every weekday at 9, summarise the new tickets".
        {isAdmin && (
          <>
            {" "}
            An <Link href={ASSISTANTS.href}>assistant</Link> can also have schedules of its own.
          </>
        )}
      </Empty>
    );
  return (
    <>
      <p className="muted">
        {isAdmin
          ? "The prompts that assistants and chats are sent at set times."
          : "The prompts that your chats are sent at set times."}
      </p>
      <search className="filters">
        {isAdmin && <SelectFilter name="kind" label="Kind" options={ScheduleKind.options} />}
        <AssistantFilter />
        <TextFilter name="chat_id" label="Chat id" />
      </search>
      {page.data?.incomplete && (
        <Notice tone="warn">
          Chats from before the upgrade are still being asked for their schedules. Those run all the
          same.
        </Notice>
      )}
      <List from={page}>
        {({ schedules }) => (
          <Table
            rows={schedules}
            columns={columnsFor(schedules)}
            keyOf={({ id }) => id}
            empty={empty}
          />
        )}
      </List>
    </>
  );
}
