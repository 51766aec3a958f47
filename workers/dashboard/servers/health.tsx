import type { ReactNode } from "react";
import type { Server } from "../../../schema/servers.ts";
import { LIVE_MS, REFRESH_MS } from "../api/queries.ts";
import { Badge } from "../ui/marks.tsx";

export function HealthBadge({ server }: { server: Server }): ReactNode {
  return <Badge status={server.enabled ? (server.health?.outcome ?? "listing") : "disabled"} />;
}

/** A first listing is watched closely. */
export function refreshMsFor(servers: (Server | undefined)[] = []): number {
  return servers.some((server) => server?.enabled && !server.health) ? LIVE_MS : REFRESH_MS;
}
