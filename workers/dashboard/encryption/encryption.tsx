import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { rotateAll } from "../../../client/rotate-key.ts";
import {
  BEFORE_REMOVING_KEY,
  foundByPass,
  type KeyStatus,
  nameHolder,
  REMEDIES,
  type Rotation,
  type SecretHolder,
} from "../../../schema/key-rotation.ts";
import { api, path } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { plural } from "../format.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { Empty, Loaded, Notice } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import "./encryption.css";

const URL = "/api/rotate-key";

/** The name of an account or of a version begins with a slug. */
function pageOf({ kind, name }: SecretHolder): string {
  const [id = ""] = name.split(" ");
  if (kind === "chat") return path`/chats/${id}`;
  if (kind === "alert") return "/settings/alerts";
  if (kind === "hook") return path`/settings/hooks/${id}`;
  return kind === "server" || kind === "account"
    ? path`/servers/${id}`
    : path`/settings/assistants/${id}`;
}

const COLUMNS: Column<SecretHolder>[] = [
  {
    head: "Holder, and what to do if its key is lost",
    kind: "main",
    cell: (holder) => (
      <>
        <Link className="name" href={pageOf(holder)}>
          {nameHolder(holder)}
        </Link>
        <p className="muted">{REMEDIES[holder.kind]}</p>
      </>
    ),
  },
];

function Progress({ checked, remaining, resealed, failed }: Rotation): ReactNode {
  const total = checked + remaining;
  return (
    <>
      <progress
        className="rotation"
        aria-label="Progress"
        value={remaining === 0 ? 1 : checked / total}
      />
      <p role="status">
        Checked {checked} of {plural(total, "place")}, and sealed {plural(resealed, "secret")}{" "}
        again.
      </p>
      {failed[0] && (
        <Notice tone="bad">
          {plural(failed.length, "place")} could not be checked, so keep both keys and go on later.
          The {nameHolder(failed[0])}: {failed[0].error}
        </Notice>
      )}
    </>
  );
}

function LastSteps(): ReactNode {
  return (
    <Notice tone="warn">
      No stored secret needs the old key. Before you remove <code>ENCRYPTION_KEY_PREVIOUS</code>:
      <ul className="last-steps">
        {BEFORE_REMOVING_KEY.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </Notice>
  );
}

function EncryptionView({ status }: { status: KeyStatus }): ReactNode {
  const { previous_key } = status;
  const [latest, setLatest] = useState<Rotation>();
  const rotation = latest ?? status.rotation;
  // The others are looked at afresh, so one that has been mended goes from the list at once.
  const unreadable = [...status.unreadable, ...foundByPass(rotation)];
  const isClean = rotation?.remaining === 0 && rotation.unreadable_count + unreadable.length === 0;
  return (
    <>
      {unreadable.length > 0 && (
        <Notice tone="bad">
          No key opens the secrets below. To get them back, set the key that sealed them as{" "}
          <code>ENCRYPTION_KEY_PREVIOUS</code>.
        </Notice>
      )}
      <Panel title="Key rotation">
        <div className="padded stack">
          {previous_key ? (
            <p>
              Both keys are set.{" "}
              {!isClean && "Seal the stored secrets again, so that the old key can go."}
            </p>
          ) : (
            <p>
              One key is set. To change it, set it as <code>ENCRYPTION_KEY_PREVIOUS</code> and a new
              one as <code>ENCRYPTION_KEY</code>, and come back here.
            </p>
          )}
          {rotation && <Progress {...rotation} />}
          {previous_key && isClean && <LastSteps />}
          <div className="row">
            <ActionButton
              className={previous_key && !isClean ? "primary" : undefined}
              act={() => rotateAll(() => api("POST", URL), setLatest)}
            >
              {previous_key ? "Seal again" : "Check all secrets"}
            </ActionButton>
          </div>
        </div>
      </Panel>
      <Panel title="Secrets that no key opens">
        <Table
          rows={unreadable}
          columns={COLUMNS}
          keyOf={nameHolder}
          empty={
            <Empty title="None found">
              {rotation?.remaining !== 0 &&
                "Chats and old versions of assistants have not been checked."}
            </Empty>
          }
        />
      </Panel>
    </>
  );
}

export function Encryption(): ReactNode {
  // Each read wakes the accounts' objects.
  const status = useResource<KeyStatus>(URL, { refreshMs: false });
  return <Loaded from={status}>{(data) => <EncryptionView status={data} />}</Loaded>;
}
