import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { hangOn, startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { follow, press, region, say, shows, submitDialog, useBrowser } from "./browser.ts";
import { copyRun } from "./history.ts";

const world = useDunlin({
  MCP_CONNECT_TIMEOUT_MS: "3000",
  DEBUG_BODIES: "on",
  INLINE_MCP_SERVERS: "on",
  ALLOW_PRIVATE_URLS: "on",
});
const { open } = useBrowser();

test("a person adds a healthy and a dead server, chats, and finds the dead one in the run", async () => {
  const servers = { wiki: await startMcp(), jira: await startMcp({ intercept: hangOn() }) };
  const page = await open(world.admin, "/servers");
  for (const [slug, { url }] of Object.entries(servers)) {
    await submitDialog(page, "Add server", { Slug: slug, URL: url });
    await shows(page.getByRole("row", { name: slug }), slug === "wiki" ? "connected" : "timeout");
  }
  await follow(page, "Chats");
  await follow(page, "New chat");
  await say(page, "/call wiki__echo {}");
  await shows(page.getByRole("log"), "Results: echo got");
  await follow(page, "View run");

  const rows = region(page, "Servers").getByRole("row");
  const dead = rows.filter({ hasText: "jira" });
  await shows(dead.locator(".badge"), /^timeout$/);
  await shows(dead.locator("[data-head='Listing took']"), /^\d+\.\d s$/);
  await shows(dead.locator(".error"), (await world.admin.health("jira")).error);
  await shows(rows.filter({ hasText: "wiki" }), /cached.*connected.*0 ms1$/);
  await shows(region(page, "Timeline"), "wiki__echo");

  await follow(page, "Overview");
  await shows(region(page, "Unwell servers"), /jira.*timeout/);
  await shows(region(page, "Slowest runs"), "/call wiki__echo");
  for (const slug of Object.keys(servers)) await world.admin.ok("DELETE", `/api/servers/${slug}`);
});

test("a run in progress grows on the page, and can then be exported with its bodies beside it", async () => {
  const reply = gate();
  world.model.next({ text: [reply.opened, "Here it is"] });
  const { run_id } = await world.admin.start("Take your time");
  const page = await open(world.admin, `/runs/${run_id}`);
  await shows(page.locator(".page-title"), "in progress");
  await shows(page.locator(".verdict"), / s waiting for the model compatible\/mock/);
  reply.open();
  await shows(page.locator(".page-title"), "completed");

  const bodies = region(page, "Model requests and replies");
  await bodies.locator("summary").click();
  await shows(bodies, /Take your time.*Here it is/s);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export JSON")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(
    await world.admin.run(run_id),
  );
});

test("a turn that was stopped while it waited for a server names that server", async () => {
  const { url } = await startMcp({ intercept: hangOn() });
  const { id, run_id } = await world.admin.start("hello", {
    inline_servers: [{ slug: "mute", url }],
  });
  await expect
    .poll(async () => (await world.admin.run(run_id)).summary.explanation)
    .toContain("mute");
  await world.admin.post(`/api/chats/${id}/interrupt`);
  const page = await open(world.admin, `/runs/${run_id}`);
  await shows(page.locator(".verdict"), /mute to connect.*It was stopped/);
  await shows(region(page, "Servers").getByRole("listitem"), /^muteno answer$/);
});

test("a sub-agent's run leads to its parent's and back, and shows how it ended", async () => {
  world.model.rule = ({ lastUser }) => (lastUser === "dig deep" ? { text: [never] } : undefined);
  const { id, run_id } = await world.admin.chat('/call spawn_agent {"task":"dig deep"}');
  await world.admin.say(id, "a later turn");
  await expect.poll(async () => (await world.admin.run(run_id)).summary.agents).toHaveLength(1);
  const page = await open(world.admin, `/runs/${run_id}`);
  await shows(region(page, "Sub-agents").locator(".badge"), /^interrupted$/);
  await follow(page, "dig deep");
  await shows(page.locator(".verdict"), "It was stopped");
  await page.reload();
  await follow(page, "Parent run");
  await page.waitForURL(`/runs/${run_id}`);
});

