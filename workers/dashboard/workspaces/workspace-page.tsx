import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Resource, Workspace } from "../../../schema/workspaces.ts";
import { path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { useSession } from "../api/session.ts";
import { duration, plural } from "../format.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Badge, Tag, When } from "../ui/marks.tsx";
import { Empty, Loaded, Notice } from "../ui/notices.tsx";
import { Facts, Page, Panel } from "../ui/page.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import { WORKSPACE_FIELDS } from "./workspace-fields.ts";

const GROUPS: Record<Resource["kind"], string> = {
  mcp_server: "Servers",
  plugin: "Plugins",
  skill: "Skills",
  mcp_config: "Config files",
};

function ResourceLine({ resource }: { resource: Resource }): ReactNode {
  const { source, version, status, conflict, tool_count, description, error, warning } = resource;
  return (
    <li>
      <span className="row">
        <code className="name">{source}</code>
        {version && <Tag>{version}</Tag>}
        <span className="muted grow">
          {tool_count ? plural(tool_count, "tool") : resource.path !== source && resource.path}
        </span>
        {status === "ok" && warning ? (
          <Badge status="warning" tone="warn" />
        ) : (
          <Badge status={conflict ? "conflict" : status} />
        )}
      </span>
      {description && <p className="muted">{description}</p>}
      {error && <p className="error">{error}</p>}
      {warning && <p className="warning">{warning}</p>}
    </li>
  );
}

function WorkspaceView({ workspace }: { workspace: Workspace }): ReactNode {
  const { name, online, last_seen_at, resources, starting } = workspace;
  const byKind = Map.groupBy(resources, ({ kind }) => kind as string);
  const session = useSession().data;
  const actions = (
    <>
      {(session?.role === "admin" || session?.owner === workspace.owner) && (
        <DialogButton label="Edit" title={`Edit ${name}`}>
          {(close) => (
            <SettingsForm
              fields={WORKSPACE_FIELDS}
              url={path`/api/workspaces/${name}`}
              stored={workspace}
              close={close}
            />
          )}
        </DialogButton>
      )}
      <Link className="button" href={withQuery("/tasks", { workspace: name })}>
        Its tasks
      </Link>
      <Link className="button primary" href={withQuery("/chats/new", { workspace: name })}>
        New chat
      </Link>
    </>
  );
  return (
    <Page
      title={name}
      parent={{ href: "/workspaces", label: "Workspaces" }}
      marks={<Badge status={online ? "online" : "offline"} />}
      actions={actions}
    >
      {!online && (
        <Notice tone="warn">
          Chats get none of its tools until <code>dunlin agent --name {name}</code> runs.
          {last_seen_at && " Below is what it last reported."}
        </Notice>
      )}
      <div className="panel">
        <Facts
          of={{
            Owner: workspace.owner,
            "Last seen": online ? "now" : last_seen_at && <When time={last_seen_at} />,
            "Shared with": workspace.actors.join(", ") || "admins only",
            Approval: workspace.approval,
            Approvers: workspace.approvers && (workspace.approvers.join(", ") || "nobody"),
            "Call timeout": workspace.call_timeout_ms && duration(workspace.call_timeout_ms),
            Starting: starting.join(", ") || null,
          }}
        />
      </div>
      {resources.length === 0 && last_seen_at && (
        <Empty title="The agent has found no servers, plugins or skills" />
      )}
      {Object.entries(GROUPS)
        .filter(([kind]) => byKind.has(kind))
        .map(([kind, title]) => (
          <Panel key={kind} title={title}>
            <ul className="lines">
              {byKind.get(kind)?.map((resource, index) => (
                <ResourceLine key={index} resource={resource} />
              ))}
            </ul>
          </Panel>
        ))}
    </Page>
  );
}

export function WorkspacePage({ name }: { name: string }): ReactNode {
  const workspace = useResource<Workspace>(path`/api/workspaces/${name}`);
  return <Loaded from={workspace}>{(data) => <WorkspaceView workspace={data} />}</Loaded>;
}
