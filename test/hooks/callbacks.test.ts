import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { answer, startShop } from "../questions/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { never } from "../support/model.ts";
import { serveForTest } from "../support/site.ts";
import { addHook } from "./support.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });

type Answer = [status: number, headers?: Record<string, string>] | "hang" | "reset";

/** Keeps each body as it came, since that is what is signed. Past its answers, it says 204. */
async function receiver(...answers: Answer[]) {
  const requests: { body: string; headers: any; url?: string; at: number }[] = [];
  const server = await serveForTest(({ headers, url }, response, _json, body) => {
    requests.push({ body, headers, url, at: Date.now() });
    const answer = answers.shift() ?? [204];
    if (answer === "reset") response.destroy();
    else if (answer !== "hang") response.writeHead(answer[0], answer[1]).end();
  });
  return {
    url: `${server.url}/done`,
    requests,
    ids: () => requests.map(({ headers }) => headers["webhook-id"]),
    /** Waits for that many requests, and has `standardwebhooks` verify each. */
    async verified(secret: string, count = 1): Promise<any[]> {
      await expect.poll(() => requests.length).toBe(count);
      return requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    },
  };
}

const adminSecret = async () => (await world.admin.get("/api/me")).callback_secret;
const failures = async (runId: string) => (await world.admin.run(runId)).summary.failed_deliveries;

test("a callback has the turn's outcome, signed with the secret of whoever made the chat", async () => {
  const sink = await receiver();
  const ada = await world.admin.member("ada");
  const chat = await ada.chat("Grüße 🐦", { callback_url: sink.url, labels: { job: "7" } });
  await world.admin.say(chat.id, "from an admin");
  const [first, second] = await sink.verified((await ada.get("/api/me")).callback_secret, 2);
  expect(first).toEqual({
    type: "turn.completed",
    chat_id: chat.id,
    run_id: chat.run_id,
    outcome: "completed",
    status: "waiting",
    actor: "key:ada",
    labels: { job: "7" },
    reply: "You said: Grüße 🐦",
    error: null,
    pending_actions: [],
    unavailable_servers: [],
  });
  expect(second.actor).toBe("key:admin");
  expect(new Set(sink.ids()).size).toBe(2);
  await expect(sink.verified(await adminSecret(), 2)).rejects.toThrow("No matching signature");
});

test("a wait, an error and an interrupt are each told, in order", async () => {
  const sink = await receiver([500]);
  const options = { callback_url: sink.url, tools: [{ name: "ask" }] };
  const { id, pending_actions } = await world.admin.chat("/call ask", options);
  world.model.next({ status: 401, error: "Bad key" }, { text: [never] });
  const results = [{ call_id: pending_actions[0].call_id, output: "yes" }];
  await world.admin.post(`/api/chats/${id}/tool-results`, { results });
  await world.admin.until(id, "error");
  await world.admin.post(`/api/chats/${id}/messages`, { text: "again" });
  await world.admin.post(`/api/chats/${id}/interrupt`);
  expect((await sink.verified(await adminSecret(), 4)).slice(1)).toMatchObject([
    { type: "turn.requires_action", pending_actions },
    { type: "turn.error", status: "error", error: { message: expect.any(String) } },
    { type: "turn.interrupted" },
  ]);
});

test("failures are retried with growing pauses and one webhook-id", async () => {
  const sink = await receiver([503], "reset");
  const chat = await world.admin.chat("hi", { callback_url: sink.url });
  await sink.verified(await adminSecret(), 3);
  expect(new Set(sink.ids()).size).toBe(1);
  expect(sink.requests[0].headers["user-agent"]).toMatch(/^dunlin\/\d/);
  const [first, second, third] = sink.requests.map(({ at }) => at);
  expect(second - first).toBeGreaterThanOrEqual(700);
  expect(third - second).toBeGreaterThanOrEqual(1400);
  expect(await failures(chat.run_id)).toBeUndefined();
});

