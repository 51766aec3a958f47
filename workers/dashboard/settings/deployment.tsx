import type { ReactNode } from "react";
import type { Status } from "../../../schema/dashboard.ts";
import { useResource } from "../api/queries.ts";
import { useIsAdmin } from "../api/session.ts";
import { plural } from "../format.ts";
import { Badge } from "../ui/marks.tsx";
import { Loaded, Notice } from "../ui/notices.tsx";
import { Facts, Panel } from "../ui/page.tsx";
import { Tracing } from "./tracing.tsx";

const SWITCHES: Record<keyof Status["switches"], string> = {
  debug_bodies: "Runs keep their redacted model requests and replies",
  inline_mcp_servers: "Callers may bring MCP servers of their own",
  disable_caller_tools: "Callers' functions and inline servers are turned off",
  allow_private_urls: "Members' URLs may be private, or plain HTTP",
};

function DeploymentView(status: Status): ReactNode {
  return (
    <>
      {status.model.startsWith("offline/") && (
        <Notice tone="warn">
          The offline responder is answering. Set <code>MODEL</code> or a provider's key to use a
          language model.
        </Notice>
      )}
      <Panel title="Model">
        <Facts
          of={{
            "In use": <code>{status.model}</code>,
            Fallback: status.fallback_model ? <code>{status.fallback_model}</code> : "none",
            Titles: status.title_model ? <code>{status.title_model}</code> : "the first words",
            Providers: status.providers.join(", "),
          }}
        />
      </Panel>
      <Panel title="Deployment">
        <Facts
          of={{
            Version: status.version,
            Address: status.public_url,
            "Runs are kept": plural(status.debug_retention_days, "day"),
            "Cloudflare Access": <Badge status={status.access ? "on" : "off"} />,
          }}
        />
      </Panel>
      <Panel title="Switches" aside={<span className="muted">Set as the Worker's vars</span>}>
        <ul className="lines">
          {Object.entries(SWITCHES).map(([name, meaning]) => (
            <li key={name} className="row">
              <Badge status={status.switches[name as keyof typeof SWITCHES] ? "on" : "off"} />
              <code>{name.toUpperCase()}</code> <span className="muted">{meaning}</span>
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}

export function Deployment(): ReactNode {
  const status = useResource<Status>("/api/status", { refreshMs: false });
  const isAdmin = useIsAdmin();
  return (
    <>
      <Loaded from={status}>{(data) => <DeploymentView {...data} />}</Loaded>
      {isAdmin && <Tracing />}
    </>
  );
}
