import { expect, test } from "vitest";
import { MAX_TEXT_BYTES } from "../../schema/limits.ts";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { PIXEL } from "../support/files.ts";
import { like } from "../support/slack.ts";
import { startDesk } from "./desk-server.ts";
import { startShop, startWorkspace } from "./support.ts";

const world = useDunlin();

const COMPLAIN = { server: "shop", name: "complain", arguments: { order: "7" } };
const start = (client: Client, prompt: object, options = {}, headers = {}) =>
  client.request("POST", "/api/chats?wait=60", { prompt, ...options }, headers);
const commands = ({ prompts }: any) => prompts.map(({ server, name }) => `${server}:${name}`);

test("a prompt is listed, starts a chat and goes on with one, and costs other turns no request", async () => {
  const { admin } = world;
  const shop = await startShop();
  await admin.addServer("shop", shop.url);
  const ada = await admin.member("ada");
  await ada.chat("/shop:complain order=7");
  expect(shop.seen("prompts/list") + shop.seen("prompts/get")).toBe(0);

  const listed = { name: "complain", arguments: [{ name: "order", required: true }] };
  expect(await ada.get("/api/servers/shop/prompts")).toEqual({ prompts: [listed] });
  const { body: chat } = await start(ada, COMPLAIN);
  expect(chat).toMatchObject({ reply: "You said: Complain about 7", untrusted_sources: [] });
  expect(await ada.get(`/api/chats/${chat.id}/prompts`)).toEqual({
    prompts: [{ server: "shop", ...listed }],
    unavailable: [],
  });
  const prompt = { ...COMPLAIN, arguments: { order: "8" } };
  const { reply } = await ada.post(`/api/chats/${chat.id}/messages?wait=60`, { prompt });
  expect(reply).toBe("You said: Complain about 8");
});

test("a prompt that cannot be had says why, and leaves no message and no chat", async () => {
  const { admin } = world;
  await admin.addServer("shop", (await startShop()).url);
  const desk = await startDesk();
  await admin.addServer("desk", desk.url);
  const bob = await admin.member("bob");
  const { id } = await bob.start();
  const say = (text: string) => ({ server: "desk", name: "say", arguments: { text } });
  const refused = async (prompt: object, status: number, words: string, more = {}) => {
    const answers = [
      await start(bob, prompt, more),
      await bob.request("POST", `/api/chats/${id}/messages`, { prompt, ...more }),
    ];
    for (const answer of answers)
      expect([answer.status, answer.body.error?.message]).toEqual([status, like(words)]);
  };
  await refused({ ...COMPLAIN, arguments: {} }, 400, "prompt.arguments.order is required");
  await refused({ ...COMPLAIN, arguments: { ordr: "7" } }, 400, "It takes: order");
  await refused({ ...COMPLAIN, name: "praise" }, 400, "no prompt of shop");
  await refused({ ...COMPLAIN, server: "mall" }, 400, "no server of this chat");
  await refused(COMPLAIN, 400, "only one of them", { text: "Hi" });
  await refused(say("x".repeat(MAX_TEXT_BYTES / 2 + 1)), 413, "/desk:say is longer than the limit");
  await refused(say(""), 400, "gave no text");
  await refused({ server: "desk", name: "fail" }, 400, "Out of ink");
  await refused({ server: "desk", name: "ask" }, 502, "It asked a question");
  await desk.close();
  await refused(say("Hi"), 502, "The server desk is unavailable");
  const { status, body } = await bob.request("GET", "/api/servers/desk/prompts");
  expect([status, body.error.message.includes("outcome")]).toEqual([502, false]);

  expect(await bob.lines(id)).toEqual([]);
  expect((await bob.get("/api/chats")).chats.map((chat) => chat.id)).toEqual([id]);
});

test("a repeat needs no server, and a key whose prompt failed is still free", async () => {
  const { admin } = world;
  const shop = await startShop();
  await admin.addServer("shop", shop.url);
  const key = { "idempotency-key": "once" };
  expect((await start(admin, COMPLAIN, { mode: "explore" }, key)).status).toBe(400);
  const { body: chat } = await start(admin, COMPLAIN, {}, key);
  expect(chat.mode).toBe("normal");
  const send = (prompt = COMPLAIN) =>
    admin.request("POST", `/api/chats/${chat.id}/messages?wait=60`, { prompt }, key);
  const first = await send();

  await shop.close();
  expect((await start(admin, COMPLAIN, {}, key)).body).toMatchObject({
    id: chat.id,
    run_id: chat.run_id,
  });
  expect((await send()).body.run_id).toBe(first.body.run_id);
  expect((await send({ ...COMPLAIN, arguments: { order: "9" } })).status).toBe(409);
  expect(await admin.lines(chat.id)).toHaveLength(4);
  await admin.ok("DELETE", `/api/chats/${chat.id}`);
  expect((await start(admin, COMPLAIN, {}, key)).status).toBe(410);
});

