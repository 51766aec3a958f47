import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import {
  beside,
  field,
  follow,
  press,
  region,
  say,
  shows,
  submitDialog,
  useBrowser,
} from "./browser.ts";
import { inspect } from "./inspect.ts";

const world = useDunlin();
const { open } = useBrowser();

const PROMPT = `You are the helpdesk of Acme, a shop for garden tools.

Answer in the customer's language.
Keep to three sentences.
Look an order up before you say where it is.
Never promise a delivery date.
Never ask for a card number.
Offer a refund for orders under 50 euros.
Hand anything else to a person.`;

const unfold = (page: Page, heading: string) =>
  page.locator("summary").getByText(heading, { exact: true }).click();
const saveState = (page: Page) => region(page, "Definition").getByRole("status");
const put = (slug: string, definition: object) =>
  world.admin.ok("PUT", `/api/assistants/${slug}`, definition);
const stored = (slug: string) => world.admin.get(`/api/assistants/${slug}`);

test("an admin makes the first assistant, sets every field, and never overwrites another", async () => {
  await world.admin.addServer("docs", (await startMcp()).url);
  const page = await open(world.admin, "/");
  await follow(page, "Assistants");
  await shows(page.getByRole("main"), "No assistants yet");
  await shows(page.locator(".sidebar [aria-current]"), "Assistants");
  await inspect(page, "assistants-empty");

  await put("taken", { name: "Taken" });
  await submitDialog(page, "New assistant", { Slug: "..", "System prompt": PROMPT });
  await shows(beside(page, "Slug"), "Slug must be 1 to 64 letters");
  await field(page, "Slug").fill("taken");
  await press(page, "Create");
  await shows(beside(page, "Slug"), "Slug taken is taken by another assistant");
  await inspect(page, "assistant-new");
  expect(await stored("taken")).toMatchObject({ version: 1, name: "Taken" });
  await field(page, "Slug").fill("full");
  await page.getByRole("button", { name: "Create" }).dblclick();
  await shows(saveState(page), "Version 1 was saved by admin");

  for (const summary of await page.locator(".definition summary").all()) await summary.click();
  await press(page, "Add a schedule");
  for (const [label, value] of Object.entries({
    Name: "Everything",
    Description: "Has every field set.",
    Model: "compatible/mock",
    "Fallback model": "nowhere/none",
    Temperature: "0.2",
    "Top p": "0.9",
    "Most tokens in a reply": "500",
    "Allowed tools": "docs__*, spawn_agent",
    "Denied tools": "docs__delete*",
    "Most steps in a turn": "7",
    "Who may use it": "key:ada",
    "Output schema": '{ "type": "object" }',
    "Schedule name": "morning",
    "Time zone": "Europe/Oslo",
    Prompt: "Sum up the night.",
    "Callback URL": "https://example.com/in?key=secret",
  }))
    await field(page, label).fill(value);
  await field(page, "Reasoning effort").selectOption("low");
  await field(page, "Mode").selectOption("plan");
  await field(page, "docs").check();
  await press(page, "Save");
  await shows(beside(page, "Cron"), "Cron is required");
  await inspect(page, "assistant-invalid");
  await field(page, "Cron").fill("0 9 1 1 *");
  await press(page, "Save");
  await shows(beside(page, "Fallback model"), /^Fallback model /);
  await field(page, "Fallback model").fill("compatible/spare");
  await page.route("**/api/assistants/full", (route) =>
    route.request().method() === "PUT" ? route.abort() : route.fallback(),
  );
  await press(page, "Save");
  await shows(region(page, "Definition").getByRole("alert"), "could not be reached");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Save", exact: true }).dblclick();
  await shows(saveState(page), "Version 2 was saved");
  expect(await stored("full")).toMatchObject({
    version: 2,
    name: "Everything",
    description: "Has every field set.",
    system_prompt: PROMPT,
    model: "compatible/mock",
    fallback_model: "compatible/spare",
    params: { temperature: 0.2, top_p: 0.9, max_output_tokens: 500, reasoning_effort: "low" },
    servers: ["docs"],
    allow: ["docs__*", "spawn_agent"],
    deny: ["docs__delete*"],
    mode: "plan",
    max_steps: 7,
    actors: ["key:ada"],
    output_schema: { type: "object" },
    schedules: [
      { name: "morning", cron: "0 9 1 1 *", time_zone: "Europe/Oslo", prompt: "Sum up the night." },
    ],
  });
  expect(await field(page, "Callback URL").inputValue()).toBe("https://example.com/in");
  await page.reload();
  await shows(page.locator("summary", { hasText: "Access" }), "key:ada");
});

