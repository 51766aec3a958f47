import { describe, expect, onTestFinished, test } from "vitest";
import { startMcp } from "../support/mcp.ts";
import { like, shown, useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

/** Has Ada ask for a call that needs approval. */
async function asked(options = {}, input: object = { service: "api" }) {
  const mcp = await startMcp({ tools: ["restart"], onCall: () => "restarted" });
  await world.admin.addServer("ops", mcp.url, { approval: "writes", ...options });
  world.model.next({ text: "I will restart it.", calls: [{ name: "ops__restart", input }] });
  const thread = await world.slack.mention("restart the api");
  const [card] = await world.slack.cards(thread);
  return { mcp, thread, card };
}

test("a signed mention goes through an approval and an MCP call to a threaded reply", async () => {
  const { slack, admin } = world;
  const { mcp, thread, card } = await asked();
  expect(shown(card)).toBe(
    'Approve `ops__restart`?\n{\n  "service": "api"\n}\nApprove Always Deny',
  );
  expect(mcp.seen("tools/call")).toEqual([]);

  await world.restart();
  await slack.press(card, "Approve");
  await slack.until(thread, [
    "I will restart it.",
    like(`}\nApproved by <@${slack.users.ada}>.`),
    "Results: restarted",
  ]);
  expect(mcp.seen("tools/call").map(({ params }) => params.arguments)).toEqual([
    { service: "api" },
  ]);
  const chat = await admin.until(await slack.chatId(thread));
  expect(chat.title).toBe("restart the api");
  expect(await admin.run(chat.run_id)).toMatchObject({
    status: "completed",
    actor: slack.actor("ada"),
  });
  expect(world.logText()).not.toContain("planted");
});

describe("a card", () => {
  test("denies the call, and a second press changes nothing", async () => {
    const { slack } = world;
    const { mcp, thread, card } = await asked();
    await slack.press(card, "Deny");
    await slack.press(card, "Approve");
    await slack.until(thread, [like("restart"), like("Denied by"), like("A person denied")]);
    await expect.poll(() => slack.whispers("ada")).toEqual([like("no longer waiting")]);
    expect(mcp.seen("tools/call")).toEqual([]);
  });

  test("takes Always for the asker's later calls, and not for another person's", async () => {
    const { slack } = world;
    const { mcp, thread, card } = await asked();
    await slack.press(card, "Always");
    await expect.poll(() => slack.texts(thread)).toContain("Results: restarted");
    await slack.say("/call ops__restart {}", { in: thread });
    await expect.poll(() => mcp.seen("tools/call")).toHaveLength(2);
    await slack.say("/call ops__restart {}", { in: thread, as: "bob" });
    await expect.poll(() => slack.texts(thread)).toContainEqual(like("{}\nApprove Always Deny"));
    expect(mcp.seen("tools/call")).toHaveLength(2);
  });

  test("loses its buttons when the API answers it", async () => {
    const { slack, admin } = world;
    const { thread } = await asked();
    const chat = await admin.get(`/api/chats/${await slack.chatId(thread)}`);
    const { call_id } = chat.pending_actions[0];
    await admin.post(`/api/chats/${chat.id}/approvals`, { call_id, decision: "once" });
    await slack.until(thread, [like("restart"), like("No longer waiting"), "Results: restarted"]);
  });

  test("loses its buttons when the asker writes again", async () => {
    const { slack } = world;
    const { mcp, thread } = await asked();
    await slack.say("never mind", { in: thread });
    await slack.until(thread, [
      like("restart"),
      like("No longer waiting"),
      "Stopped.",
      like("never mind"),
    ]);
    expect(mcp.seen("tools/call")).toEqual([]);
  });

  test("is closed, and a new one asks again, where the server has moved meanwhile", async () => {
    const { slack, admin } = world;
    const { thread, card } = await asked();
    const moved = await startMcp({ tools: ["restart"], onCall: () => "restarted" });
    await admin.ok("PATCH", "/api/servers/ops", { url: moved.url });
    await admin.post("/api/servers/ops/refresh");
    slack.fail("chat.update", { status: 429, when: ({ ts }) => ts === card.ts });
    await slack.press(card, "Approve");
    const cards = async () =>
      (await slack.texts(thread)).filter((text) => text.includes("`ops__restart`?"));
    await expect.poll(cards).toEqual([like("Approved by"), like("Approve Always Deny")]);
    expect(moved.seen("tools/call")).toEqual([]);
    await slack.press((await slack.cards(thread))[0], "Deny");
    await expect.poll(cards).toEqual([like("Approved by"), like("Denied by")]);
  });

  test("shows every argument, however long or odd the others are", async () => {
    const input = {
      padding: "x".repeat(20_000),
      note: "``` <!channel> \u202e\u0085",
      target: "prod",
    };
    const { card } = await asked({}, input);
    expect(shown(card)).toContain('"target": "prod"');
    expect(shown(card)).toContain("too long to show whole");
    expect(card.blocks[1].elements[0]).toMatchObject({
      type: "rich_text_preformatted",
      elements: [{ type: "text", text: like("``` <!channel> \\u{202e}\\u{85}") }],
    });
  });

  test("is one of several for calls made together, each with its own answer", async () => {
    const { slack } = world;
    const mcp = await startMcp();
    await world.admin.addServer("ops", mcp.url, { approval: "always" });
    const thread = await slack.mention('/call ops__echo {"n":1}\n/call ops__echo {"n":2}');
    const [first, second] = await slack.cards(thread, 2);
    await slack.press(first, "Deny");
    expect(await slack.cards(thread, 1)).toEqual([second]);
    await slack.press(second, "Approve");
    await expect.poll(() => slack.texts(thread)).toContainEqual(like('echo got {"n":2}'));
    expect(mcp.seen("tools/call")).toHaveLength(1);
  });
});

describe("who may press", () => {
  test("the workspace's admins, but not a bystander or another organisation's admin", async () => {
    const { slack, admin } = world;
    await admin.ok("PUT", "/api/slack/access", { allow_external: true });
    onTestFinished(() => admin.ok("PUT", "/api/slack/access", {}));
    const { mcp, thread, card } = await asked();
    for (const person of ["bob", "outsider"] as const) {
      await slack.press(card, "Approve", person);
      await expect.poll(() => slack.whispers(person)).toEqual([like("who asked and admins")]);
    }
    expect(mcp.seen("tools/call")).toEqual([]);
    await slack.press(card, "Approve", "boss");
    await expect.poll(() => slack.texts(thread)).toContain("Results: restarted");
  });

  test("the listed admins in place of the workspace's", async () => {
    const { slack, admin } = world;
    await admin.ok("PUT", "/api/slack/access", { admins: [slack.users.bob] });
    onTestFinished(() => admin.ok("PUT", "/api/slack/access", {}));
    const { thread, card } = await asked();
    await slack.press(card, "Deny", "boss");
    await slack.press(card, "Approve", "bob");
    await expect.poll(() => slack.texts(thread)).toContain("Results: restarted");
  });

  test("only a server's approvers, where it names any", async () => {
    const { slack } = world;
    const { mcp, thread, card } = await asked({ approvers: [slack.actor("bob")] });
    for (const person of ["ada", "boss"] as const) {
      await slack.press(card, "Approve", person);
      await expect.poll(() => slack.whispers(person)).toEqual([like("this server's approvers")]);
    }
    expect(mcp.seen("tools/call")).toEqual([]);
    await slack.press(card, "Approve", "bob");
    await expect.poll(() => slack.texts(thread)).toContain("Results: restarted");
  });
});
