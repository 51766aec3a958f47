import { afterEach, expect } from "vitest";
import type { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { type McpOptions } from "../support/mcp.ts";
import { followLink, startOAuthMcp } from "../support/oauth-server.ts";

export const WHOAMI = "/call crm__whoami";

/** A deployment for an OAuth server named `crm`. A test fails if a token is stored, logged or prompted. */
export function useCrm() {
  const world = useDunlin({
    ALLOW_PRIVATE_URLS: "on",
    TOOL_SEARCH: "off",
    MCP_CRM_SECRET: "planted-client-secret",
  });

  async function addCrm(auth: object, options: McpOptions = {}) {
    const mcp = await startOAuthMcp(options);
    await world.admin.register("crm", mcp.url, { auth: { type: "oauth", ...auth } });
    return mcp;
  }

  async function connect(client: Client, account: string) {
    return followLink((await client.post("/api/connections/crm/link")).url, account);
  }

  async function connectedCrm(options?: McpOptions) {
    const mcp = await addCrm({ scope: "shared" }, options);
    await connect(world.admin, "team");
    return mcp;
  }

  const ask = async (client = world.admin) => (await client.chat(WHOAMI)).reply;
  const isConnected = async (client = world.admin) =>
    (await client.get("/api/connections")).connections[0].connected;

  afterEach(async () => {
    const stored = ["servers", "connections", "runs"].map((table) =>
      world.sql(`SELECT * FROM ${table}`),
    );
    const seen = [world.logText(), world.model.requests, await Promise.all(stored)];
    // This also follows a test that never used the deployment, and so left nothing to look through.
    expect(JSON.stringify(seen).match(/planted-(access|refresh|client)/)).toBeNull();
  });

  return { world, addCrm, connect, connectedCrm, ask, isConnected };
}