test("one that a crash cut off is sent again with its webhook-id", async () => {
  const sink = await receiver("hang");
  await world.admin.chat("hi", { callback_url: sink.url });
  await sink.verified(await adminSecret());
  await world.restart();
  await sink.verified(await adminSecret(), 2);
  expect(new Set(sink.ids()).size).toBe(1);
});

test.each([
  ["after twenty attempts", Array(20).fill([500, { "retry-after": "0" }]), "500. Gave up after 20"],
  ["at once on a 410", [[410]], "HTTP 410"],
])(
  "giving up %s shows in the run, and the next turn is still told",
  async (_name, answers, error) => {
    const sink = await receiver(...answers);
    const chat = await world.admin.chat("hi", { callback_url: `${sink.url}?token=query-planted` });
    await expect
      .poll(() => failures(chat.run_id))
      .toEqual([{ channel: "hooks", error: expect.stringContaining(error) }]);
    await world.admin.say(chat.id, "next");
    const callbacks = await sink.verified(await adminSecret(), answers.length + 1);
    expect(callbacks.at(-1).reply).toBe("You said: next");
    const stored = await world.chatSql(chat.id, "select text from documents");
    expect(JSON.stringify([stored, world.logText()])).not.toContain("query-planted");
  },
);

test("a URL's user info is sent as Basic, and not on to another origin", async () => {
  const elsewhere = await receiver();
  const sink = await receiver([307, { location: elsewhere.url }]);
  await world.admin.chat("hi", { callback_url: sink.url.replace("//", "//me:p%40ss@") });
  await elsewhere.verified(await adminSecret());
  expect(sink.requests[0].headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
  expect(elsewhere.requests[0].headers.authorization).toBeUndefined();
});

test("a hook signs with its own secret, and keeps a URL that is sent back as it was shown", async () => {
  const sink = await receiver();
  const hook = await addHook(world, { callback_url: `${sink.url}?token=t` });
  await hook.change({ callback_url: hook.created.callback_url, system_prompt: "Be brief." });
  const { chat_id } = await hook.send({ text: "alert" });
  expect(hook.created.callback_secret).not.toBe(await adminSecret());
  expect(await sink.verified(hook.created.callback_secret)).toMatchObject([{ chat_id }]);
  expect([sink.requests[0].url, world.model.last().system]).toEqual(["/done?token=t", "Be brief."]);
});

test("a private URL is neither taken nor called without ALLOW_PRIVATE_URLS", async () => {
  const sink = await receiver();
  const { id } = await world.admin.start(undefined, { callback_url: sink.url });
  await world.restartForTest({ ALLOW_PRIVATE_URLS: "off" });
  await expect(world.admin.start("hi", { callback_url: sink.url })).rejects.toThrow(
    "callback_url must be a public https URL",
  );
  await world.admin.say(id, "hi");
  await expect
    .poll(() => world.logs("delivery will be retried").find((line) => line.chat_id === id)?.error)
    .toContain("must be a public https URL");
  expect(sink.requests).toEqual([]);
});

test("each of a call's questions has a callback, with its form or its page", async () => {
  const { admin } = world;
  const target = await receiver();
  await admin.addServer("shop", (await startShop()).url);
  const { id } = await admin.start("/call shop__buy", { callback_url: target.url });
  const [first] = await target.verified(await adminSecret());
  await answer(admin, id, first, { count: 2 });
  const asked = { kind: "input", name: "shop__buy", server: "shop" };
  const schema = { properties: { count: { type: "integer", minimum: 1 } }, required: ["count"] };
  expect(await target.verified(await adminSecret(), 2)).toMatchObject([
    {
      type: "turn.requires_action",
      pending_actions: [{ ...asked, question: 1, message: "How many?", schema }],
    },
    { pending_actions: [{ ...asked, question: 2, message: "Pay", url: "https://pay.example/1" }] },
  ]);
});
