import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { addHook, asked } from "./support.ts";

const world = useDunlin({ INLINE_MCP_SERVERS: "on" });

describe("a hook's chats", () => {
  const tools = [tool("read", READ_ONLY), tool("write")];
  const offered = () => JSON.stringify(world.model.last().body.tools ?? []);

  test("get only the servers that it names, and lose one that it stops naming", async () => {
    const mcp = await startMcp({ tools });
    await world.admin.addServer("usual", mcp.url);
    await world.admin.addServer("forced", mcp.url, { availability: "force_on" });
    await world.admin.addServer("named", mcp.url, { availability: "default_off" });
    const hook = await addHook(world, { servers: ["named"], chat_key: "all" });
    const { chat_id } = await hook.send({ text: "one" });
    await asked(world, chat_id);
    expect(offered()).toContain("named__read");
    expect(offered()).not.toMatch(/usual__|forced__/);

    await hook.change({ servers: null });
    await hook.send({ text: "two" });
    await asked(world, chat_id, 2);
    expect(offered()).not.toMatch(/named__|usual__|forced__/);
  });

  test("read freely, and write only with an approval that no payload can deny", async () => {
    const mcp = await startMcp({ tools });
    await world.admin.addServer("repo", mcp.url);
    const hook = await addHook(world, { servers: ["repo"], chat_key: "all" });
    const { chat_id } = await hook.send({ text: "/call repo__read\n/call repo__write" });
    const { pending_actions } = await world.admin.until(chat_id, "requires_action");
    expect(pending_actions).toMatchObject([{ kind: "approval", name: "repo__write" }]);

    await hook.send({ text: "meanwhile" });
    await expect
      .poll(hook.details)
      .toEqual([null, "Its chat waits for an approval, an answer or a result."]);
    expect(mcp.called()).toEqual(["read"]);
    const decision = { call_id: pending_actions[0].call_id, decision: "once" };
    await world.admin.post(`/api/chats/${chat_id}/approvals`, decision);
    expect((await asked(world, chat_id, 2))[1]).toBe("meanwhile");
    expect(mcp.called()).toEqual(["read", "write"]);
  });

  test("write unasked where the hook opts out, as the actor hook:SLUG", async () => {
    const mcp = await startMcp({ tools });
    await world.admin.addServer("repo", mcp.url, { identity_headers: true, actors: ["hook:*"] });
    const hook = await addHook(world, { servers: ["repo"], approve_writes: false });
    await asked(world, (await hook.send({ text: "/call repo__write" })).chat_id);
    expect(mcp.seen("tools/call")).toMatchObject([
      { headers: { "x-dunlin-actor": `hook:${hook.created.slug}` } },
    ]);
  });
});
