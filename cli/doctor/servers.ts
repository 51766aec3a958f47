import { fanOut } from "../../lib/async/fan-out.ts";
import { describeError } from "../../lib/text/text.ts";
import type { Check } from "../../schema/checks.ts";
import { Server, ServerPage } from "../../schema/servers.ts";
import type { Deployment } from "../deployment.ts";
import { ask } from "./ask.ts";

/** Each dead server takes the whole connect budget, and a provider may limit a burst. */
const AT_ONCE = 20;

type Finding = Omit<Check, "name">;

async function listServers(deployment: Deployment, cursor?: string): Promise<Server[]> {
  const query = cursor === undefined ? "" : `?cursor=${encodeURIComponent(cursor)}`;
  const { servers, next_cursor } = await ask(
    deployment,
    { path: `/api/servers${query}` },
    ServerPage,
  );
  return next_cursor ? [...servers, ...(await listServers(deployment, next_cursor))] : servers;
}

function judge({ health, auth, url }: Server): Finding {
  const reason = health?.error ? ` (${health.error})` : "";
  switch (health?.outcome) {
    case "connected": {
      const message = `It listed ${health.tool_count} ${health.tool_count === 1 ? "tool" : "tools"} in ${health.duration_ms} ms.`;
      if (!health.warning) return { status: "ok", message };
      return { status: "warning", message: `${message} ${health.warning}` };
    }
    case "no_tools":
      return { status: "warning", message: "It answers, and lists no tools. Check its own setup." };
    case "needs_auth": {
      if (auth?.scope === "user") {
        const message = "Each person connects their own account, and this key's owner has not.";
        return { status: "skipped", message };
      }
      const advice = auth
        ? "Connect its account on its page in the dashboard."
        : "It wants credentials. Correct its headers, or turn on OAuth for it.";
      return { status: "failed", message: `${advice}${reason}` };
    }
    case "timeout": {
      const message = `${url} is too slow. Check the server, or raise MCP_CONNECT_TIMEOUT_MS.${reason}`;
      return { status: "failed", message };
    }
    default: {
      const message = `${url} could not be listed. Check the server, its URL and its headers.${reason}`;
      return { status: "failed", message };
    }
  }
}

/** Lists the server afresh: its last listing may be minutes old. */
async function checkServer(deployment: Deployment, { slug, enabled }: Server): Promise<Check> {
  const name = `server ${slug}`;
  if (!enabled) return { name, status: "skipped", message: "It is disabled." };
  try {
    const path = `/api/servers/${slug}/refresh`;
    return { name, ...judge(await ask(deployment, { method: "POST", path }, Server)) };
  } catch (error) {
    return { name, status: "failed", message: describeError(error) };
  }
}

export async function checkServers(deployment: Deployment): Promise<Check[]> {
  const servers = await listServers(deployment);
  if (servers.length === 0)
    return [{ name: "servers", status: "skipped", message: "None has been added." }];
  return fanOut(servers, (server) => checkServer(deployment, server), AT_ONCE);
}
