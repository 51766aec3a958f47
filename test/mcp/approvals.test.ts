import { describe, expect, test } from "vitest";
import type { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { addRepo, startMcp } from "../support/mcp.ts";
import { connectMcp, post2026 } from "./clients.ts";
import { oauthApp } from "./oauth-client.ts";

const world = useDunlin();

const choose = (decision: string) => ({ action: "accept", content: { decision } });

/** A server whose writes need approval. It gives the calls that have reached it. */
const repo = (options = {}) => addRepo(world.admin, { approval: "writes", ...options });

/** A client whose person gives these responses in turn. */
async function connect(key: Client, responses: unknown[], options = {}) {
  const asked: any[] = [];
  const person = (question) => responses[asked.push(question) - 1];
  return { asked, ...(await connectMcp(key, { sdk: "2.x", person, ...options })) };
}

describe.for([
  { way: "2026 client on /mcp", sdk: "2.x", stdio: false },
  { way: "2026 client of dunlin mcp", sdk: "2.x", stdio: true },
  { way: "2025 client of dunlin mcp", sdk: "1.x", stdio: true },
])("a $way", (way) => {
  test("asks its person about each call, and gets the reply", async () => {
    const called = await repo();
    const ada = await world.admin.member("ada");
    const responses = [
      choose("once"),
      { action: "decline" },
      { action: "cancel" },
      choose("always"),
    ];
    const { asked, call } = await connect(ada, responses, way);

    const text = '/call repo__push {"to":"main"}\n/call repo__merge';
    const { chat_id, reply } = await call("start_chat", { text });
    expect(reply).toMatch(/push got.*denied/s);
    expect(asked.map(({ message }) => message)).toEqual([
      'Approve repo__push?\n\n{\n  "to": "main"\n}',
      "Approve repo__merge?\n\n{}",
    ]);

    const { outcome, ticket } = await call("send_message", { chat_id, text: "/call repo__merge" });
    expect([outcome, called()]).toEqual(["requires_action", ["push"]]);
    expect((await call("wait_for_reply", { chat_id, ticket })).outcome).toBe("completed");
    expect(called()).toEqual(["push", "merge"]);
    expect((await ada.get(`/api/chats/${chat_id}/grants`)).grants).toMatchObject([
      { tool: "repo__merge", granted_by: "key:ada" },
    ]);
    expect((await ada.lines(chat_id)).filter((line) => line.startsWith("user:"))).toHaveLength(2);
  });

  test("is not asked if it cannot show a form", async () => {
    await repo();
    const { call } = await connectMcp(world.admin, way);
    expect((await call("start_chat", { text: "/call repo__push" })).outcome).toBe(
      "requires_action",
    );
  });
});

test("a 2025 client of dunlin mcp whose form fails still learns where the call waits", async () => {
  const called = await repo();
  const person = () => Promise.reject(new Error("No terminal"));
  const { call } = await connectMcp(world.admin, { stdio: true, person });
  const { outcome } = await call("start_chat", { text: "/call repo__push" });
  expect([outcome, called()]).toEqual(["requires_action", []]);
});

describe("the form", () => {
  test("names untrusted sources, shows hidden characters and long numbers, and has no always", async () => {
    await repo({ untrusted: true });
    const { asked, call } = await connect(world.admin, [choose("deny")]);
    const { chat_id } = await call("start_chat", { text: "/call repo__read" });
    const text = '/call repo__push {"to":"a\u202eb","id":12345678901234567891}';
    await call("send_message", { chat_id, text });
    const [{ message, requestedSchema }] = asked;
    expect(message).toContain("untrusted text from repo.");
    expect(message).toContain('"to": "a\\u{202e}b",\n  "id": 12345678901234567891');
    expect(requestedSchema.properties.decision.enum).toEqual(["once", "deny"]);
  });

  test("comes for each call of a sub-agent", async () => {
    const called = await repo();
    const { asked, call } = await connect(world.admin, [choose("once"), choose("once")]);
    const task = "/call repo__push\n/call repo__merge";
    const { outcome } = await call("start_chat", {
      text: `/call spawn_agent ${JSON.stringify({ task })}\n/call wait_agent`,
    });
    expect([outcome, asked.length, called().sort()]).toEqual(["completed", 2, ["merge", "push"]]);
  });

  test("comes at most eight times in one call", async () => {
    const called = await repo();
    const { asked, call } = await connect(world.admin, Array(11).fill(choose("once")));
    const text = Array.from({ length: 11 }, (_, n) => `/call repo__push {"n":${n}}`).join("\n");
    const { chat_id, ticket, outcome } = await call("start_chat", { text });
    expect([outcome, asked.length]).toEqual(["requires_action", 8]);
    expect((await call("wait_for_reply", { chat_id, ticket })).outcome).toBe("completed");
    expect(called()).toHaveLength(11);
  });
});

describe("nobody is asked", () => {
  async function expectNoQuestion(key: Client, text: string, options = {}) {
    const { asked, call } = await connect(key, [], options);
    expect([(await call("start_chat", { text })).outcome, asked]).toEqual(["requires_action", []]);
  }

  test("who is no approver", async () => {
    await repo({ approvers: ["key:lead"] });
    await expectNoQuestion(world.admin, "/call repo__push");
  });

  test("about a call that is too long to show whole", async () => {
    await repo();
    await expectNoQuestion(world.admin, `/call repo__push {"text":"${"a".repeat(33_000)}"}`);
  });

  test("through a 2025 client on /mcp", async () => {
    await repo();
    await expectNoQuestion(world.admin, "/call repo__push", { sdk: "1.x" });
  });

  test("through a client that only opens pages", async () => {
    await repo();
    const start = { name: "start_chat", arguments: { text: "/call repo__push" } };
    const { body } = await post2026(world.admin, "tools/call", start, { elicitation: { url: {} } });
    expect(body.result.structuredContent.outcome).toBe("requires_action");
  });

  test("through a grant that only reads, which cannot answer either", async () => {
    const called = await repo();
    const app = await oauthApp(world.url);
    const reader = (await app.connect(world.admin, {}, "allow_reading")).bearer;
    const writer = (await (await oauthApp(world.url)).connect(world.admin)).bearer;
    const { call } = await connectMcp(world.admin);
    const { chat_id, ticket } = await call("start_chat", { text: "/call repo__push" });
    const { retry } = await question(writer, "wait_for_reply", { chat_id, ticket });

    const { structuredContent } = await retry(choose("once"), {}, reader);
    expect([structuredContent.outcome, called()]).toEqual(["requires_action", []]);
    expect((await retry(choose("once"))).structuredContent.outcome).toBe("completed");
  });
});

/** Makes a call that must ask. `retry` sends it again with a response, and with any changes. */
async function question(key: Client, name: string, input: object) {
  const send = async (params = {}, sender = key) =>
    (await post2026(sender, "tools/call", { name, arguments: input, ...params })).body.result;
  const { resultType, requestState, inputRequests } = await send();
  expect(resultType).toBe("input_required");
  const [id] = Object.keys(inputRequests);
  return {
    requestState,
    retry: (response: unknown, changes = {}, sender = key) =>
      send({ requestState, inputResponses: { [id]: response }, ...changes }, sender),
  };
}

describe("a retry", () => {
  const start = (text: string, key = world.admin) => question(key, "start_chat", { text });

  test("that is sent twice, after a restart, sends the message and makes the call once", async () => {
    const called = await repo();
    const { retry } = await start("/call repo__push");
    await world.restart();
    const [first, second] = await Promise.all([retry(choose("once")), retry(choose("once"))]);
    expect([first.structuredContent.outcome, second]).toEqual(["completed", first]);
    expect([called(), world.model.requests.length]).toEqual([["push"], 2]);
  });

  test("is no answer to the next call", async () => {
    const called = await repo();
    const { retry } = await start("/call repo__push\n/call repo__merge");
    for (const { inputRequests } of [await retry(choose("once")), await retry(choose("once"))])
      expect(JSON.stringify(inputRequests)).toContain("repo__merge");
    expect(called()).toEqual([]);
  });

  test("is no answer to the same call once its server has moved", async () => {
    await repo();
    const { retry } = await start("/call repo__push");
    const moved = await startMcp({ tools: ["push"] });
    await world.admin.ok("PATCH", "/api/servers/repo", { url: moved.url });
    for (const { resultType } of [await retry(choose("once")), await retry(choose("once"))])
      expect(resultType).toBe("input_required");
    expect(moved.seen("tools/call")).toEqual([]);
  });

  test("decides nothing once its sender is no approver", async () => {
    const called = await repo();
    const { retry } = await start("/call repo__push");
    await world.admin.ok("PATCH", "/api/servers/repo", { approvers: ["key:lead"] });
    const { structuredContent } = await retry(choose("once"));
    expect([structuredContent.outcome, called()]).toEqual(["requires_action", []]);
  });

  test("is refused with a state that is changed, missing, or another person's or request's", async () => {
    const called = await repo();
    const { retry, requestState } = await start("/call repo__push", await world.admin.member("bo"));
    const once = choose("once");
    for (const refused of [
      await retry(once, { requestState: requestState.slice(0, -8) }),
      await retry(once, { requestState: "" }),
      await retry(once, { requestState: undefined }),
      await retry(once, { arguments: { text: "another" } }),
      await retry(once, {}, world.admin),
    ])
      expect([refused.isError, refused.content[0].text]).toEqual([
        true,
        expect.stringContaining("requestState is not the one"),
      ]);
    expect([called(), world.model.requests.length]).toEqual([[], 1]);
  });

  test("without a response is asked again, and one without a decision is told so", async () => {
    const called = await repo();
    const { retry } = await start("/call repo__push");
    expect((await retry(undefined)).resultType).toBe("input_required");
    for (const response of [{ action: "accept" }, choose("yes")])
      expect((await retry(response)).content[0].text).toMatch(
        /decision must be one of once, always, deny\. .*wait_for_reply with chat_id \w+/,
      );
    expect(called()).toEqual([]);
    expect((await retry(choose("once"))).structuredContent.outcome).toBe("completed");
  });
});
