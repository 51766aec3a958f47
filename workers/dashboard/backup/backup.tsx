import { type ReactNode, useRef, useState } from "react";
import { Link } from "wouter";
import {
  ABOUT_UNFINISHED,
  type BackupStatus,
  type ImportedChat,
  type Reindexed,
  Unfinished,
} from "../../../schema/backup.ts";
import { api, path } from "../api/client.ts";
import { useAction, useResource } from "../api/queries.ts";
import { plural } from "../format.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { When } from "../ui/marks.tsx";
import { Loaded, Notice, Problem } from "../ui/notices.tsx";
import { Facts, Panel } from "../ui/page.tsx";

function Backups({ last_backup, restore }: BackupStatus): ReactNode {
  const commands = [
    `npx dunlin backup DIR --url ${location.origin}`,
    "npx dunlin restore DIR --url NEW_URL",
  ];
  return (
    <Panel title="Back up">
      <div className="padded stack">
        {restore?.finished_at === null && (
          <Notice tone="warn">
            A restore has started and is not finished. If it has stopped, run{" "}
            <code>dunlin restore</code> again.
          </Notice>
        )}
        <p>
          {last_backup ? (
            <>
              Last backup: <When time={last_backup.at} />, by {last_backup.actor}.
            </>
          ) : (
            "No backup is on record."
          )}
        </p>
        <p>
          Run these with an admin's key in <code>DUNLIN_TOKEN</code>. A restore fills an empty
          deployment that has the same <code>ENCRYPTION_KEY</code>, so keep a copy of that key.
        </p>
        <pre>{commands.join("\n")}</pre>
      </div>
    </Panel>
  );
}

function Retention({ chats, runs, audit }: BackupStatus["retention_days"]): ReactNode {
  const kept = (text: string, setting: string): ReactNode => (
    <>
      {text} <code className="muted">{setting}</code>
    </>
  );
  const ofChats =
    chats === null ? "Until they are deleted" : `${plural(chats, "day")} after their last activity`;
  return (
    <Panel title="How long things are kept">
      <Facts
        of={{
          Chats: kept(ofChats, "CHAT_RETENTION_DAYS"),
          Runs: kept(plural(runs, "day"), "DEBUG_RETENTION_DAYS"),
          "Audit trail": kept(plural(audit, "day"), "AUDIT_RETENTION_DAYS"),
        }}
      />
    </Panel>
  );
}

function Imported({ id, title, unfinished }: ImportedChat): ReactNode {
  const kinds = Unfinished.keyof().options.filter((kind) => unfinished[kind] > 0);
  return (
    <>
      <p role="status">
        Imported <Link href={path`/chats/${id}`}>{title ?? "Untitled chat"}</Link>.
      </p>
      {kinds.map((kind) => (
        <Notice key={kind} tone="warn">
          {ABOUT_UNFINISHED[kind]}: {unfinished[kind]}.
        </Notice>
      ))}
    </>
  );
}

function ImportChat(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [chat, setChat] = useState<ImportedChat>();
  const { isPending, error, mutate } = useAction(async (file: File) => {
    setChat(undefined);
    const answer = await api<ImportedChat>("POST", "/api/chats/import", file);
    if (!answer.id) throw new Error("The file is only a part of a chat's export.");
    setChat(answer);
  });
  return (
    <Panel title="Import a chat">
      <div className="padded stack">
        <p>
          Takes a chat's export, or one of the files under <code>chats</code> in a backup. The chat
          keeps its id and its owner, and repeats no call.
        </p>
        <div className="row">
          <button
            type="button"
            aria-disabled={isPending}
            onClick={() => isPending || picker.current?.click()}
          >
            {isPending ? "Importing…" : "Choose a file"}
          </button>
          <FilePicker ref={picker} accept=".json" onPick={([file]) => file && mutate(file)} />
        </div>
        <Problem error={error} />
        {chat && <Imported {...chat} />}
      </div>
    </Panel>
  );
}

async function rebuild(onProgress: (totals: Reindexed) => void): Promise<void> {
  let totals: Reindexed = { listed: 0, absent: 0, failed: [], next_cursor: null };
  do {
    const page = await api<Reindexed>("POST", "/api/reindex", {
      cursor: totals.next_cursor ?? undefined,
    });
    totals = {
      listed: totals.listed + page.listed,
      absent: totals.absent + page.absent,
      failed: [...totals.failed, ...page.failed],
      next_cursor: page.next_cursor,
    };
    onProgress(totals);
  } while (totals.next_cursor !== null);
}

function RebuildIndex(): ReactNode {
  const [totals, setTotals] = useState<Reindexed>();
  const [failure] = totals?.failed ?? [];
  return (
    <Panel title="The list of chats">
      <div className="padded stack">
        <p>
          After D1 has been restored to an earlier time, the list shows chats as they were then.
          Rebuilding asks each listed chat how it stands. A newer chat comes back when it is next
          opened.
        </p>
        <div className="row">
          <ActionButton act={() => rebuild(setTotals)}>Rebuild the index</ActionButton>
        </div>
        {totals && (
          <p role="status">
            Listed {plural(totals.listed, "chat")}, and removed {totals.absent.toLocaleString()}{" "}
            that had gone
            {totals.next_cursor === null ? "." : " so far."}
          </p>
        )}
        {totals && failure && (
          <Notice tone="bad">
            {plural(totals.failed.length, "chat")} could not be checked, so rebuild again later.{" "}
            {failure.error}
          </Notice>
        )}
      </div>
    </Panel>
  );
}

export function Backup(): ReactNode {
  const status = useResource<BackupStatus>("/api/backups");
  return (
    <>
      <Loaded from={status}>
        {(data) => (
          <>
            <Backups {...data} />
            <Retention {...data.retention_days} />
          </>
        )}
      </Loaded>
      <ImportChat />
      <RebuildIndex />
    </>
  );
}
