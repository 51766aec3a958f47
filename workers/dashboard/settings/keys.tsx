import { type ReactNode, useState } from "react";
import type { Key, KeyPage } from "../../../schema/keys.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { day } from "../format.ts";
import { ConfirmButton, CopyButton } from "../ui/buttons.tsx";
import { useClock } from "../ui/clock.ts";
import { useFilters } from "../ui/filters.tsx";
import { List, ListHead } from "../ui/list.tsx";
import { Badge, Code, When } from "../ui/marks.tsx";
import { Empty } from "../ui/notices.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { Clipped, type Column, Table } from "../ui/table.tsx";
import { KEY_FIELDS } from "./key-fields.ts";

function Expiry({ at }: { at: string | null }): ReactNode {
  const isExpired = useClock((now) => at !== null && Date.parse(at) < now);
  if (at === null) return "never";
  return isExpired ? <Badge status="expired" /> : day(at);
}

function revokeQuestion({ id, owner, label, role }: Key): string {
  const question = `Revoke the key ${label ? `“${label}”` : id} of ${owner}?`;
  if (role === "workspace") return question;
  return `${question} The accounts that ${owner} has connected stay, even if this is their last key, and a new key for ${owner} can use them. To erase one, disconnect it on its server's page.`;
}

function scopeOf({ role, workspace, assistants }: Key): string {
  if (assistants) return `${role}, only ${assistants.join(", ")}`;
  return workspace ? `${role} ${workspace}` : role;
}

const COLUMNS: Column<Key>[] = [
  {
    head: "Key",
    kind: "main",
    cell: ({ owner, label, id }) => (
      <>
        <strong>{owner}</strong> {label ?? <span className="muted">(no label)</span>}{" "}
        <code className="muted">{id}</code>
      </>
    ),
  },
  {
    head: "Role",
    cell: (key) => <Clipped text={scopeOf(key)} />,
  },
  { head: "Created", cell: (key) => <When time={key.created_at} /> },
  { head: "Expires", cell: (key) => <Expiry at={key.expires_at} /> },
  {
    head: "Action",
    cell: (key) => (
      <ConfirmButton
        label="Revoke"
        question={revokeQuestion(key)}
        act={() => api("DELETE", path`/api/keys/${key.id}`)}
      />
    ),
  },
];

function KeyForm({ close }: { close: () => void }): ReactNode {
  const [token, setToken] = useState<string>();
  if (!token) {
    return (
      <SettingsForm<{ token: string }>
        fields={KEY_FIELDS}
        url="/api/keys"
        defaults={{ role: "member" }}
        submit="Create"
        close={close}
        onSaved={(key) => setToken(key.token)}
      />
    );
  }
  return (
    <>
      <p>Copy the key now. It is not shown again.</p>
      <Code>{token}</Code>
      <div className="row">
        <CopyButton text={token} />
        <button type="button" onClick={close}>
          Done
        </button>
      </div>
    </>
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