test("a trial runs the saved version, asks for approvals, and outlasts a reload with the unsaved edits", async () => {
  const shop = await startMcp({ tools: [tool("find_order", READ_ONLY), "refund", "delete_order"] });
  await world.admin.addServer("shop", shop.url, { approval: "writes" });
  await put("helpdesk", {
    name: "Customer helpdesk",
    description: "Answers customers' questions about orders, deliveries and refunds.",
    system_prompt: PROMPT,
    deny: ["shop__delete_*"],
  });
  const page = await open(world.admin, "/settings/assistants/helpdesk");
  const trial = region(page, "Trial");
  await shows(trial, "a real chat with version 1");
  await inspect(page, "assistant");

  const question = "My shears came bent. Can I have my money back?";
  world.model.next(
    { calls: [{ name: "shop__refund", input: { order: 1042 } }] },
    { text: "I have refunded order **1042**." },
  );
  await say(page, question);
  await press(trial, "Approve");
  await shows(trial, /The last turn ran version 1.*refunded order 1042/s);

  await field(page, "System prompt").fill(`${PROMPT}\nTalk like a pirate.`);
  await page.reload();
  await shows(trial, /not saved, so this chat still runs version 1.*refunded order 1042/s);
  await shows(saveState(page), "Not saved: System prompt");
  await inspect(page, "assistant-trial");

  await press(trial, "Save and try");
  await shows(trial, "a real chat with version 2");
  await expect.poll(() => field(page, "Message").inputValue()).toBe(question);
  world.model.next({ text: "Arr, aye." });
  await page.keyboard.press("Enter");
  await shows(trial, /The last turn ran version 2.*Arr, aye/s);
  expect(JSON.stringify(world.model.requests.at(-1))).toContain("Talk like a pirate.");

  await follow(page, "Tools");
  await shows(region(page, "Admin servers"), /shop__find_order.*shop__refund/);
  await page.getByText("1 tool that the assistant does not allow").click();
  await shows(region(page, "Not offered"), /shop__delete_order.*is not allowed by the assistant/);
  await inspect(page, "assistant-tools");
  await unfold(page, "Tools and knowledge");
  await field(page, "Denied tools").fill("shop__delete_*, shop__refund");
  await press(page, "Save");
  await shows(region(page, "Not offered"), "2 tools that the assistant does not allow");

  await follow(page, "Try it");
  await shows(trial, "Version 3 is newer");
  await follow(trial, "View run");
  await follow(page, "helpdesk, version 2");
  await shows(region(page, "Comparison"), "Talk like a pirate.");
  await follow(page, "Try it");
  await press(trial, "Start afresh");
  await shows(trial, "a real chat with version 3");
});

test("the Tools tab names a server that gives nothing because it is disabled", async () => {
  const { url } = await startMcp();
  await world.admin.addServer("awake", url);
  await world.admin.post("/api/servers", { slug: "asleep", url, enabled: false });
  await put("sleepy", { servers: ["awake", "asleep"] });
  const page = await open(world.admin, "/settings/assistants/sleepy?side=tools");
  await shows(region(page, "Tools"), /It gets nothing from asleep\. .*awake__echo/);
  await inspect(page, "assistant-absent");
});

test("a box that is unticked and ticked again is no change, even for what does not exist", async () => {
  await put("reader", { knowledge: ["manual", "faq"] });
  const page = await open(world.admin, "/settings/assistants/reader");
  await unfold(page, "Tools and knowledge");
  await field(page, "manual").uncheck();
  await shows(saveState(page), "Not saved: Knowledge");
  await field(page, "manual").check();
  await shows(saveState(page), "Version 1 was saved");
});

test("a structured reply is shown as JSON, with all that Markdown or a double would lose", async () => {
  await put("scorer", { output_schema: { type: "object" } });
  const page = await open(world.admin, "/settings/assistants/scorer");
  world.model.next({ text: '{"glob":"*a*","id":12345678901234567891}' });
  await say(page, "Score this");
  await shows(page.getByRole("log").locator("pre"), '"glob": "*a*",\n  "id": 12345678901234567891');
});

test("any two versions can be compared, and a rollback reaches the form", async () => {
  await put("triage", { name: "On-call triage", system_prompt: PROMPT });
  const system_prompt = `${PROMPT.replace("50 euros", "80 euros")}\n<b>Sign</b> each answer.`;
  await put("triage", { name: "On-call triage", system_prompt });
  await put("triage", { name: "Triage", system_prompt, params: { temperature: 0 }, allow: [] });
  const page = await open(world.admin, "/settings/assistants/triage?side=versions");
  const versions = page.getByRole("list", { name: "Versions" });
  await shows(versions, /Version 3 by admin, just nowName, Temperature, Allowed tools.*Version 1/);
  const comparison = region(page, "Comparison");
  expect(await comparison.getByRole("heading").allTextContents()).not.toContain("System prompt");
  await field(page, "Compare from").selectOption("1");
  await page.reload();
  const prompt = field(page, "Changes to System prompt");
  await shows(prompt.locator("del mark"), /^50$/);
  await shows(prompt.locator("ins").last(), "<b>Sign</b> each answer.");
  await inspect(page, "assistant-versions");

  await field(page, "Description").fill("Never saved");
  await press(versions.getByRole("listitem").last(), "Roll back");
  const dialog = page.getByRole("dialog");
  await shows(dialog, /On-call triage.*not saved are discarded/s);
  await inspect(page, "assistant-rollback");
  await dialog.locator("[type=submit]").dblclick();
  await shows(saveState(page), "Version 4 was saved");
  await shows(versions, /^Version 4/);
  expect(await field(page, "System prompt").inputValue()).toBe(PROMPT);
  expect(await stored("triage")).toMatchObject({ version: 4, description: null, allow: null });
});

