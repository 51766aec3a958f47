import { expect, test, vi } from "vitest";
import { LINK_MS, makeConnectLink } from "../../lib/identity/connect-links.ts";
import { dunlinForTest, useDunlin } from "../support/dunlin.ts";
import { consent, followLink, press, startOAuthMcp } from "../support/oauth-server.ts";
import { TEST_SETTINGS } from "../support/settings.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });
const auth = { type: "oauth", scope: "user" };

async function invite(dunlin: Pick<typeof world, "admin"> = world) {
  const mcp = await startOAuthMcp();
  await dunlin.admin.register("crm", mcp.url, { auth });
  const ann = await dunlin.admin.member("ann");
  const link: string = (await ann.post("/api/connections/crm/link")).url;
  return { mcp, ann, link, provider: mcp.provider };
}

async function linkFor(person: { actor: string; name?: string }, age = 0) {
  const [server] = await world.sql("SELECT slug, upstream FROM servers");
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - age);
  const made = makeConnectLink({ settings: TEST_SETTINGS as any, base: world.url }, server, person);
  clock.mockRestore();
  return (await made).url;
}

test("a link names its holder, survives being looked at, and works once", async () => {
  const { link, ann } = await invite();
  expect(await (await fetch(link)).text()).toContain("let the Dunlin user ann act");
  expect(await followLink(link)).toContain("crm is connected");
  await ann.ok("DELETE", "/api/connections/crm");
  expect((await fetch(link)).status).toBe(410);
  expect((await press(link)).status).toBe(410);
});

test("of several presses at once, one goes through", async () => {
  const { link } = await invite();
  const answers = await Promise.all([press(link), press(link), press(link)]);
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([303, 410, 410]);
});

test("a link that is old, damaged or for a removed server is refused", async () => {
  const { link, mcp } = await invite();
  expect((await fetch(await linkFor({ actor: "key:ann" }, LINK_MS / 2))).status).toBe(200);
  expect((await fetch(await linkFor({ actor: "key:ann" }, LINK_MS))).status).toBe(410);
  expect((await fetch(link.slice(0, -9))).status).toBe(410);
  await world.admin.ok("DELETE", "/api/servers/crm");
  await world.admin.register("crm", mcp.url, { auth });
  expect((await press(link)).status).toBe(410);
});

test("a name stays text", async () => {
  await invite();
  const page = await fetch(await linkFor({ actor: "slack:T:U", name: "<b>Ann</b>" }));
  expect(await page.text()).toContain("&#60;b&#62;Ann&#60;/b&#62; (slack:T:U)");
});

test("another site's form cannot press the button", async () => {
  const { link } = await invite();
  const headers = { "sec-fetch-site": "cross-site" };
  expect((await fetch(link, { method: "POST", headers, redirect: "manual" })).status).toBe(403);
  expect((await press(link)).status).toBe(303);
});

test("only the browser that started can finish, and only once", async () => {
  const { link, provider } = await invite();
  const { callback, headers } = await consent(link);
  expect((await fetch(callback)).status).toBe(403);
  expect(provider.seen("/token")).toEqual([]);
  await world.restart();
  expect((await fetch(callback, { headers })).status).toBe(200);
  await world.restart();
  expect((await fetch(callback, { headers })).status).toBe(410);
  expect(provider.seen("/token")).toHaveLength(1);
});

test("a reload during or after a success is still a success, until the account is erased", async () => {
  const { link, provider, ann } = await invite();
  const { callback, headers } = await consent(link);
  const pages = await Promise.all([fetch(callback, { headers }), fetch(callback, { headers })]);
  const reload = async () => (await fetch(pages[0].url)).text();
  for (const text of [await pages[0].text(), await pages[1].text(), await reload()])
    expect(text).toContain("crm is connected");
  expect(provider.seen("/token")).toHaveLength(1);
  await ann.ok("DELETE", "/api/connections/crm");
  expect(await reload()).toContain("crm is no longer connected");
});

test("a connect link is no receipt, and shows nothing of the account", async () => {
  const { link } = await invite();
  const page = await fetch(link.replace("/start?link=", "/done?receipt="));
  expect(await page.text()).toContain("This page is out of date");
});

test("a provider's refusal is shown as text, with a way back", async () => {
  const { callback, headers } = await consent((await invite()).link);
  const refusal = "error=invalid_scope&error_description=No+<b>read</b>+scope";
  const page = await (await fetch(callback.replace(/code=[^&]+/, refusal), { headers })).text();
  expect(page).toContain("invalid_scope: No &#60;b&#62;read&#60;/b&#62; scope");
  expect(page).toContain('<a href="/settings/accounts">');
});

test("declining says so", async () => {
  const { callback, headers } = await consent((await invite()).link);
  const page = await fetch(callback.replace(/code=[^&]+/, "error=access_denied"), { headers });
  expect(await page.text()).toContain("Access was declined");
});

test.each([
  [{ registration_endpoint: undefined }, "set auth.client_id"],
  [{ code_challenge_methods_supported: undefined }, "supports PKCE"],
  [{ authorization_endpoint: "ftp://127.0.0.1/consent" }, "is not https"],
])("a provider with %o is refused with the reason", async (metadata, reason) => {
  const { link, provider } = await invite();
  provider.metadata = metadata;
  await expect(followLink(link)).rejects.toThrow(reason);
});

test("a server cannot send Dunlin to a private address of another origin", async () => {
  const { link, provider } = await invite(await dunlinForTest({ ALLOW_PRIVATE_URLS: "off" }));
  await expect(followLink(link)).rejects.toThrow("must be a public https URL");
  expect(provider.requests).toEqual([]);
});

test("over https, a provider that reads client documents is given ours", async () => {
  const PUBLIC_URL = "https://dunlin.example";
  const dunlin = await dunlinForTest({ PUBLIC_URL, ALLOW_PRIVATE_URLS: "on" });
  const local = (url: string) => url.replace(PUBLIC_URL, dunlin.url);
  const { link, provider } = await invite(dunlin);
  provider.metadata = { client_id_metadata_document_supported: true };
  const { callback, headers } = await consent(local(link));
  expect(headers.cookie).toMatch(/^__Host-/);
  expect((await fetch(local(callback), { headers })).status).toBe(200);

  const { client_id, redirect_uri } = provider.seen("/authorize")[0].params;
  expect(await (await fetch(local(client_id))).json()).toMatchObject({
    client_id,
    redirect_uris: [redirect_uri],
  });
  expect(provider.seen("/register")).toEqual([]);
});
