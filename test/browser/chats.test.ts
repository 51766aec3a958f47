import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { startMcp, tool } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { serveForTest } from "../support/site.ts";
import { follow, press, region, say, shows, useBrowser } from "./browser.ts";

const world = useDunlin();
const { open } = useBrowser();

async function openChat(options = {}) {
  const { id } = await world.admin.start(undefined, options);
  const page = await open(world.admin, `/chats/${id}`);
  return { id, page, log: page.getByRole("log") };
}

test("a reply streams as Markdown, survives a reload, and messages queue behind it", async () => {
  const rest = gate();
  world.model.next({ text: ["It is **bold**", rest.opened, " and done."] });
  const { id, page, log } = await openChat();
  await say(page, "first");
  await shows(log.locator(".markdown strong"), "bold");
  await page.reload();
  await shows(log.locator(".markdown"), /^It is bold$/);

  await say(page, "second");
  await say(page, "third");
  await press(page.getByRole("listitem").filter({ hasText: "second" }), "Withdraw");
  await shows(page.getByRole("list", { name: "Queue" }), /^queuedthirdWithdraw$/);
  rest.open();

  await expect
    .poll(() => log.locator(".markdown").allTextContents())
    .toEqual(["It is bold and done.", "You said: third"]);
  await expect
    .poll(() => page.locator(".run-card strong").allTextContents())
    .toEqual(["third", "first"]);
  expect(await world.admin.lines(id)).toHaveLength(4);
});

test("a turn can be stopped, interrupted by a message, retried and edited", async () => {
  world.model.next({ text: ["Half", never] }, { text: ["Another half", never] });
  const { page, log } = await openChat();
  const texts = () => log.locator(".markdown, .plain").allTextContents();
  await say(page, "one");
  await shows(log, "Half");
  await press(page, "Stop");
  await shows(log, "interrupted");

  await press(page, "Retry");
  await expect.poll(texts).toEqual(["one", "Half", "Another half"]);
  await page.getByLabel("Message", { exact: true }).fill("two");
  await press(page, "Interrupt and send");
  await expect.poll(texts).toEqual(["one", "Another half", "two", "You said: two"]);

  await press(log.getByRole("article").first(), "Edit");
  await page.getByLabel("Edited message").fill("anew");
  await press(page, "Save and run");
  await expect.poll(texts).toEqual(["anew", "You said: anew"]);
});

test("a call waits for approval, and then folds with its result", async () => {
  const mcp = await startMcp();
  await world.admin.addServer("gated", mcp.url, { approval: "always" });
  const { page, log } = await openChat();
  await say(page, '/call gated__echo {"n":1}');
  await press(page, "Deny");
  await shows(log, "A person denied");
  await say(page, '/call gated__echo {"n":2}');
  await press(page, "Approve");
  await shows(log, 'Results: echo got {"n":2}');

  expect(mcp.seen("tools/call")).toHaveLength(1);
  await expect.poll(() => log.locator("pre").count()).toBe(0);
  await log.locator("summary").last().click();
  await shows(log.locator("pre").last(), 'echo got {"n":2}');
});

test("the transcript takes up its stream after a restart, and doubles nothing", async () => {
  const { id, page, log } = await openChat();
  await say(page, "before");
  await shows(log, "You said: before");
  await world.restart();
  await world.admin.say(id, "after");
  await expect
    .poll(() => log.locator(".markdown").allTextContents())
    .toEqual(["You said: before", "You said: after"]);
});

