import { describe, expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { numbered, startMcp } from "../support/mcp.ts";

const SETTINGS = {
  TOOL_SEARCH: "off",
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
};
const world = useDunlin(SETTINGS);

describe("precedence", () => {
  test("an internal tool keeps its name against admin, inline and caller tools, and the run records each loser", async () => {
    const rival = await startMcp({ tools: ["recall", "extra"] });
    await world.admin.addServer("notes", rival.url);
    const options = {
      inline_servers: [{ slug: "notes", url: `${rival.url}?inline` }],
      tools: [{ name: "notes__recall" }],
    };
    const chat = await world.admin.chat("/call notes__recall\n/call notes__extra", options);
    expect(chat.reply).toBe("Results: There are no notes. | extra got {}");
    expect(rival.seen("tools/call").map(({ url }) => url)).toEqual(["/mcp"]);

    const { withheld_tools } = (await world.admin.run(chat.run_id)).summary;
    const losers = withheld_tools
      .map(({ source, name, reason }) => `${source} ${name} ${reason}`)
      .sort();
    expect(losers).toEqual([
      "admin notes__recall name_taken",
      "caller notes__recall name_taken",
      "inline notes__extra name_taken",
      "inline notes__recall name_taken",
    ]);
    const preview = await world.admin.get(`/api/chats/${chat.id}/tools`);
    expect(preview.tools.map(({ name }) => name)).toEqual(world.model.last().tools);
    expect(preview.withheld).toEqual(withheld_tools);
  });

  test("either switch takes inline tools from old and new chats, and leaves internal ones", async () => {
    const dunlin = await dunlinForTest({ ...modelSettings(world.model), ...SETTINGS });
    const mcp = await startMcp();
    const options = {
      inline_servers: [
        { slug: "mine", url: `${mcp.url}?k=hidden`, headers: { "x-key": "hidden" } },
      ],
      tools: [{ name: "mine_fn" }],
    };
    const { id } = await dunlin.admin.chat("hello", options);
    expect(world.model.offered("mine")).toEqual(["mine__echo", "mine_fn"]);

    for (const [change, left] of [
      [{ INLINE_MCP_SERVERS: "off" }, ["mine_fn"]],
      [{ DISABLE_CALLER_TOOLS: "on" }, []],
    ] as const) {
      await dunlin.restart(change);
      expect((await dunlin.admin.say(id, "/call notes__recall")).reply).toBe(
        "Results: There are no notes.",
      );
      expect(world.model.offered("mine")).toEqual(left);
      expect((await dunlin.admin.get(`/api/chats/${id}`)).inline_servers).toEqual([
        { slug: "mine", url: mcp.url },
      ]);
      const refused = await dunlin.admin.request("POST", "/api/chats", options);
      expect(refused).toMatchObject({
        status: 403,
        body: { error: { message: expect.stringContaining(Object.keys(change)[0]) } },
      });
    }
  });

  test("an inline server is cut to 64 tools", async () => {
    const mcp = await startMcp({ tools: numbered(70) });
    const { run_id } = await world.admin.chat("hello", {
      inline_servers: [{ slug: "wide", url: mcp.url }],
    });
    expect(await world.admin.connect(run_id, "wide")).toMatchObject({
      source: "inline",
      tool_count: 64,
      warning: expect.stringContaining("64 tools"),
    });
  });

  test("the prompt is the same bytes whatever order servers answer in, and in a woken chat", async () => {
    const [a, b] = [await startMcp({ tools: ["x", "y"] }), await startMcp({ tools: ["x", "y"] })];
    await world.admin.addServer("b", b.url);
    await world.admin.addServer("a", a.url);
    const prefix = () => JSON.stringify([world.model.last().body.tools, world.model.last().system]);
    const { id } = await world.admin.chat("one");
    const warm = prefix();

    b.tools = ["y", "x"];
    await world.admin.post("/api/servers/b/refresh");
    await world.evict(id);
    await world.admin.say(id, "two");
    expect(prefix()).toBe(warm);
    await world.restart();
    await world.admin.say(id, "three");
    expect(prefix()).toBe(warm);
  });
});

describe("an admin server", () => {
  test("is offered by its availability and the chat's choice", async () => {
    const { url } = await startMcp();
    for (const availability of ["force_on", "default_on", "default_off"])
      await world.admin.addServer(`s_${availability}`, url, { availability });
    await world.admin.register("s_disabled", url, { enabled: false });
    const { id } = await world.admin.chat("hello");
    expect(world.model.offered("s_")).toEqual(["s_default_on__echo", "s_force_on__echo"]);
    await world.admin.ok("PATCH", `/api/chats/${id}`, { servers: ["s_default_off", "s_disabled"] });
    await world.admin.say(id, "again");
    expect(world.model.offered("s_")).toEqual(["s_default_off__echo", "s_force_on__echo"]);
  });

  test("is filtered by allow and deny, and deny wins", async () => {
    const mcp = await startMcp({ tools: ["get_user", "get_secret", "put_user"] });
    await world.admin.addServer("crm", mcp.url, { allow: ["get_*"], deny: ["*secret"] });
    expect((await world.admin.chat("/call crm__get_secret")).reply).toContain(
      "no tool named crm__get_secret",
    );
    expect(world.model.offered("crm")).toEqual(["crm__get_user"]);
    expect(mcp.seen("tools/call")).toEqual([]);
  });

  test("is only for its actors, which is checked again at each call", async () => {
    const mcp = await startMcp();
    const [inside, outside] = [
      await world.admin.member("ops-1"),
      await world.admin.member("sales-1"),
    ];
    await world.admin.addServer("ops", mcp.url, { actors: ["key:ops-*"] });
    await outside.chat("hello");
    expect(world.model.offered("ops")).toEqual([]);
    expect((await outside.request("POST", "/api/chats", { servers: ["ops"] })).status).toBe(400);

    const held = gate();
    world.model.next({ text: [held.opened], calls: [{ name: "ops__echo" }] });
    const { id } = await inside.start("go");
    await expect.poll(() => world.model.offered("ops")).toEqual(["ops__echo"]);
    await world.admin.ok("PATCH", "/api/servers/ops", { actors: ["key:nobody"] });
    held.open();
    await inside.until(id);
    expect((await inside.results(id))[0].text).toContain("no longer available");
    expect(mcp.seen("tools/call")).toEqual([]);
  });

  test("is told the chat and the turn's actor only where it is set to be", async () => {
    const [told, untold] = [await startMcp(), await startMcp()];
    await world.admin.addServer("told", told.url, { identity_headers: true });
    await world.admin.addServer("untold", untold.url);
    const member = await world.admin.member("asker@example.com");
    const { id } = await member.chat("/call told__echo\n/call untold__echo");
    await world.admin.say(id, "/call told__echo");

    const [first, second] = told.seen("tools/call").map(({ headers }) => headers);
    expect(first).toMatchObject({
      "x-dunlin-chat-id": id,
      "x-dunlin-actor": "key:asker@example.com",
    });
    expect(second["x-dunlin-actor"]).toBe("key:admin");
    expect(second["mcp-session-id"]).not.toBe(first["mcp-session-id"]);
    expect(JSON.stringify(untold.requests)).not.toContain("x-dunlin");
  });

  test("is reached through the binding that it names", async () => {
    const mcp = await startMcp();
    const serviceBindings = {
      OFFICE: { external: { address: `127.0.0.1:${mcp.port}`, http: {} } },
    };
    const dunlin = await dunlinForTest(modelSettings(world.model), { serviceBindings });
    // Without the binding this address would lead nowhere.
    await dunlin.admin.addServer("office", "http://127.0.0.1:1/mcp", { binding: "OFFICE" });
    expect((await dunlin.admin.chat("/call office__echo")).reply).toBe("Results: echo got {}");
    const refused = await dunlin.admin.request("POST", "/api/servers", {
      slug: "x",
      url: mcp.url,
      binding: "DB",
    });
    expect(refused.body.error.message).toContain("binding must name a service");
  });
});
