import type { ReactNode } from "react";
import type {
  Connection,
  ConnectionList,
  ConnectLink,
  HolderPage,
} from "../../../schema/connections.ts";
import type { Server } from "../../../schema/servers.ts";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Badge } from "../ui/marks.tsx";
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
      question={`Erase the tokens for ${slug}? Its tools are gone until it is connected again.`}
      act={() => api("DELETE", withQuery(path`/api/connections/${slug}`, { actor }))}
    />
  );
}

function Controls({ slug, connected }: Connection): ReactNode {
  return (
    <div className="row">
      <ConnectButton slug={slug} label={connected ? "Connect again" : "Connect"} />
      {connected && <DisconnectButton slug={slug} />}
    </div>
  );
}

/** The OAuth servers that the viewer can connect, or `only` that one. */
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
              { head: "Server", kind: "main", cell: ({ slug }) => slug },
              { head: "For", cell: ({ scope }) => (scope === "user" ? "you" : "everyone") },
              {
                head: "State",
                cell: ({ health }) => <Badge status={health?.outcome ?? "needs_auth"} />,
              },
              { head: "Actions", cell: (connection) => <Controls {...connection} /> },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function Holders({ slug }: { slug: string }): ReactNode {
  const page = useResource<HolderPage>(path`/api/connections/${slug}/actors`, {
    query: { limit: 100 },
  });
  return (
    <Panel
      title="Who has connected"
      aside={page.data?.next_cursor && <span className="muted">The first 100</span>}
    >
      <Loaded from={page}>
        {({ actors }) => (
          <Table
            rows={actors}
            keyOf={(actor) => actor}
            empty={<Empty title="Nobody yet" />}
            columns={[
              { head: "Actor", kind: "main", cell: (actor) => actor },
              { head: "Actions", cell: (actor) => <DisconnectButton slug={slug} actor={actor} /> },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

/** For a server's page. */
export function ServerAccounts({ server: { slug, auth } }: { server: Server }): ReactNode {
  if (!auth) return null;
  return (
    <>
      <Accounts only={slug} />
      {auth.scope === "user" && <Holders slug={slug} />}
    </>
  );
}