test("a retry of someone else's message says whose rights it had", async () => {
  const { id } = await (await world.admin.member("ann")).chat("hello");
  const { run_id } = await world.admin.post(`/api/chats/${id}/retry?wait=30`);
  const page = await open(world.admin, `/runs/${run_id}`);
  await shows(page.locator(".facts"), /Actorkey:adminWith the rights ofkey:ann/);
});

test("malformed and unknown entries of a run are skipped", async () => {
  const { id, run_id } = await world.admin.chat("hello");
  await expect
    .poll(() => world.sql("SELECT status FROM runs WHERE id = ?", run_id))
    .toEqual([{ status: "completed" }]);
  await world.evict(id);
  const good = {
    slug: "good",
    source: "admin",
    outcome: "error",
    duration_ms: 7,
    waited_ms: 0,
    tool_count: 0,
    cached: true,
  };
  const mcp_connect = [
    null,
    5,
    { slug: {} },
    { ...good, slug: "odd", outcome: "melted" },
    { ...good, error: {} },
    good,
  ];
  const summary = {
    first_message: {},
    input_tokens: "many",
    error: 3,
    withheld_tools: 1,
    mcp_connect,
    mcp_connect_dropped: 4,
  };
  const timeline = [
    null,
    { kind: "dance" },
    { kind: "tool", name: "kept", start_ms: 0, duration_ms: 90, status: "ok" },
  ];
  const store = (...values: unknown[]) =>
    world.sql(
      "UPDATE runs SET detail = NULL, summary = ?, timeline = ?, duration_ms = 100 WHERE id = ?",
      ...values.map((value) => JSON.stringify(value)),
      run_id,
    );

  await store(summary, timeline);
  const page = await open(world.admin, "/runs");
  await page.getByRole("link", { name: "Untitled run" }).click();
  await shows(page.locator(".verdict"), "90 of 100 ms running the tool kept.");
  expect(await region(page, "Servers").locator("td strong").allTextContents()).toEqual(["good"]);
  await shows(region(page, "Servers"), "4 more dropped");
  await follow(page, "Open chat");
  await shows(page.getByRole("main"), /You said: hello.*good down/s);
  await page.goBack();

  await store([], {});
  await page.reload();
  await shows(region(page, "Servers"), "No server");
});

test("a run whose detail was dropped says so, in place of its timeline", async () => {
  const { run_id } = await world.admin.chat("/call notes__recall");
  await expect
    .poll(() => world.sql("SELECT status FROM runs WHERE id = ?", run_id))
    .toEqual([{ status: "completed" }]);
  await world.sql(
    "UPDATE runs SET detail = NULL, summary = json_set(summary, '$.detail_dropped', json('true')) WHERE id = ?",
    run_id,
  );
  const page = await open(world.admin, `/runs/${run_id}`);
  await shows(page.locator(".verdict"), "Its detail was dropped to make room in the database.");
  await shows(page.locator(".facts"), /Work2 stepsOwner/);
  for (const name of ["Timeline", "Servers"]) expect(await region(page, name).count()).toBe(0);
});

test("100,000 runs load one page at a time, under any filter", async () => {
  const { run_id } = await world.admin.chat("the original");
  await copyRun(world, run_id, 100_000);

  const page = await open(world.admin, "/runs");
  const cards = page.locator(".run-card");
  await shows(cards.first(), "the original");
  expect(await cards.count()).toBe(50);
  await page.getByLabel("Status").selectOption("error");
  await expect
    .poll(() => cards.locator(".badge").allTextContents())
    .toEqual(Array(50).fill("error"));
  const first = await cards.first().getAttribute("href");
  await follow(page, "Next page");
  await expect.poll(async () => (await cards.first().getAttribute("href"))! < first!).toBe(true);
  expect(await cards.locator(".badge").allTextContents()).toEqual(Array(50).fill("error"));
  await page.getByLabel("Called or waited on").fill("nowhere");
  await shows(page.getByRole("main"), "No run matches");

  await follow(page, "Overview");
  await shows(region(page, "Turns").locator("strong"), /^(9\d|100),\d{3}$/);
});
