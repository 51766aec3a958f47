import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Pause, type PauseState, RESUMED_PER_SECOND } from "../../../schema/pause.ts";
import { api } from "../api/client.ts";
import { LIVE_MS, REFRESH_MS, useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { plural } from "../format.ts";
import { ConfirmButton } from "../ui/buttons.tsx";
import { ListHead } from "../ui/list.tsx";
import { When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { PAUSE_FIELDS } from "./pause-fields.ts";

const URL = "/api/pause";
const ABOUT = "A pause stops turns at their next step. Messages are still accepted, and wait.";

const COLUMNS: Column<Pause>[] = [
  {
    head: "Paused",
    kind: "main",
    cell: ({ assistant, reason }) => (
      <>
        <strong>{assistant === null ? "Everything" : `The assistant ${assistant}`}</strong>
        {reason && <p className="muted">{reason}</p>}
      </>
    ),
  },
  { head: "Since", cell: ({ since }) => <When time={since} /> },
];

const RESUME: Column<Pause> = {
  head: "Action",
  cell: ({ assistant }) => (
    <ConfirmButton
      label="Resume"
      question={`Resume ${assistant ?? "everything that has no pause of its own"}? The chats that wait go on, ${RESUMED_PER_SECOND} a second, and send the calls that they had stopped at.`}
      act={() => api("PUT", URL, { paused: false, assistant })}
    />
  ),
};

function isDraining(state: PauseState | undefined): boolean {
  return state?.pauses.length === 0 && state.waiting_chats > 0;
}

function PauseList({ state }: { state: PauseState }): ReactNode {
  const columns = useIsAdmin() ? [...COLUMNS, RESUME] : COLUMNS;
  const waiting = (
    <span role="status">
      <Link href="/runs?status=in_progress">Waiting: {plural(state.waiting_chats, "chat")}</Link>
    </span>
  );
  return (
    <Panel title="Pauses" aside={waiting}>
      <Table
        rows={state.pauses}
        columns={columns}
        keyOf={({ assistant }) => assistant ?? "*"}
        empty={
          <Empty title="Nothing is paused">
            {isDraining(state) &&
              `The chats that waited are going on, ${RESUMED_PER_SECOND} a second.`}
          </Empty>
        }
      />
    </Panel>
  );
}

export function Pauses(): ReactNode {
  const state = useResource<PauseState>(URL, {
    refreshMs: (data) => (isDraining(data) ? LIVE_MS : REFRESH_MS),
  });
  return (
    <>
      {useIsAdmin() ? (
        <ListHead about={ABOUT} add="Pause">
          {(close) => (
            <SettingsForm
              fields={PAUSE_FIELDS}
              url={URL}
              write={(given) => api("PUT", URL, { ...given, paused: true })}
              submit="Pause"
              close={close}
            />
          )}
        </ListHead>
      ) : (
        <p className="muted">{ABOUT}</p>
      )}
      <Loaded from={state}>{(data) => <PauseList state={data} />}</Loaded>
    </>
  );
}
