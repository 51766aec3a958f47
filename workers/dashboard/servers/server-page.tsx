import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Server } from "../../../schema/servers.ts";
import { ServerAccounts } from "../accounts/accounts.tsx";
import { api, path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { duration, percent, plural, words } from "../format.ts";
import { ActionButton, ConfirmButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { When } from "../ui/marks.tsx";
import { Empty, Loaded, Notice } from "../ui/notices.tsx";
import { Facts, Page, Panel } from "../ui/page.tsx";
import { HealthBadge, refreshMsFor } from "./health.tsx";
import { ServerForm } from "./server-form.tsx";
import { ServerTool } from "./server-tool.tsx";

function Trouble({ health, last_error }: Server): ReactNode {
  if (health?.error) return <Notice tone="bad">{health.error}</Notice>;
  return (
    <>
      {health?.warning && <Notice tone="warn">{health.warning}</Notice>}
      {last_error && (
        <Notice tone="warn">
          Last error, in a {last_error.during} <When time={last_error.at} />: {last_error.message}
        </Notice>
      )}
    </>
  );
}

function ServerView({ server, url }: { server: Server; url: string }): ReactNode {
  const { slug, health, calls, tools, enabled } = server;
  const isAdmin = useIsAdmin();
  const actions = (
    <>
      {enabled && <ActionButton act={() => api("POST", `${url}/refresh`)}>Refresh</ActionButton>}
      <DialogButton label="Edit" title={`Edit ${slug}`}>
        {(close) => <ServerForm server={server} close={close} />}
      </DialogButton>
      <ActionButton target={enabled} act={() => api("PATCH", url, { enabled: !enabled })}>
        {enabled ? "Disable" : "Enable"}
      </ActionButton>
      <ConfirmButton
        label="Remove"
        question={`Remove ${slug} and its stored headers? Chats lose its tools.`}
        act={() => api("DELETE", url).then(() => navigate("/servers"))}
      />
    </>
  );
  return (
    <Page
      title={slug}
      parent={{ href: "/servers", label: "Servers" }}
      marks={<HealthBadge server={server} />}
      actions={isAdmin && actions}
    >
      <Trouble {...server} />
      {isAdmin && <ServerAccounts server={server} />}
      <Panel
        title="Health"
        aside={<Link href={withQuery("/runs", { server: slug })}>Its runs</Link>}
      >
        <Facts
          of={{
            Listed: health ? <When time={health.checked_at} /> : "not yet",
            "Listing took": duration(health?.duration_ms),
            "Beside tools":
              health && !health.error
                ? (health.offers?.join(" and ") ?? "no resources or prompts")
                : null,
            "Recent calls": calls?.count ?? 0,
            "Call p50": duration(calls?.p50_ms),
            "Call p95": duration(calls?.p95_ms),
            "Error rate": percent(calls?.error_rate),
          }}
        />
      </Panel>
      <Panel title="Configuration">
        <Facts
          of={{
            URL: <code>{server.url}</code>,
            Transport: health?.transport ?? server.transport,
            Protocol: health?.protocol_version,
            Headers: server.header_names.join(", ") || null,
            Availability: words(server.availability),
            Approval: server.approval,
            "Its results": server.untrusted ? "untrusted" : null,
            Actors: server.actors && (server.actors.join(", ") || "nobody"),
            Binding: server.binding,
          }}
        />
      </Panel>
      <Panel title="Tools" aside={<span className="muted">{plural(tools.length, "tool")}</span>}>
        {tools.length === 0 && <Empty title="No tools are listed" />}
        {tools.map((tool) => (
          <ServerTool
            key={tool.name}
            slug={slug}
            tool={tool}
            timeouts={health?.hanging_tools?.find(({ name }) => name === tool.name)?.timeouts}
          />
        ))}
      </Panel>
    </Page>
  );
}

export function ServerPage({ slug }: { slug: string }): ReactNode {
  const url = path`/api/servers/${slug}`;
  const server = useResource<Server>(url, { refreshMs: (data) => refreshMsFor([data]) });
  return <Loaded from={server}>{(data) => <ServerView server={data} url={url} />}</Loaded>;
}
