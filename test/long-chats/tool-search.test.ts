import { expect, test } from "vitest";
import { dunlinForTest, modelSettings, useDunlin } from "../support/dunlin.ts";
import { startMcp, tool } from "../support/mcp.ts";

const world = useDunlin({ INLINE_MCP_SERVERS: "on", ALLOW_PRIVATE_URLS: "on" });

const VERBS = ["list", "get", "create", "update", "delete"];
const inputSchema = {
  type: "object",
  properties: { id: { type: "string" }, limit: { type: "number" }, filter: { type: "string" } },
};
const records = (count: number) =>
  Array.from({ length: count }, (_, n) =>
    tool(`${VERBS[n % 5]}_record${n}`, {
      description: `Works on records of kind ${n}`,
      inputSchema,
    }),
  );
const REFUND = tool("issueRefund", { description: "Sends money back to a customer", inputSchema });

const loaded = () => world.model.last().tools.filter((name) => /^s\d/.test(name));
const definitionBytes = () => JSON.stringify(world.model.last().body.tools).length;

async function addThousandTools(admin) {
  const [plain, billing] = [
    await startMcp({ tools: records(100) }),
    await startMcp({ tools: [...records(99), REFUND] }),
  ];
  await Promise.all(
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) =>
      admin.addServer(`s${n}`, n === 7 ? billing.url : plain.url),
    ),
  );
}

test("a thousand tools shrink twentyfold, and one is found, called and kept for the chat", async () => {
  const off = await dunlinForTest({ ...modelSettings(world.model), TOOL_SEARCH: "off" });
  await addThousandTools(off.admin);
  await off.admin.chat("hello");
  expect(loaded()).toHaveLength(1000);
  const whole = definitionBytes();

  await addThousandTools(world.admin);
  const { id, run_id } = await world.admin.chat("hello");
  expect(loaded()).toEqual([]);
  expect(definitionBytes() * 20).toBeLessThan(whole);
  const finder = world.model
    .last()
    .body.tools.find((entry) => entry.function.name === "find_tools");
  expect(finder.function.description).toMatch(/\ns0: create_record.* more\n.*\ns9: /s);
  expect(
    (await world.admin.run(run_id)).timeline.find(({ kind }) => kind === "preparation")
      .deferred_count,
  ).toBe(1000);

  world.model.next(
    { calls: [{ name: "find_tools", input: { queries: ["refunds for a customer"] } }] },
    { calls: [{ name: "s7__issueRefund" }] },
  );
  expect((await world.admin.say(id, "refund it")).reply).toBe("Results: issueRefund got {}");
  expect((await world.admin.results(id))[0].text).toMatch(/^s7__issueRefund: Sends money back/);
  await world.evict(id);
  await world.admin.say(id, "thanks");
  expect(loaded()).toContain("s7__issueRefund");
  expect((await world.admin.get(`/api/chats/${id}/tools`)).deferred).toHaveLength(
    1000 - loaded().length,
  );
});

test("few tools are not deferred, and more than the provider takes are", async () => {
  await world.admin.addServer(
    "s1",
    (await startMcp({ tools: Array.from({ length: 130 }, (_, n) => `t${n}`) })).url,
  );
  await world.admin.chat("hello");
  expect(loaded()).toHaveLength(130);
  expect(world.model.last().tools).not.toContain("find_tools");
  await world.admin.chat("hello", { model: "openai/m" });
  expect(loaded()).toEqual([]);
});

test("with TOOL_SEARCH=on only admin tools that kept their names are deferred, and found ones stay within a budget", async () => {
  const settings = {
    TOOL_SEARCH: "on",
    CONTEXT_WINDOW: "8000",
    INLINE_MCP_SERVERS: "on",
    ALLOW_PRIVATE_URLS: "on",
  };
  const { admin } = await dunlinForTest({ ...modelSettings(world.model), ...settings });
  const large = ["a", "b", "c"].map((name) => tool(name, { description: "x".repeat(1200) }));
  await admin.addServer("s1", (await startMcp({ tools: large })).url);
  await admin.addServer("notes", (await startMcp({ tools: ["recall"] })).url);
  const options = {
    tools: [{ name: "ask" }],
    inline_servers: [{ slug: "mine", url: (await startMcp()).url }],
  };

  const { id, reply } = await admin.chat("/call s1__a", options);
  expect(reply).toBe("Results: a got {}");
  expect(world.model.requests[0].tools).toEqual(
    expect.arrayContaining(["find_tools", "notes__recall", "mine__echo", "ask"]),
  );
  expect(JSON.stringify(world.model.requests[0].body.tools)).not.toContain("notes: ");
  expect(loaded()).toEqual(["s1__a"]);

  await admin.say(id, '/call find_tools {"names":["b"]}');
  expect((await admin.say(id, '/call find_tools {"names":["s1__c","nope"]}')).reply).toContain(
    "No tool to load is named nope",
  );
  expect(loaded()).toEqual(["s1__b", "s1__c"]);
});
