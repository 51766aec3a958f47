import { describe, expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { startMcp, tool } from "../support/mcp.ts";

const SETTINGS = {
  TOOL_SEARCH: "off",
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
  MCP_CONNECT_TIMEOUT_MS: "4000",
  MCP_CALL_TIMEOUT_MS: "3000",
};
const world = useDunlin(SETTINGS);

const numbered = (count: number) =>
  Array.from({ length: count }, (_, n) => `t${String(n).padStart(3, "0")}`);

describe("internal servers", () => {
  test("two chats cannot see each other's notes", async () => {
    const one = await world.admin.chat('/call notes__remember {"text":"the key is under the mat"}');
    expect((await world.admin.chat("/call notes__recall")).reply).toBe(
      "Results: There are no notes.",
    );
    await world.evict(one.id);
    expect((await world.admin.say(one.id, "/call notes__recall")).reply).toBe(
      "Results: 1. the key is under the mat",
    );
    await world.admin.say(one.id, '/call notes__forget {"id":1}');
    expect((await world.admin.say(one.id, "/call notes__recall")).reply).toBe(
      "Results: There are no notes.",
    );
  });

  test("are asked at every step, and get the chat's facts and the actor but no token", async () => {
    const member = await world.admin.member("prober");
    world.model.next({ calls: [{ name: "notes__recall" }] }, { calls: [{ name: "probe__facts" }] });
    const { id, run_id } = await member.chat("go", { labels: { probe: "on" }, servers: [] });
    const facts = JSON.parse((await member.results(id))[1].text);
    expect(facts).toMatchObject({
      chat: { id, owner: "prober", labels: { probe: "on" } },
      actor: "key:prober",
      asked: 2,
    });
    expect(facts.bindings).toContain("DB");
    expect(facts.bindings.filter((name) => /ADMIN_TOKEN|ENCRYPTION_KEY/.test(name))).toEqual([]);
    const { mcp_connect } = (await member.run(run_id)).summary;
    expect(mcp_connect.map(({ slug }) => slug).sort()).toEqual(["notes", "probe", "schedule"]);
  });

  test("that answer null are absent from the tools and from the run", async () => {
    const { run_id } = await world.admin.chat("hello");
    expect(world.model.offered("probe")).toEqual([]);
    expect(await world.admin.connect(run_id, "probe")).toBeUndefined();
  });

  test("a factory that throws fails the turn, and the run has the detail and the other outcomes", async () => {
    await world.admin.addServer("healthy", (await startMcp()).url);
    const chat = await world.admin.chat("hello", { labels: { probe: "throw" } });
    expect(chat).toMatchObject({ status: "error", error: { kind: "preparation" } });
    expect(JSON.stringify(chat)).not.toContain("fuse");
    expect(world.model.requests).toEqual([]);

    const { status, summary } = await world.admin.run(chat.run_id);
    expect(status).toBe("error");
    expect(summary.error.detail).toBe("The internal server probe failed: the probe's fuse blew");
    const outcomes = summary.mcp_connect.map(({ slug, outcome }) => `${slug} ${outcome}`);
    expect(outcomes.sort()).toEqual([
      "healthy connected",
      "notes connected",
      "probe error",
      "schedule connected",
    ]);
  });

  test("a factory that throws once is asked again, and both outcomes are recorded", async () => {
    const chat = await world.admin.chat("hello", { labels: { probe: "throw-once" } });
    const { mcp_connect } = (await world.admin.run(chat.run_id)).summary;
    expect(
      mcp_connect.filter(({ slug }) => slug === "probe").map(({ outcome }) => outcome),
    ).toEqual(["error", "connected"]);
    expect(chat.reply).toBe("You said: hello");
  });

  test("a factory that hangs costs its budget once, and the turn goes on", async () => {
    const chat = await world.admin.chat("/call notes__recall", { labels: { probe: "hang" } });
    expect(chat.reply).toBe("Results: There are no notes.");
    expect(await world.admin.connect(chat.run_id, "probe")).toMatchObject({ outcome: "timeout" });
    expect(
      await world.chatSql(chat.id, "select text from documents where name = 'server/probe/asked'"),
    ).toEqual([{ text: "1" }]);
  });

  test("are held to the call budget and the size limit", async () => {
    const chat = await world.admin.chat("/call probe__hang\n/call probe__huge", {
      labels: { probe: "on" },
    });
    expect(chat.reply).toMatch(/timed out after 3000 ms.* \| .*larger than the limit of 4 MiB/);
  });

  test("can set a timer that sends the chat a message", async () => {
    const { id } = await world.admin.chat('/call probe__later {"text":"wake up"}', {
      labels: { probe: "on" },
    });
    await expect
      .poll(async () => (await world.admin.lines(id)).at(-1))
      .toBe("assistant: You said: wake up");
  });
});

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

describe("names and schemas", () => {
  test("names that a provider would refuse are mapped, and each call reaches its own tool", async () => {
    const names = ["files read", "files.read", `${"x".repeat(60)}a`, `${"x".repeat(60)}b`];
    await world.admin.addServer(
      `1crm${"s".repeat(26)}`,
      (await startMcp({ tools: names, onCall: (name) => name })).url,
    );
    world.model.next(({ tools }) => ({
      calls: tools.filter((name) => name.startsWith("_1crm")).map((name) => ({ name })),
    }));
    expect((await world.admin.chat("call them all")).reply).toBe(`Results: ${names.join(" | ")}`);
  });

  test.each(["compatible/m", "openai/m", "anthropic/m"])(
    "%s gets a plain object where the root is a union",
    async (model) => {
      const inputSchema = {
        anyOf: [
          { properties: { id: { type: "string" } }, required: ["id"] },
          { properties: { tags: { type: "array" } } },
        ],
      };
      await world.admin.addServer(
        "union",
        (await startMcp({ tools: [tool("find", { inputSchema })] })).url,
      );
      expect((await world.admin.chat("hello", { model })).status).toBe("waiting");
      expect(JSON.stringify(world.model.last().body.tools.at(-1))).toContain(
        '{"properties":{"id":{"type":"string"},"tags":{"type":"array","items":{}}},"type":"object"}',
      );
    },
  );

  test("the Responses API is told that tools are not strict", async () => {
    await world.admin.chat("hello", { model: "openai/m" });
    expect(new Set(world.model.last().body.tools.map(({ strict }) => strict))).toEqual(
      new Set([false]),
    );
  });

  test.each(["openai/m", "compatible/m"])(
    "140 tools on %s, which takes 128, are a visible cut",
    async (model) => {
      const { url } = await startMcp({ tools: numbered(70) });
      await world.admin.addServer("one", url);
      await world.admin.addServer("two", url);
      const error =
        "Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length 144 instead.";
      world.model.rule = ({ tools }) => (tools.length > 128 ? { status: 400, error } : undefined);
      const chat = await world.admin.chat("hello", { model });
      expect(chat.reply).toBe("You said: hello");
      expect(world.model.last().tools).toHaveLength(128);
      const { withheld_tools } = (await world.admin.run(chat.run_id)).summary;
      expect(withheld_tools.at(-1)).toMatchObject({ name: "two__t069", reason: "too_many_tools" });
      expect(
        withheld_tools.length +
          world.model.offered("one").length +
          world.model.offered("two").length,
      ).toBe(140);
    },
  );

  test.each([
    ["by name", () => "Invalid schema for function 'odd__bad': 'x' is not valid."],
    [
      "by Anthropic's index",
      (index) => `tools.${index}.custom.input_schema: JSON schema is invalid.`,
    ],
    [
      "by Gemini's index",
      (index) => [
        {
          error: {
            message: `Unknown name "const" at 'tools[0].function_declarations[${index}].parameters'`,
          },
        },
      ],
    ],
  ])(
    "a tool that the provider refuses %s is set aside, recorded and remembered",
    async (_, refusal) => {
      await world.admin.addServer("odd", (await startMcp({ tools: ["bad", "good"] })).url);
      world.model.rule = ({ tools }) =>
        tools.includes("odd__bad")
          ? { status: 400, error: refusal(tools.indexOf("odd__bad")) }
          : undefined;
      const chat = await world.admin.chat("hello");
      expect(world.model.offered("odd")).toEqual(["odd__good"]);
      expect((await world.admin.run(chat.run_id)).summary.withheld_tools).toMatchObject([
        { name: "odd__bad", reason: "refused_by_provider" },
      ]);
      await world.admin.say(chat.id, "again");
      expect(world.model.requests).toHaveLength(3);
    },
  );

  test("a refusal that names no tool is got round by leaving tools out", async () => {
    await world.admin.addServer("odd", (await startMcp({ tools: ["bad"] })).url);
    world.model.rule = ({ tools }) =>
      tools.includes("odd__bad")
        ? { status: 400, error: "JSON schema conversion failed" }
        : undefined;
    expect((await world.admin.chat("hello")).reply).toBe("You said: hello");
  });
});

test("a server with many refused tools fails no turn, and its sound tool comes back", async () => {
  await world.admin.addServer("odd", (await startMcp({ tools: [...numbered(20), "sound"] })).url);
  world.model.rule = ({ tools }) => {
    const index = tools.findIndex((name) => name.startsWith("odd__t"));
    return index < 0
      ? undefined
      : { status: 400, error: `tools.${index}.custom.input_schema.properties: bad key` };
  };
  const { id } = await world.admin.start();
  for (let turn = 0; turn < 6; turn++)
    expect((await world.admin.say(id, "hello")).status).toBe("waiting");
  expect(world.model.offered("odd")).toEqual(["odd__sound"]);
});
