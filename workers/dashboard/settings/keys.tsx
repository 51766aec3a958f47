import { type ReactNode, useState } from "react";
import { type Key, type KeyPage, Role } from "../../../schema/keys.ts";
import { api, path } from "../api/client.ts";
import { useAction, useResource } from "../api/queries.ts";
import { day } from "../format.ts";
import { ConfirmButton, CopyButton } from "../ui/buttons.tsx";
import { Empty } from "../ui/feedback.tsx";
import { useFilters } from "../ui/filters.tsx";
import { Field, Form, Options, type Values } from "../ui/form.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Badge, Code, When } from "../ui/marks.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";

function Expiry({ at }: { at: string | null }): ReactNode {
  if (at === null) return "never";
  return Date.parse(at) < Date.now() ? <Badge status="expired" /> : day(at);
}

const COLUMNS: Column<Key>[] = [
  {
    head: "Owner",
    kind: "main",
    cell: ({ owner, id }) => (
      <>
        <strong>{owner}</strong> <code className="muted">{id}</code>
      </>
    ),
  },
  {
    head: "Role",
    cell: ({ role, workspace }) => <Clipped text={workspace ? `${role} ${workspace}` : role} />,
  },
  { head: "Created", cell: (key) => <When time={key.created_at} /> },
  { head: "Expires", cell: (key) => <Expiry at={key.expires_at} /> },
  {
    head: "Action",
    cell: ({ id, owner }) => (
      <ConfirmButton
        label="Revoke"
        question={`Revoke this key of ${owner}?`}
        act={() => api("DELETE", path`/api/keys/${id}`)}
      />
    ),
  },
];

function KeyForm({ close }: { close: () => void }): ReactNode {
  const [role, setRole] = useState("member");
  const create = useAction((values: Values) =>
    api<{ token: string }>("POST", "/api/keys", {
      owner: values.text("owner"),
      role,
      workspace: values.text("workspace") || undefined,
      expires_at: values.text("expires") ? new Date(`${values.text("expires")}T23:59:59`) : null,
    }),
  );
  if (create.data) {
    return (
      <>
        <p>Copy the key now. It is not shown again.</p>
        <Code>{create.data.token}</Code>
        <div className="row">
          <CopyButton text={create.data.token} />
          <button type="button" onClick={close}>
            Done
          </button>
        </div>
      </>
    );
  }
  return (
    <Form state={create} submit="Create" onSubmit={create.mutate} onCancel={close}>
      <Field label="Owner" hint="Keys of one owner see the same chats.">
        <input name="owner" required autoCapitalize="off" />
      </Field>
      <div className="pair">
        <Field label="Role">
          <select value={role} onChange={(event) => setRole(event.target.value)}>
            <Options of={Role.options} />
          </select>
        </Field>
        <Field label="Last day" hint="Blank for no expiry.">
          <input name="expires" type="date" />
        </Field>
      </div>
      {role === "workspace" && (
        <Field label="Workspace name">
          <input name="workspace" required />
        </Field>
      )}
    </Form>
  );
}

export function Keys(): ReactNode {
  const page = useResource<KeyPage>("/api/keys", { query: useFilters() });
  return (
    <>
      <ListHead about="A key signs in here, and calls the API as a bearer token." add="New key">
        {(close) => <KeyForm close={close} />}
      </ListHead>
      <List from={page}>
        {({ keys }) => (
          <Table
            rows={keys}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            empty={<Empty title="No keys besides ADMIN_TOKEN" />}
          />
        )}
      </List>
    </>
  );
}
