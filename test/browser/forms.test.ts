import { randomUUID } from "node:crypto";
import { sign } from "@octokit/webhooks-methods";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { githubExamples } from "../hooks/support.ts";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { beside, field, follow, press, shows, submitDialog, useBrowser } from "./browser.ts";

const world = useDunlin();
const { open } = useBrowser();

async function save(page: Page) {
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a new header and a new path keep a server's secrets, also through a failed request", async () => {
  const mcp = await startMcp();
  await world.admin.addServer("docs", `${new URL(mcp.url).origin}/old?api_key=hidden`, {
    headers: { Authorization: "Bearer kept" },
  });
  const page = await open(world.admin, "/servers/docs");
  await press(page, "Edit");
  await field(page, "URL").fill(mcp.url);
  await field(page, "Headers").fill(`${await field(page, "Headers").inputValue()}X-Team: web`);
  await page.route(/keep_hidden/, (route) => route.abort(), { times: 1 });
  await press(page, "Save");
  await shows(page.getByRole("dialog").getByRole("alert"), "could not be reached");
  await save(page);
  await world.admin.post("/api/servers/docs/refresh");
  expect(mcp.seen("tools/list").at(-1)).toMatchObject({
    url: "/mcp?api_key=hidden",
    headers: { authorization: "Bearer kept", "x-team": "web" },
  });
});

test("two admins' changes both hold, and the second is told if they are to one field", async () => {
  await world.admin.addServer("shared", (await startMcp()).url);
  const ada = await open(world.admin, "/servers/shared");
  const bo = await open(world.admin, "/servers/shared");
  async function edit(label: string, value: string) {
    for (const page of [ada, bo]) await press(page, "Edit");
    await field(ada, label).selectOption(value);
    await save(ada);
  }
  await edit("Availability", "force_on");
  await field(bo, "Ask for approval").selectOption("writes");
  await save(bo);
  const stored = () => world.admin.get("/api/servers/shared");
  expect(await stored()).toMatchObject({ availability: "force_on", approval: "writes" });

  await shows(ada.getByRole("main"), "writes");
  await edit("Ask for approval", "always");
  await field(bo, "Ask for approval").selectOption("never");
  await press(bo, "Save");
  await shows(beside(bo, "Ask for approval"), "Someone else set Ask for approval to “always”");
  expect((await stored()).approval).toBe("always");
  await save(bo);
  expect((await stored()).approval).toBe("never");
});

test("a key is made once on a double click, never with a mistyped year, and is seen to expire", async () => {
  const page = await open(world.admin, "/settings/keys");
  await submitDialog(page, "New key", { Owner: "cy", Label: "Laptop", "Last day": "20277-01-01" });
  await shows(beside(page, "Last day"), "Last day must be a date with a year of four digits");
  const inTwoDays = Date.now() + 2 * 86_400_000;
  await field(page, "Last day").fill(new Date(inTwoDays).toISOString().slice(0, 10));
  await page.getByRole("button", { name: "Create" }).dblclick();
  await press(page, "Done");
  const row = page.getByRole("row", { name: "cy" });
  await shows(row, "Laptop");
  expect((await world.admin.get("/api/keys")).keys).toHaveLength(1);

  await page.clock.setFixedTime(inTwoDays + 2 * 86_400_000);
  await shows(row, "expired");
  await press(row, "Revoke");
  await shows(page.getByRole("dialog"), "accounts that cy has connected stay");
});

test("a task that stops reporting goes silent, and its workspace's options can be set", async () => {
  await world.admin.post("/api/workspaces/desk/tasks/fix", { state: "working", summary: "On it" });
  const page = await open(world.admin, "/tasks");
  const row = page.getByRole("row", { name: "fix" });
  await shows(row, /working.*just now/);
  await page.clock.setFixedTime(Date.now() + 20.5 * 60_000);
  await shows(row, /silent.*20 min ago/);

  await page.goto("/workspaces/desk");
  await submitDialog(page, "Edit", { "Shared with": "key:ada, slack:*" });
  await shows(page.locator(".facts"), "key:ada, slack:*");
  expect((await world.admin.get("/api/workspaces/desk")).actors).toEqual(["key:ada", "slack:*"]);
});

test("GitHub's deliveries reach a hook made in the form, whose page follows what happens", async () => {
  await world.admin.addServer("tracker", (await startMcp({ tools: ["file"] })).url);
  const secret = "a-secret-that-is-long-enough-0123456789";
  const page = await open(world.admin, "/settings/hooks");
  await press(page, "New hook");
  await field(page, "Slug").fill("github");
  await field(page, "Secret").fill("x");
  await shows(beside(page, "Secret"), "easy to guess");
  await field(page, "Secret").fill(secret);
  await field(page, "Prompt").fill("Triage {{issue.title}}");
  await field(page, "tracker").check();
  const section = page.getByText("Which events, and how many");
  await section.click();
  await field(page, "Conditions").fill('{ "action": "opened" }');
  await field(page, "Turns a minute").fill("5000");
  await section.click();
  await press(page, "Save");
  await shows(beside(page, "Turns a minute"), "Turns a minute is past the limit of 1000");
  await field(page, "Turns a minute").fill("10");
  await save(page);
  await follow(page, "github");
  const [title, facts] = [page.locator(".page-title"), page.locator(".facts")];
  await shows(title, "no events yet");
  await shows(facts, /Servers\s*tracker.*Tools that write\s*ask for approval/);

  const url = (await facts.locator("code").first().textContent()) ?? "";
  /** As GitHub sends it with its default content type, which is a form. */
  async function deliver(event: string, payload: object, signedWith: string | null = secret) {
    const body = new URLSearchParams({ payload: JSON.stringify(payload) }).toString();
    const headers = {
      "content-type": "application/x-www-form-urlencoded",
      "x-github-event": event,
      "x-github-delivery": randomUUID(),
      ...(signedWith && { "x-hub-signature-256": await sign(signedWith, body) }),
    };
    return (await fetch(url, { method: "POST", headers, body })).status;
  }
  const [ping] = githubExamples("ping");
  expect(await deliver("ping", ping, null)).toBe(401);
  await shows(page.getByRole("main"), "had no signature");
  expect(await deliver("ping", ping, "another secret")).toBe(401);
  await shows(page.getByRole("main"), "most likely has another secret");
  await shows(title, /refused\s*just now/);
  expect(await deliver("ping", ping)).toBe(202);
  await shows(title, /accepted\s*just now/);

  const [opened, labeled] = ["opened", "labeled"].map((wanted) =>
    githubExamples("issues").find(({ action }) => action === wanted),
  );
  for (const payload of [labeled, opened, opened]) await deliver("issues", payload);
  await shows(page.getByRole("table"), /duplicate.*started.*filtered.*ping/s);
  await follow(page.getByRole("row", { name: "started" }), "Open");
  await shows(page.getByRole("log"), new RegExp(`Triage.*${opened.issue.title}`, "s"));
  const { runs } = await world.admin.get("/api/runs");
  await expect
    .poll(() => world.admin.connect(runs[0].id, "tracker"))
    .toMatchObject({ outcome: "connected" });
});