test("a prompt's image goes as a file beside the person's, and an untrusted server marks the chat", async () => {
  const { admin } = world;
  await admin.addServer("desk", (await startDesk()).url, { untrusted: true });
  const form = new FormData();
  form.set("prompt", JSON.stringify({ server: "desk", name: "look" }));
  form.set("files", new File(["Mine"], "notes.txt"));
  const headers = { authorization: `Bearer ${admin.token}` };
  const sent = await fetch(`${admin.url}/api/chats?wait=60`, {
    method: "POST",
    headers,
    body: form,
  });
  const chat: any = await sent.json();
  expect(chat).toMatchObject({ untrusted_sources: ["desk"], mode: "normal", servers: null });
  expect((await admin.messages(chat.id))[0]).toMatchObject({
    role: "user",
    actor: "key:admin",
    parts: [
      { text: "What is this?" },
      { name: "look-1.png", media_type: "image/png", size: atob(PIXEL).length },
      { name: "notes.txt" },
    ],
  });

  const prompt = { server: "desk", name: "say", arguments: { text: "/call desk__write " } };
  world.model.next({ calls: [{ name: "desk__write" }] });
  expect((await start(admin, prompt)).body.pending_actions).toMatchObject([{ kind: "approval" }]);
});

test("prompts keep to a server's audience, to the assistant's servers and to the key", async () => {
  const { admin } = world;
  await admin.addServer("shop", (await startShop()).url, { actors: ["key:admin", "key:kim"] });
  await admin.addServer("desk", (await startDesk()).url);
  await admin.ok("PUT", "/api/assistants/clerk", { servers: ["desk"] });
  const statusOf = async (who: Client, path: string) => (await who.request("GET", path)).status;

  const eve = await admin.member("eve");
  expect(await statusOf(eve, "/api/servers/shop/prompts")).toBe(404);
  expect(commands(await eve.get("/api/prompts"))).not.toContain("shop:complain");
  expect((await start(eve, COMPLAIN)).status).toBe(400);
  expect(await statusOf(eve, `/api/chats/${(await admin.start()).id}/prompts`)).toBe(404);

  expect(commands(await admin.get("/api/prompts?servers=shop"))).toEqual(["shop:complain"]);
  expect(commands(await admin.get("/api/prompts?assistant=clerk"))).not.toContain("shop:complain");
  expect((await start(admin, COMPLAIN, { assistant: "clerk" })).status).toBe(400);

  const { token } = await admin.post("/api/keys", {
    owner: "kim",
    role: "member",
    assistants: ["clerk"],
  });
  const kim = new Client(admin.url, token);
  expect(await statusOf(kim, "/api/servers/desk/prompts")).toBe(200);
  expect(await statusOf(kim, "/api/servers/shop/prompts")).toBe(404);
  expect(await statusOf(kim, "/api/prompts")).toBe(403);

  const made = await admin.post("/api/tokens", { assistant: "clerk", visitor: "v1" });
  const visitor = new Client(admin.url, made.token);
  expect(await statusOf(visitor, "/api/servers/desk/prompts")).toBe(403);
  expect((await start(visitor, { server: "desk", name: "look" })).status).toBe(403);
});

test("a server that hangs or is down is named, and the others' prompts are listed", async () => {
  const { admin } = world;
  const [desk, gone] = [await startDesk(), await startShop()];
  await gone.close();
  await admin.addServer("shop", (await startShop()).url);
  await admin.addServer("desk", desk.url);
  await admin.addServer("gone", gone.url);
  desk.hang();
  const listed = await admin.get("/api/prompts");
  expect(commands(listed)).toEqual(["shop:complain"]);
  expect(listed.unavailable).toEqual([
    { server: "gone", error: like("The server gone is unavailable") },
    { server: "desk", error: like("timed out after 3000 ms") },
  ]);
  expect((await admin.get("/api/prompts?server=shop")).unavailable).toEqual([]);
});

test("a workspace's prompts and an internal server's are sent too", async () => {
  const { admin } = world;
  const { workspace } = await startWorkspace(admin, "everything");
  expect(commands(await admin.get(`/api/prompts?workspace=${workspace}`))).toContain(
    "everything:args-prompt",
  );
  const prompt = { server: "everything", name: "args-prompt", arguments: { city: "Oslo" } };
  expect((await start(admin, prompt, { workspace })).body.reply).toContain("weather in Oslo");

  const inner = await start(admin, { server: "probe", name: "check" }, { labels: { probe: "on" } });
  expect(inner.body.reply).toBe("You said: Check the probe");
  const broken = await start(
    admin,
    { server: "probe", name: "check" },
    { labels: { probe: "throw" } },
  );
  expect([broken.status, broken.body.error.message]).toEqual([502, like("fuse blew")]);
  expect((await start(admin, prompt, { workspace, labels: { probe: "throw" } })).status).toBe(201);
});
