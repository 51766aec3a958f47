import { describe, expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { startOAuthMcp } from "../support/oauth-server.ts";
import { idsIn, openShop } from "./support.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });

describe("a visitor's turn", () => {
  test("that has read untrusted text writes only once the team approves", async () => {
    const mcp = await startMcp({ tools: [tool("read", READ_ONLY), "write"] });
    await world.admin.addServer("inbox", mcp.url, { untrusted: true });
    const { backEnd, visitor } = await openShop(world.admin, { servers: ["inbox"] });
    const ann = await visitor();
    const { id } = await ann.chat("/call inbox__read");
    const held = await ann.say(id, "/call inbox__write");
    expect(held.outcome).toBe("requires_action");
    expect(JSON.stringify([held, await ann.get(`/api/chats/${id}`)])).not.toContain("untrusted");

    const [{ call_id, untrusted_sources }] = (await backEnd.get(`/api/chats/${id}`))
      .pending_actions;
    expect([untrusted_sources, mcp.seen("tools/call").length]).toEqual([["inbox"], 1]);
    await backEnd.post(`/api/chats/${id}/approvals?wait=60`, { call_id, decision: "always" });
    expect((await ann.say(id, "/call inbox__write")).outcome).toBe("requires_action");
    expect(mcp.seen("tools/call")).toHaveLength(2);
  });

  test("gets only the servers that the assistant names and that list both them and their key", async () => {
    const { url } = await startMcp();
    const { slug, owner, backEnd, visitor } = await openShop(world.admin);
    const named = {
      all: {},
      both: { actors: [`key:${owner}`, `visitor:${owner}:a*`] },
      team: { actors: ["key:*"] },
      beyond: { actors: ["visitor:*"] },
    };
    for (const [name, options] of Object.entries({
      ...named,
      forced: { availability: "force_on" },
    }))
      await world.admin.addServer(name, url, options);
    const offered = async (client, options = {}) => {
      await client.chat("hi", options);
      return world.model
        .offered()
        .filter((name) => name.endsWith("__echo"))
        .sort();
    };
    expect(await offered(backEnd, { assistant: slug })).toContain("forced__echo");
    expect(await offered(await visitor())).toEqual([]);
    await world.admin.ok("PUT", `/api/assistants/${slug}`, { servers: Object.keys(named) });
    expect(await offered(await visitor())).toEqual(["all__echo", "both__echo"]);
    expect(await offered(await visitor("bob"))).toEqual(["all__echo"]);

    // The stranger's text gains nothing when the team retries it.
    const { id } = await (await visitor("bob")).chat("hi");
    await backEnd.post(`/api/chats/${id}/retry?wait=60`);
    expect(world.model.offered().filter((name) => name.endsWith("__echo"))).toEqual(["all__echo"]);
  });

  test("has nobody's personal accounts, even when the team writes in the chat", async () => {
    const auth = { type: "oauth", scope: "user", allow_in_groups: true };
    await world.admin.register("mail", (await startOAuthMcp()).url, { auth });
    const { slug, backEnd, visitor } = await openShop(world.admin, { servers: ["mail"] });
    expect(
      await backEnd.connect((await backEnd.chat("hi", { assistant: slug })).run_id, "mail"),
    ).toBeDefined();
    const { id } = await (await visitor()).chat("hi");
    const runs = [
      (await backEnd.get(`/api/chats/${id}`)).run_id,
      (await backEnd.say(id, "hi")).run_id,
    ];
    for (const run of runs) expect(await backEnd.connect(run, "mail")).toBeUndefined();
  });

  test("has notes and the time, and sets no schedule", async () => {
    const { backEnd, visitor } = await openShop(world.admin);
    const { id, reply } = await (await visitor()).chat(
      '/call schedule__set {"prompt":"x","in_minutes":5}',
    );
    expect(reply).toMatch("there is no tool named schedule__set");
    expect(world.model.offered()).toEqual(
      expect.arrayContaining(["notes__remember", "schedule__now"]),
    );
    await backEnd.say(id, "hi");
    expect(world.model.offered()).toContain("schedule__set");
  });

  test("tells a server who is asking, whatever their id holds", async () => {
    const mcp = await startMcp();
    await world.admin.addServer("crm", mcp.url, { identity_headers: true, cache: false });
    const { owner, visitor } = await openShop(world.admin, { servers: ["crm"] });
    const name = "Zoë: 100% <b>\r\nx-note: 🙂";
    const zoe = await visitor(name);
    const { id } = await zoe.chat("/call crm__echo {}");
    for (const method of ["tools/list", "tools/call"]) {
      const { headers } = mcp.seen(method).at(-1)!;
      const sent = ["x-dunlin-visitor", "x-dunlin-actor"].map((each) =>
        decodeURIComponent(String(headers[each])),
      );
      expect(sent).toEqual([name, `visitor:${owner}:${name}`]);
    }
    await expect.poll(() => idsIn(zoe)).toEqual([id]);
  });

  test.for([[["*"]], [null]])(
    "waits for the team's approval where approvers is %j",
    async ([approvers]) => {
      const mcp = await startMcp();
      await world.admin.addServer("crm", mcp.url, { approval: "always", approvers });
      const { backEnd, visitor } = await openShop(world.admin, { servers: ["crm"] });
      const ann = await visitor();
      const { id, status } = await ann.chat("/call crm__echo {}");
      expect(status).toBe("requires_action");
      const [{ call_id }] = (await backEnd.get(`/api/chats/${id}`)).pending_actions;
      const decision = { call_id, decision: "once" };
      expect(await outcome(ann, "POST", `/api/chats/${id}/approvals`, decision)).toMatch(/^403/);
      const nudge = await ann.post(`/api/chats/${id}/messages`, { text: "Hello?" });
      expect([nudge.status, mcp.seen("tools/call")]).toEqual(["requires_action", []]);

      await backEnd.post(`/api/chats/${id}/approvals`, decision);
      await expect.poll(() => ann.lines(id)).toContain("assistant: You said: Hello?");
      expect(mcp.seen("tools/call")).toHaveLength(1);
    },
  );

  test("can be stopped by the visitor", async () => {
    const [ann, held] = [await (await openShop(world.admin)).visitor(), gate()];
    world.model.next({ text: ["So far", held.opened] });
    const { id } = await ann.start("hi");
    await (await ann.follow(id)).until("delta");
    await ann.post(`/api/chats/${id}/interrupt`);
    expect((await ann.messages(id)).at(-1)).toMatchObject({
      interrupted: true,
      parts: [{ text: "So far" }],
    });
  });
});
