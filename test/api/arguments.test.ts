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

test.each(["compatible/m", "openai/m", "anthropic/m"])(
  "on %s, a long number reaches the approver, the server and the model digit for digit",
  async (model) => {
    const mcp = await startMcp();
    await world.admin.addServer("guarded", mcp.url, { approval: "always" });
    const written = '{"id":1234567890123456789,"of":[0.12345678901234567891,7]}';
    const { id, pending_actions } = await world.admin.chat(`/call guarded__echo ${written}`, {
      model,
    });
    expect(pending_actions).toMatchObject([{ input_json: written }]);

    await world.evict(id);
    const decision = { call_id: pending_actions[0].call_id, decision: "once" };
    await world.admin.post(`/api/chats/${id}/approvals?wait=60`, decision);
    expect(mcp.seen("tools/call")[0].text).toContain(`"arguments":${written}`);
    // Once in the user's message, and once in the call.
    expect(world.model.last().text.match(/:1234567890123456789,/g)?.length).toBe(2);
  },
);
