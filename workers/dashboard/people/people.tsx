import type { ReactNode } from "react";
import { Link } from "wouter";
import type { JsonObject } from "../../../schema/common.ts";
import type { PeoplePage, Person } from "../../../schema/people.ts";
import { api, ONLY_IF_NEW, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { TextFilter, useFilters } from "../ui/filters.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Badge } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";
import { ErasureReport } from "./erasure-report.tsx";
import { PERSON_FIELDS } from "./person-fields.ts";

const URL = "/api/people";

function addPerson({ id, ...person }: JsonObject): Promise<Person> {
  return api("PUT", path`/api/people/${String(id)}`, person, ONLY_IF_NEW);
}

function Controls({ person }: { person: Person }): ReactNode {
  const { id, suspended, erasure } = person;
  const url = path`/api/people/${id}`;
  if (erasure?.status === "running") return null;
  return (
    <div className="row">
      <DialogButton label="Edit" title={`Edit ${id}`}>
        {(close) => <SettingsForm fields={PERSON_FIELDS} url={url} stored={person} close={close} />}
      </DialogButton>
      <ActionButton target={suspended} act={() => api("PATCH", url, { suspended: !suspended })}>
        {suspended ? "Reinstate" : "Suspend"}
      </ActionButton>
      {suspended && !erasure && (
        <ConfirmButton
          label="Erase"
          question={`Erase the chats, runs, memories, schedules, accounts, workspaces and keys of ${id}? Their visitors' chats go too. This cannot be undone.`}
          act={() => api("POST", `${url}/erase`)}
        />
      )}
      {(!suspended || erasure) && (
        <ConfirmButton
          label="Remove"
          question={`Remove the record of ${id}? ${erasure ? "Their Slack id and sign-in then work again." : "They leave their groups, and keep their keys and chats."}`}
          act={() => api("DELETE", url)}
        />
      )}
    </div>
  );
}

function Who({ id, name, identities, suspended, erasure }: Person): ReactNode {
  return (
    <>
      <strong>{name ?? id}</strong> {name && <span className="muted">{id}</span>}{" "}
      {suspended && <Badge status="suspended" tone="bad" />}
      <p className="row">
        {identities.map((actor) => (
          <Link key={actor} href={withQuery("/settings/audit", { actor })} title="What they did">
            <code>{actor}</code>
          </Link>
        ))}
      </p>
      {erasure && <ErasureReport {...erasure} />}
    </>
  );
}

const COLUMNS: Column<Person>[] = [
  { head: "Person", kind: "main", cell: (person) => <Who {...person} /> },
  { head: "Groups", cell: ({ groups }) => <Clipped text={groups.join(", ") || "none"} /> },
  { head: "Actions", cell: (person) => <Controls person={person} /> },
];

export function People(): ReactNode {
  const query = useFilters("q", "group");
  const page = useResource<PeoplePage>(URL, { query });
  const empty =
    Object.keys(query).length > 0 ? (
      <Empty title="Nobody matches these filters" />
    ) : (
      <Empty title="No people yet">Add someone to put them in a group, or to suspend them.</Empty>
    );
  return (
    <>
      <ListHead about="A record joins a person's keys, Slack id and sign-in." add="Add a person">
        {(close) => (
          <SettingsForm fields={PERSON_FIELDS} url={URL} write={addPerson} close={close} />
        )}
      </ListHead>
      <search className="filters">
        <TextFilter name="q" label="Name or identity" />
        <TextFilter name="group" label="Group" />
      </search>
      <List from={page}>
        {({ people }) => (
          <Table rows={people} columns={COLUMNS} keyOf={({ id }) => id} empty={empty} />
        )}
      </List>
    </>
  );
}
