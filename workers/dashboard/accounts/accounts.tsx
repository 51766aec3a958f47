import type { ReactNode } from "react";
import type {
  Connection,
  ConnectionList,
  ConnectLink,
  HolderPage,
} from "../../../schema/connections.ts";
import type { Server, ServerPage } from "../../../schema/servers.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { StatusMark } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Panel } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";

/** The link is made only now, as it does not last. */
export function ConnectButton({ slug, label }: { slug: string; label: string }): ReactNode {
  const connect = async (): Promise<void> =>
    location.assign((await api<ConnectLink>("POST", path`/api/connections/${slug}/link`)).url);
  return <ActionButton act={connect}>{label}</ActionButton>;
}

function DisconnectButton({ slug, actor }: { slug: string; actor?: string }): ReactNode {
  return (
    <ConfirmButton
      label="Disconnect"
      question={`Erase the tokens ${actor ? `of ${actor} ` : ""}for ${slug}? Its tools are gone until it is connected again.`}
      act={() => api("DELETE", withQuery(path`/api/connections/${slug}`, { actor }))}
    />
  );
}

function Controls({ slug, has_tokens, may_connect }: Connection): ReactNode {
  return (
    <div className="row">
      {may_connect && (
        <ConnectButton slug={slug} label={has_tokens ? "Connect again" : "Connect"} />
      )}
      {has_tokens && <DisconnectButton slug={slug} />}
    </div>
  );
}

function State({ health, has_tokens, may_connect }: Connection): ReactNode {
  if (!may_connect) {
    return (
      <StatusMark status="not in use">
        The server is disabled, or no longer open to you. Your account stays until you disconnect
        it.
      </StatusMark>
    );
  }
  if (!health || !has_tokens) return <StatusMark status="needs_auth" />;
  return (
    <StatusMark status={health.outcome} at={health.checked_at}>
      {health.error}
    </StatusMark>
  );
}

/** The OAuth servers that the viewer can connect or has connected, or `only` that one. */
export function Accounts({ only }: { only?: string }): ReactNode {
  const list = useResource<ConnectionList>("/api/connections");
  return (
    <Panel title="Accounts">
      <Loaded from={list}>
        {({ connections }) => (
          <Table
            rows={connections.filter(({ slug }) => slug === (only ?? slug))}
            keyOf={({ slug }) => slug}
            empty={<Empty title="There is no server that you can connect" />}
            columns={[
              { head: "Server", cell: ({ slug }) => <strong>{slug}</strong> },
              { head: "For", cell: ({ scope }) => (scope === "user" ? "you" : "everyone") },
              { head: "State", kind: "main", cell: (connection) => <State {...connection} /> },
              { head: "Actions", cell: (connection) => <Controls {...connection} /> },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function Holders({ server: { slug, enabled } }: { server: Server }): ReactNode {
  const page = useResource<HolderPage>(path`/api/connections/${slug}/actors`, {
    query: { limit: 100 },
  });
  const holder = (actor: string): ReactNode => (
    <>
      <strong>{actor}</strong>{" "}
      {page.data?.without_key.includes(actor) && (
        <StatusMark status="no key left" tone="warn">
          Their account stays until you disconnect it, and a new key would bring it back into use.
        </StatusMark>
      )}
    </>
  );
  const notes = [
    !enabled && "The server is disabled, and these accounts stay.",
    page.data?.next_cursor && "The first 100.",
  ];
  return (
    <Panel
      title={`Who has connected ${slug}`}
      aside={<span className="muted">{notes.filter(Boolean).join(" ")}</span>}
    >
      <Loaded from={page}>
        {({ actors }) => (
          <Table
            rows={actors}
            keyOf={(actor) => actor}
            empty={<Empty title="Nobody yet" />}
            columns={[
              { head: "Actor", kind: "main", cell: holder },
              { head: "Actions", cell: (actor) => <DisconnectButton slug={slug} actor={actor} /> },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function EveryonesAccounts(): ReactNode {
  const page = useResource<ServerPage>("/api/servers", { query: { limit: 100 } });
  return (
    <Loaded from={page}>
      {({ servers }) =>
        servers
          .filter(({ auth }) => auth?.scope === "user")
          .map((server) => <Holders key={server.slug} server={server} />)
      }
    </Loaded>
  );
}

/** For Settings: the viewer's accounts, and for an admin everyone else's too. */
export function AllAccounts(): ReactNode {
  const isAdmin = useIsAdmin();
  return (
    <>
      <Accounts />
      {isAdmin && <EveryonesAccounts />}
    </>
  );
}

/** For a server's page. */
export function ServerAccounts({ server }: { server: Server }): ReactNode {
  if (!server.auth) return null;
  return (
    <>
      <Accounts only={server.slug} />
      {server.auth.scope === "user" && <Holders server={server} />}
    </>
  );
}