test("a second editor's change holds, even one that lands between the form's read and its write", async () => {
  await put("shared", { name: "One" });
  const page = await open(world.admin, "/settings/assistants/shared");
  await field(page, "Name").fill("Mine");
  await put("shared", { name: "Theirs", description: "Kept" });
  await press(page, "Save");
  await shows(beside(page, "Name"), "Someone else set Name to “Theirs”");

  await page.route("**/api/assistants/shared", async (route) => {
    if (route.request().method() === "PUT")
      await put("shared", { name: "Theirs", description: "Kept", max_steps: 3 });
    await route.fallback();
  });
  await press(page, "Save");
  await shows(page.locator(".form-foot"), "changed meanwhile");
  await page.unrouteAll();
  await press(page, "Save");
  await shows(saveState(page), "Version 4 was saved");
  expect(await stored("shared")).toMatchObject({ name: "Mine", description: "Kept", max_steps: 3 });

  await field(page, "Name").fill("Oops");
  await press(page, "Discard");
  expect(await field(page, "Name").inputValue()).toBe("Mine");
});

test("a member sees the assistants that they may use, and chats with one in its own mode", async () => {
  const description = "Reads a pull request, and says what to fix first.";
  await put("review", { name: "Pull request review", description, mode: "plan" });
  await put("private", { name: "Payroll", actors: [] });
  const page = await open(await world.admin.member("bo"), "/settings/assistants");
  const cards = page.getByRole("list", { name: "Assistants" });
  await shows(cards, description);
  expect(await page.getByRole("main").textContent()).not.toMatch(/Payroll|New assistant|Version/);
  await inspect(page, "assistants-member");

  await follow(page, "Pull request review");
  await shows(page.getByRole("heading", { level: 1 }), "Pull request review");
  await follow(page, "Start a chat");
  await shows(page.getByRole("main"), description);
  expect(await page.getByLabel(/^(Model|System prompt)$/).count()).toBe(0);
  await inspect(page, "assistant-new-chat");
  await field(page, "Assistant").selectOption("");
  await field(page, "Model").fill("compatible/mine");
  await field(page, "Assistant").selectOption("review");
  await say(page, "Look at my change");
  await shows(page.locator(".page-title"), /review.*plan mode/);
  await inspect(page, "assistant-chat");
  await follow(page.getByRole("main"), "Chats");
  await follow(page.getByRole("row", { name: "Look at my change" }), "review");
  await shows(page.getByRole("main"), description);

  await inspect(await open(world.admin, "/settings/assistants"), "assistants");
  await inspect(await open(world.admin, "/chats"), "assistant-chats");
});

test("a hook and Slack's settings name an assistant, which cannot be deleted until none does", async () => {
  await put("named", { mode: "plan" });
  const page = await open(world.admin, "/settings/hooks");
  const save = async () => {
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  await press(page, "New hook");
  await field(page, "Slug").fill("alerts");
  await field(page, "Secret").fill("a-secret-that-is-long-enough-0123456789");
  await field(page, "Prompt").fill("Explain {{title}}");
  await field(page, "Assistant").selectOption("named");
  await unfold(page, "Model and chat");
  await field(page, "Temperature").fill("0");
  await field(page, "Output schema").fill('{ "type": "object" }');
  await inspect(page, "assistant-hook");
  await save();
  expect(await world.admin.get("/api/hooks/alerts")).toMatchObject({
    assistant: "named",
    params: { temperature: 0 },
    output_schema: { type: "object" },
  });

  await page.goto("/settings/hooks");
  await shows(page.getByRole("row", { name: "alerts" }), "named");

  await page.goto("/settings/slack");
  await press(region(page, "Who may use the bot"), "Edit");
  await field(page, "Default assistant").selectOption("named");
  await save();
  await press(page, "Add a channel");
  await field(page, "Channel id").fill("C0123ABCD");
  await field(page, "Assistant").selectOption("named");
  await save();
  await shows(region(page, "Channel settings"), /named\s*the assistant's/);
  await follow(region(page, "Channel settings"), "named");
  const dialog = await submitDialog(page, "Delete");
  await shows(dialog, "named by the hook alerts, the Slack channel C0123ABCD, Slack's default");

  await world.admin.ok("DELETE", "/api/hooks/alerts");
  await world.admin.ok("DELETE", "/api/slack/channels/C0123ABCD");
  await world.admin.ok("PATCH", "/api/slack/access", { assistant: null });
  await press(dialog, "Delete");
  await page.waitForURL("**/settings/assistants");
  expect((await world.admin.request("GET", "/api/assistants/named")).status).toBe(404);
});
