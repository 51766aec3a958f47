// The chat page off its happy path: double clicks, failures, a second editor, and a phone.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { never } from "../support/model.ts";
import { follow, press, say, shows, useBrowser } from "./browser.ts";

const world = useDunlin();
const { open } = useBrowser();
const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };
const BAD_KEY = { status: 401, error: "Bad key" };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const read = (id: string) => world.admin.get(`/api/chats/${id}`);

/** A double click whose second half comes once the page has changed. */
async function clickTwice(page: Page, target: Locator, changed: () => Promise<unknown>) {
  await target.click();
  await changed();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a double click approves one call; the other is denied by name, and a grant is revoked", async () => {
  const mcp = await startMcp();
  await world.admin.addServer("crm", mcp.url, { approval: "always" });
  const { id } = await world.admin.chat(
    '/call crm__echo {"id":1}\n/call crm__echo {"id":12345678901234567891}',
  );
  const page = await open(world.admin, `/chats/${id}?side=grants`);
  const cards = page.getByRole("group", { name: "crm__echo" });
  await shows(cards.last(), /id12345678901234567891.*any arguments.*all 2 calls/s);
  const [first] = await cards.all();
  await clickTwice(page, first.getByRole("button", { name: "Approve", exact: true }), async () => {
    await expect.poll(() => cards.count()).toBe(1);
    await button(page, "Approve").hover();
    await expect.poll(() => button(page, "Approve").isEnabled()).toBe(true);
  });
  await press(page, "Deny");
  await shows(page.getByRole("log").locator("summary").last(), "denied by admin");
  await world.admin.until(id, "waiting");
  expect(mcp.seen("tools/call")).toHaveLength(1);

  await say(page, "/call crm__echo");
  await press(page, "Always approve");
  await shows(page.getByRole("list", { name: "Grants" }), /crm__echo.*Granted by admin/);
  await press(page, "Revoke");
  await shows(page.locator(".chat-side"), "No grants");
});

test("Withdraw and Stop act once, on what was on screen, and a stopped turn leaves a mark", async () => {
  world.model.next({ text: ["One", never] }, { text: ["Two", never] });
  const { id } = await world.admin.start("first");
  for (const text of ["second", "third", "fourth"])
    await world.admin.post(`/api/chats/${id}/messages`, { text });
  const page = await open(world.admin, `/chats/${id}`);
  const log = page.getByRole("log");
  await clickTwice(page, button(page, "Withdraw").last(), () =>
    expect.poll(() => button(page, "Withdraw").count()).toBe(2),
  );

  // The turn ends while the request to stop it is on its way.
  const { run_id } = await read(id);
  await page.route(/interrupt$/, async (route) => {
    await world.admin.post(`/api/chats/${id}/interrupt`, {});
    await route.continue();
  });
  await press(page, "Stop");
  await shows(page.getByRole("alert"), "nothing was stopped");
  await shows(log, /One.*The turn was stopped.*second.*Two/s);
  expect(await read(id)).toMatchObject({ status: "running", queue: [{ text: "third" }] });
  await follow(log, "See its run");
  expect(page.url()).toContain(`/runs/${run_id}`);
  await world.admin.ok("DELETE", `/api/chats/${id}`);
});

test("a failed retry keeps the reply, and a failed compaction shows its error", async () => {
  const { id } = await world.admin.chat("first ".repeat(200));
  await world.admin.say(id, "second");
  const page = await open(world.admin, `/chats/${id}`);
  const log = page.getByRole("log");
  world.model.next(BAD_KEY);
  await press(page, "Retry");
  await shows(log.getByRole("alert"), "See its run");
  await say(page, "third");
  await shows(log, /You said: second.*The turn failed.*You said: third/s);

  world.model.next(BAD_KEY);
  await press(page, "Compact");
  await shows(log.getByRole("alert"), "could not be compacted");
});

test("a rename leaves alone a mode that changed meanwhile, and each chat keeps its draft", async () => {
  const [{ id }, other] = [await world.admin.chat("one"), await world.admin.chat("two")];
  const page = await open(world.admin, `/chats/${id}`);
  const box = page.getByLabel("Message", { exact: true });
  await box.fill("half a thought");
  await press(page, "Edit chat");
  await world.admin.ok("PATCH", `/api/chats/${id}`, { mode: "plan" });
  await shows(page.locator(".page-title"), "plan mode");
  await page.getByLabel("Title").fill("Renamed");
  await press(page, "Save");
  await expect.poll(() => read(id)).toMatchObject({ title: "Renamed", mode: "plan" });

  await page.goto(`/chats/${other.id}`);
  expect(await box.inputValue()).toBe("");
  await page.goto(`/chats/${id}`);
  expect(await box.inputValue()).toBe("half a thought");
  await say(page, "sent");
  await page.reload();
  expect(await box.inputValue()).toBe("");
});

test("a sub-agent is followed from its parent and back, and an archived chat still waits in the list", async () => {
  const whole = `${"x".repeat(70_000)} the end`;
  const mcp = await startMcp({ onCall: () => whole });
  await world.admin.addServer("wiki", mcp.url, { approval: "always" });
  const { id } = await world.admin.chat(
    '/call spawn_agent {"task": "/call wiki__echo"}\n/call wait_agent',
    { title: "The parent" },
  );
  await world.admin.ok("PATCH", `/api/chats/${id}`, { archived: true });
  const page = await open(world.admin, "/chats?status=requires_action");
  await follow(page, "The parent");
  await shows(page.getByRole("group", { name: "wiki__echo" }), "in a sub-agent");
  world.model.next({ text: "Read it" });
  await press(page, "Approve");
  await shows(page.locator(".sub-agent"), "ended");
  await follow(page.locator(".sub-agent"), "/call wiki__echo");

  await page
    .getByRole("log")
    .locator("summary", { hasText: /^wiki__echo/ })
    .click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    follow(page, "Download the whole result"),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(whole);
  await follow(page, "Parent chat");
  await shows(page.getByRole("heading", { level: 1 }), "The parent");
});

test("on a phone Enter starts a new line, and sending goes to the new message", async () => {
  const { id } = await world.admin.chat("line\n\n".repeat(60));
  const page = await open(world.admin, `/chats/${id}`, PHONE);
  const log = page.getByRole("log");
  await shows(log, "You said");
  const below = () => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await log.evaluate(async (box) => {
    const scrollTo = (top: number) =>
      new Promise((done) => {
        box.addEventListener("scroll", done, { once: true });
        box.scrollTop = top;
      });
    await scrollTo(100);
    await scrollTo(0);
  });
  await page.getByLabel("Message", { exact: true }).pressSequentially("a\nb");
  expect(await below()).toBeGreaterThan(500);
  await button(page, "Send").tap();
  await expect.poll(() => log.locator(".plain").last().textContent()).toBe("a\nb");
  await expect.poll(below).toBeLessThan(5);
});
