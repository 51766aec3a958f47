import { expect, test } from "vitest";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import { useDunlinWithSlack } from "../support/slack.ts";

const world = useDunlinWithSlack();

async function servers(options = {}) {
  const mcp = await startMcp({ tools: [tool("read", READ_ONLY), "write"] });
  await world.admin.addServer("inbox", mcp.url, { untrusted: true, allow: ["read"] });
  await world.admin.addServer("crm", mcp.url, options);
  return mcp.called;
}

const decide = (id: string, { pending_actions: [{ call_id }] }, decision: string) =>
  world.admin.post(`/api/chats/${id}/approvals?wait=30`, { call_id, decision });

test("once a chat has read an untrusted server, each write asks, whatever was granted", async () => {
  const { admin } = world;
  const called = await servers({ approval: "writes" });
  const chat = await admin.chat("/call crm__write");
  await decide(chat.id, chat, "always");
  expect((await admin.say(chat.id, "/call inbox__read")).outcome).toBe("completed");
  await world.restart();
  expect((await admin.get(`/api/chats/${chat.id}`)).untrusted_sources).toEqual(["inbox"]);
  expect((await admin.say(chat.id, "/call crm__read")).outcome).toBe("completed");

  for (const name of ["crm__write", "crm__write", "notes__remember", "spawn_agent"]) {
    const asked = await admin.say(chat.id, `/call ${name}`);
    const action = { kind: "approval", name, untrusted_sources: ["inbox"] };
    expect(asked.pending_actions).toMatchObject([action]);
    expect(asked.pending_actions[0].always_for).toBeUndefined();
    await decide(chat.id, asked, "always");
  }
  expect(called()).toEqual(["write", "read", "read", "write", "write"]);
});

test("the card in Slack names the source, and offers no Always", async () => {
  const { slack, model } = world;
  await servers();
  model.next({ calls: [{ name: "inbox__read" }] }, { calls: [{ name: "crm__write" }] });
  const thread = await slack.mention("deal with the mail");
  const shown = async () => JSON.stringify(await slack.replies(thread));
  await expect.poll(shown).toContain("untrusted text from `inbox`");
  expect([(await shown()).includes("Deny"), (await shown()).includes("Always")]).toEqual([
    true,
    false,
  ]);
});
