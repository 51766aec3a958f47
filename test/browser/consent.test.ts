import * as v2 from "@modelcontextprotocol/client";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { STANDARD_TOOLS } from "../mcp/clients.ts";
import { oauthApp, register } from "../mcp/oauth-client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { serve } from "../support/http.ts";
import { press, shows, submitDialog, useBrowser } from "./browser.ts";

const world = useDunlin();
const browser = useBrowser();

/** The app's own site. At `/` it shows the HTML in its query. */
const site = await serve(({ url = "" }, response) => {
  const html = new URL(url, "http://site").searchParams.get("html") ?? "Back in the app";
  response.writeHead(200, { "content-type": "text/html" }).end(html);
});
afterAll(site.close);
const callback = `${site.url}/callback`;
/** `localhost` is another site than `127.0.0.1`, so that SameSite applies. */
const pageWith = (html: string) =>
  `http://localhost:${site.port}/?html=${encodeURIComponent(html)}`;

/** An SDK's client that knows only the URL, and keeps what OAuth gives it in `kept`. */
function sdkApp(sdk: string, path: string) {
  const kept: any = {};
  const authProvider: any = {
    redirectUrl: callback,
    clientMetadata: {
      client_name: `SDK ${sdk}`,
      redirect_uris: [callback],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (state) => void (kept.discovery = state),
    redirectToAuthorization: (url) => void (kept.consentUrl = url.href),
  };
  const Transport =
    sdk === "1.x" ? StreamableHTTPClientTransport : v2.StreamableHTTPClientTransport;
  const transport = (): any => new Transport(new URL(path, world.url), { authProvider });
  return {
    kept,
    finish: (answer: URLSearchParams) =>
      transport().finishAuth(sdk === "1.x" ? answer.get("code") : answer),
    async connect() {
      const info = { name: "test", version: "1" };
      const client: any =
        sdk === "1.x"
          ? new V1Client(info)
          : new v2.Client(info, { versionNegotiation: { mode: "auto" } });
      onTestFinished(() => client.close());
      await client.connect(transport());
      return client;
    },
  };
}

async function answerTo(page, button: string) {
  await press(page, button);
  await page.waitForURL(`${callback}?*`);
  return new URL(page.url()).searchParams;
}

async function consentUrl(client_name = "Test app") {
  const { client_id } = await register(world.url, { client_name, redirect_uris: [callback] });
  const app = await oauthApp(world.url, client_id);
  return { app, url: `${world.url}/authorize?${app.request({ redirect_uri: callback })}` };
}

test.for([
  { sdk: "1.x", path: "/mcp?toolset=chatgpt", tools: ["search", "fetch"] },
  { sdk: "2.x", path: "/mcp", tools: STANDARD_TOOLS },
])("the $sdk client connects to $path until it is revoked in Settings", async (given) => {
  const member = await world.admin.member(`user-${given.sdk}`);
  const chat = await member.start(undefined, { title: "Launch plan" });
  const app = sdkApp(given.sdk, given.path);
  await expect(app.connect()).rejects.toThrow(/Unauthorized/i);

  const page = await browser.visit(world.url);
  await page.goto(app.kept.consentUrl);
  await page.getByLabel("Key").fill(member.token);
  await press(page, "Sign in");
  await shows(page.getByRole("heading"), `Let SDK ${given.sdk} use Dunlin?`);
  await shows(page.getByRole("main"), `goes to 127.0.0.1:${site.port}, at ${callback}`);
  await shows(page.getByRole("main"), `act as user-${given.sdk}`);
  expect(await page.getByRole("checkbox").count()).toBe(given.path === "/mcp" ? 1 : 0);
  await app.finish(await answerTo(page, "Allow"));

  const client = await app.connect();
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(given.tools);
  const call =
    given.path === "/mcp"
      ? { name: "read_chat", arguments: { chat_id: chat.id } }
      : { name: "fetch", arguments: { id: `chat:${chat.id}` } };
  // A token that no longer works is refreshed without the person.
  const { refresh_token } = app.kept.tokens;
  app.kept.tokens.access_token = "lapsed";
  expect((await client.callTool(call)).content[0].text).toContain("Launch plan");
  expect(app.kept.tokens.refresh_token).not.toBe(refresh_token);

  await page.goto("/settings/connectors");
  await shows(page.getByRole("table"), `SDK ${given.sdk}`);
  await submitDialog(page, "Revoke");
  await page.getByText("No app is connected").waitFor();
  await expect(client.callTool(call)).rejects.toThrow(/Grant not found|Unauthorized/);
});

test("a person who is signed in arrives from another site, and allows only reading", async () => {
  const { app, url } = await consentUrl();
  const page = await browser.open(world.admin, pageWith(`<a href="${url}">Connect</a>`));
  await page.getByRole("link").click();
  await page.getByRole("checkbox").uncheck();
  await answerTo(page, "Allow");
  expect((await app.exchange(page.url(), { redirect_uri: callback })).body.scope).toBe("mcp:read");
});

test("a client's name stays text, and Cancel tells the client and grants nothing", async () => {
  const name = '<img src=x onerror="alert(1)"><b>Bold</b>';
  const member = await world.admin.member("wary");
  const page = await browser.open(member, (await consentUrl(name)).url);
  await shows(page.getByRole("heading"), `Let ${name} use Dunlin?`);
  const answer = await answerTo(page, "Cancel");
  expect([answer.get("error"), answer.get("code")]).toEqual(["access_denied", null]);
  expect((await member.get("/api/grants")).grants).toEqual([]);
});

test("a bad request is explained, with nothing to allow", async () => {
  const page = await browser.open(world.admin, "/authorize?client_id=nobody");
  await shows(page.getByRole("alert"), "Invalid client_id");
  expect(await page.getByRole("button").count()).toBe(0);
});

test("another site cannot frame the page, but keeps hold of it as a popup", async () => {
  const { url } = await consentUrl();
  const page = await browser.open(world.admin, pageWith(`<iframe src="${url}"></iframe>`));
  await expect.poll(() => page.faults.join()).toContain("frame-ancestors");
  page.faults.length = 0;

  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(`void open(${JSON.stringify(url)})`),
  ]);
  await answerTo(popup, "Allow");
  expect(await popup.evaluate("opener !== null")).toBe(true);
});
