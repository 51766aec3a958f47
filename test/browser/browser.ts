import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import type { Client } from "../support/client.ts";
import { CHROMIUM } from "./chromium.ts";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
];

/** One Chromium for all the tests of a file. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  });
  afterAll(() => browser.close());

  /** A tab with cookies of its own. An uncaught error or a breach of the policy fails the test. */
  async function visit(baseURL: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 1360, height: 860 },
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.POLL_TIMEOUT_MS ?? 45_000));
    const page = await context.newPage();
    const faults: string[] = [];
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy|Trusted/i.test(message.text())) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return Object.assign(page, { faults, requested: requests });
  }

  /** A tab that is signed in with the client's key, at `path`. */
  async function open(client: Client, path: string, options: BrowserContextOptions = {}) {
    const page = await visit(client.url, options);
    await page.goto(`/signin#token=${client.token}`);
    await page.getByRole("navigation", { name: "Sections" }).waitFor();
    await page.goto(path);
    return page;
  }

  return { visit, open };
}

/** Waits until the text of the one element matches. */
export async function shows(locator: Locator, text: string | RegExp) {
  await expect.poll(() => locator.textContent()).toMatch(text);
}

export function press(scope: Page | Locator, name: string) {
  return scope.getByRole("button", { name, exact: true }).click();
}

export function follow(scope: Page | Locator, name: string) {
  return scope.getByRole("link", { name, exact: true }).click();
}

export function region(page: Page, name: string) {
  return page.getByRole("region", { name, exact: true });
}

export function field(scope: Page | Locator, label: string) {
  return scope.getByLabel(label, { exact: true });
}

/** The hints and errors under a field. */
export function beside(scope: Page | Locator, label: string) {
  return field(scope, label).locator("+ .notes");
}

/** Opens a dialog with its button, fills in fields by their labels, and submits. */
export async function submitDialog(
  page: Page,
  button: string,
  fields: Record<string, string> = {},
) {
  await press(page, button);
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) await field(dialog, label).fill(value);
  await dialog.locator("[type=submit]").click();
  return dialog;
}

/** Sends a message with the Enter key, and waits until it is accepted. */
export async function say(page: Page, text: string) {
  const box = field(page, "Message");
  await box.fill(text);
  await box.press("Enter");
  await expect.poll(() => box.inputValue()).toBe("");
}
