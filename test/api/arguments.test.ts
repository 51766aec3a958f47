import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp, tool } from "../support/mcp.ts";

const world = useDunlin();

test("an array that was written as a string is an array to the approver and to the server", async () => {
  const properties = { labels: { type: "array" }, title: { type: "string" } };
  const mcp = await startMcp({
    tools: [tool("file", { inputSchema: { type: "object", properties } })],
  });
  await world.admin.addServer("open", mcp.url);
  await world.admin.addServer("guarded", mcp.url, { approval: "always" });
  const written = JSON.stringify({ labels: '["bug","ui"]', title: "[1]" });
  const chat = await world.admin.chat(
    `/call open__file ${written}\n/call guarded__file ${written}`,
  );

  const input = { labels: ["bug", "ui"], title: "[1]" };
  expect(mcp.seen("tools/call")[0].params.arguments).toEqual(input);
  expect(chat.pending_actions).toMatchObject([{ input }]);
});
