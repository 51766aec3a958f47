import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { follow, press, region, shows, submitDialog, useBrowser } from "./browser.ts";

const world = useDunlin();
const { visit, open } = useBrowser();

test("the link signs in, shows a new install its next steps, and leaves the key nowhere", async () => {
  const page = await visit(world.url);
  await page.goto(`/signin#token=${world.admin.token}`);
  await shows(region(page, "Next steps"), "Connect an MCP server");

  expect(page.url()).toBe(`${world.url}/`);
  expect(
    await page.evaluate("[document.cookie, localStorage.length, sessionStorage.length]"),
  ).toEqual(["", 0, 0]);
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true }]);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a link with a bad key says so, and the key still leaves the address bar", async () => {
  const page = await visit(world.url);
  await page.goto("/signin#token=not-a-key");
  await shows(page.getByRole("alert"), "not valid");
  expect(page.url()).toBe(`${world.url}/signin`);
});

test("a view asks for a key, opens once it is given, and closes on sign-out", async () => {
  const page = await visit(world.url);
  await page.goto("/runs?status=error");
  await page.getByLabel("Key").fill(world.admin.token);
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Status").inputValue()).toBe("error");

  await press(page, "Sign out");
  await page.getByLabel("Key").waitFor();
  expect(await page.context().cookies()).toEqual([]);
});

test("a key made in Settings shows a member only what is theirs, until it is revoked", async () => {
  const secret = await world.admin.chat("for admins only");
  const admin = await open(world.admin, "/settings/keys");
  const dialog = await submitDialog(admin, "New key", { Owner: "member-1" });
  const token = await dialog.locator("pre").textContent();
  await press(dialog, "Done");

  const page = await visit(world.url);
  await page.goto(`/signin#token=${token}`);
  await follow(page, "Chats");
  await shows(page.getByRole("main"), "No chats yet");
  expect(await page.getByRole("link", { name: "Servers" }).count()).toBe(0);
  await follow(page, "Settings");
  await shows(region(page, "Model"), "compatible/mock");
  expect(await page.getByRole("link", { name: "Keys" }).count()).toBe(0);
  await page.goto(`/runs/${secret.run_id}`);
  await shows(page.getByRole("alert"), /no such run/i);

  await submitDialog(admin, "Revoke");
  await shows(admin.getByRole("main"), "No keys");
  await page.goto("/runs");
  await page.getByLabel("Key").waitFor();
});

test("only the dashboard's own paths are kept from the Worker", async () => {
  for (const path of [
    "/",
    "/chats/x",
    "/runs/x",
    "/servers/x",
    "/workspaces/x",
    "/tasks",
    "/settings/keys",
  ]) {
    const { headers } = await fetch(world.url + path);
    expect(headers.get("content-security-policy"), path).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
  }
  const page = await visit(world.url);
  for (const [path, status] of Object.entries({
    "/healthz": 200,
    "/api/runs": 401,
    "/relay/x": 405,
    "/other": 404,
  })) {
    const response = await page.goto(path);
    expect([response!.status(), response!.headers()["content-type"]]).toEqual([
      status,
      "application/json",
    ]);
  }
});