test("half a reply is shown once after a lost connection, and dropped when the model starts again", async () => {
  const [more, cut, rest] = [gate(), gate(), gate()];
  world.model.next(
    { text: ["False", more.opened, " start", cut.opened], cut: true },
    { text: ["Second", rest.opened, " go"] },
  );
  const { page, log } = await openChat();
  const texts = () => log.locator(".markdown").allTextContents();
  await say(page, "go");
  await expect.poll(texts).toEqual(["False"]);
  await Promise.all([
    page.waitForResponse(/\/stream/),
    page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`),
  ]);
  more.open();
  await expect.poll(texts).toEqual(["False start"]);
  cut.open();
  await expect.poll(texts).toEqual(["Second"]);
  rest.open();
  await expect.poll(texts).toEqual(["Second go"]);
});

test("a chat that is deleted elsewhere leaves the page", async () => {
  const { id, page, log } = await openChat();
  await say(page, "soon gone");
  await shows(log, "You said: soon gone");
  await world.admin.ok("DELETE", `/api/chats/${id}`);
  await shows(page.getByRole("main"), /^[^.]*no such chat[^.]*\.?$/i);
});

test("a chat lists its tools by source, with those that lost their name", async () => {
  await world.admin.addServer("wiki", (await startMcp()).url);
  const { page } = await openChat({ tools: [{ name: "wiki__echo" }, { name: "lookup" }] });
  await follow(page, "Tools");
  await shows(region(page, "Admin servers"), "wiki__echo");
  await shows(region(page, "Internal servers"), "notes__recall");
  await shows(region(page, "Caller functions"), /^Caller functionslookup$/);
  await shows(region(page, "Not offered"), "wiki__echo caller lost its name");
});

test("a plan is read as Markdown, and approving it ends plan mode", async () => {
  world.model.next({ calls: [{ name: "propose_plan", input: { plan: "1. Look **closely**" } }] });
  const page = await open(world.admin, "/chats/new");
  await page.getByLabel("Mode", { exact: true }).selectOption("plan");
  await say(page, "make a plan");
  await shows(page.getByRole("group", { name: "propose_plan" }).locator("li strong"), "closely");
  await shows(page.locator(".page-title"), "plan mode");
  expect(await page.getByRole("button", { name: "Always approve" }).count()).toBe(0);
  await press(page, "Approve");
  await shows(page.locator(".page-title"), /make a planwaiting$/);
  await page.locator("summary", { hasText: "propose_plan" }).click();
  await shows(page.getByRole("log").locator("details li strong"), "closely");
});

test("a compacted chat marks where its summary ends", async () => {
  const { id } = await world.admin.chat("first ".repeat(200));
  await world.admin.say(id, "second");
  world.model.next({ text: "What came before" });
  const page = await open(world.admin, `/chats/${id}`);
  await press(page, "Compact");
  const log = page.getByRole("log");
  await log.getByText("The model gets a summary").click();
  await shows(log, /You said: first.*What came before.*second/s);
  await shows(page.locator(".run-card").first(), "compaction");
});

test("a search lives in the URL", async () => {
  await world.admin.chat("the quarterly forecast");
  await world.admin.chat("something else");
  const page = await open(world.admin, "/chats");
  const titles = () => page.locator("td .name").allTextContents();
  await page.getByLabel("Search chats").fill("quarter");
  await expect.poll(titles).toEqual(["the quarterly forecast"]);
  await page.reload();
  await expect.poll(titles).toEqual(["the quarterly forecast"]);
  expect(page.url()).toBe(`${world.url}/chats?q=quarter`);
});

test("scripts, javascript: links and remote images stay inert wherever they are shown", async () => {
  let fetched = 0;
  const elsewhere = await serveForTest((_request, response) => response.end(String(++fetched)));
  const script = "<script>window.ran=1</script>";
  const text = [
    `${script} <img src="${elsewhere.url}/a" onerror="window.ran=1">`,
    `[link](javascript:window.ran=1) ![picture](${elsewhere.url}/b) &amp;`,
  ].join("\n\n");
  const mcp = await startMcp({ tools: [tool("echo", { description: text })], onCall: () => text });
  const broken = await startMcp({
    intercept: (_request, response) => response.writeHead(500).end(`Oops ${script}`),
  });
  await world.admin.addServer("echo", mcp.url);
  await world.admin.addServer("broken", broken.url);
  world.model.next(
    { text, calls: [{ name: "echo__echo", input: { text } }] },
    { status: 401, error: text },
  );
  const chat = await world.admin.chat(text, { labels: { note: script } });

  const page = await open(world.admin, `/chats/${chat.id}`);
  const main = page.getByRole("main");
  await shows(page.locator(".markdown"), script);
  await page.locator(".markdown").getByText("link").click();
  for (const path of [
    `/chats/${chat.id}`,
    `/runs/${chat.run_id}`,
    "/chats",
    "/runs",
    "/servers/echo",
  ]) {
    if (!page.url().endsWith(path)) await page.goto(path);
    await shows(main, script);
    for (const fold of await main.locator("summary").all()) await fold.click();
    expect(await main.locator("script, img, [onerror], [href^=javascript]").count(), path).toBe(0);
    expect(await page.evaluate("window.ran"), path).toBeUndefined();
  }

  // Should markup ever get through, the policy still stops it.
  await page.evaluate(
    `new Promise((onerror) => Object.assign(new Image(), { onerror, src: "${elsewhere.url}/c" }))`,
  );
  await expect(page.evaluate(`document.body.innerHTML = "<b>"`)).rejects.toThrow("TrustedHTML");
  await expect.poll(() => page.faults.length).toBe(2);
  page.faults.length = 0;
  expect(fetched).toBe(0);
});

test("a chat of 5,000 messages loads one page at a time", async () => {
  const { id } = await world.admin.chat("the start");
  await world.chatSql(
    id,
    `WITH RECURSIVE n(i) AS (SELECT 1001 UNION ALL SELECT i + 1 FROM n WHERE i < 6000),
       m AS (SELECT i, iif(i % 2, 'user', 'assistant') AS role FROM n)
     INSERT INTO messages SELECT i, role, 200, json_object('id', i, 'role', role, 'run_id', 'r',
       'created_at', '2026-01-01T00:00:00Z',
       'parts', json_array(json_object('type', 'text', 'text', 'Message **' || i || '**'))) FROM m`,
  );
  await world.chatSql(
    id,
    `UPDATE documents SET text = json_set(text, '$.last_id', 6000, '$.last_message_id', 6000) WHERE name = 'state'`,
  );
  await world.restart();

  const page = await open(world.admin, `/chats/${id}`);
  const articles = page.getByRole("article");
  await shows(articles.last(), "Message 6000");
  expect(await articles.count()).toBe(50);
  await press(page, "Show earlier messages");
  await shows(articles.first(), "5901");
  await say(page, "one more");
  await shows(articles.last(), "You said: one more");
  expect(await articles.count()).toBe(102);
  expect(page.requested.filter((url) => url.includes("/messages"))).toHaveLength(3);

  // An edit from elsewhere drops all that is on the page, and a page of it that is on its way.
  const [read, edited] = [gate(), gate()];
  await page.route(
    /cursor=/,
    async (route) => {
      const response = await route.fetch();
      read.open();
      await edited.opened;
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await press(page, "Show earlier messages");
  await read.opened;
  await world.admin.ok("PATCH", `/api/chats/${id}/messages/1003`, { text: "anew" });
  await shows(articles.last(), "You said: anew");
  edited.open();
  await shows(articles.first(), "the start");
  expect(await articles.count()).toBe(6);
});
