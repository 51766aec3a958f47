import * as v2 from "@modelcontextprotocol/client";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished } from "vitest";
import type { Client } from "../support/client.ts";

export const STANDARD_TOOLS = [
  "start_chat",
  "send_message",
  "wait_for_reply",
  "interrupt_chat",
  "list_chats",
  "read_chat",
  "list_runs",
  "read_run",
  "list_servers",
];

export const SDKS = ["1.x", "2.x"] as const;

/** Connects an SDK's client to `/mcp` with that key. It lists first, and so checks every output. */
export async function connectMcp({ url, token }: Client, { sdk = "1.x", query = "" } = {}) {
  const info = { name: "test", version: "1" };
  const address = new URL(`/mcp${query}`, url);
  const options = { requestInit: { headers: { authorization: `Bearer ${token}` } } };
  const [client, transport]: any[] =
    sdk === "1.x"
      ? [new V1Client(info), new StreamableHTTPClientTransport(address, options)]
      : [
          new v2.Client(info, { versionNegotiation: { mode: "auto" } }),
          new v2.StreamableHTTPClientTransport(address, options),
        ];
  onTestFinished(() => client.close());
  await client.connect(transport);
  const { tools } = await client.listTools();
  return {
    tools: tools as any[],
    names: tools.map(({ name }) => name),
    /** The output of a call that must succeed, with one text block that says the same. */
    async call(name: string, input = {}) {
      const { isError, content, structuredContent } = await client.callTool({
        name,
        arguments: input,
      });
      if (isError) throw new Error(content[0].text);
      expect(content).toEqual([{ type: "text", text: JSON.stringify(structuredContent) }]);
      return structuredContent;
    },
  };
}
