import { afterAll, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { serve } from "../support/http.ts";
import { openShop } from "../visitors/support.ts";
import { follow, press, say, shows, useBrowser } from "./browser.ts";
import { inspect } from "./inspect.ts";

const site = () =>
  serve((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<title>Shop</title>"),
  );
const [listed, unlisted] = [await site(), await site()];
afterAll(() => Promise.all([listed.close(), unlisted.close()]));
const world = useDunlin({ CORS_ORIGINS: listed.url });
const { visit, open } = useBrowser();

/** Runs in the page. Gives the first reply that a stream brings, or "refused". */
function firstReply({ url, kind }: { url: string; kind: string }) {
  const stream = new globalThis[kind](kind === "WebSocket" ? url.replace("http", "ws") : url);
  return new Promise((resolve) => {
    stream.onerror = () => resolve("refused");
    stream.onmessage = ({ data }) => {
      const { message } = JSON.parse(data);
      if (message?.role === "assistant") resolve(message.parts[0].text);
    };
  }).finally(() => stream.close());
}

/** Runs in the page. */
function call({ url, init }: { url: string; init: object }): Promise<any> {
  return fetch(url, init).then(
    async (response) => ({
      status: response.status,
      challenge: response.headers.get("www-authenticate"),
      body: await response.json(),
    }),
    () => "blocked",
  );
}

test("a listed page chats with a token and reads its errors, and another page cannot", async () => {
  const { visitor, revoke } = await openShop(world.admin);
  const { token } = await visitor();
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    "idempotency-key": "1",
  };
  const start = {
    url: `${world.url}/api/chats`,
    init: { method: "POST", headers, body: '{"text":"hello"}' },
  };
  const [page, other] = [await visit(listed.url), await visit(unlisted.url)];
  await Promise.all([page.goto("/"), other.goto("/")]);

  const { body } = await page.evaluate(call, start);
  expect(await other.evaluate(call, start)).toBe("blocked");
  const url = `${world.url}/api/chats/${body.id}/stream?after=0&token=${token}`;
  for (const kind of ["EventSource", "WebSocket"]) {
    expect(await page.evaluate(firstReply, { url, kind })).toBe("You said: hello");
    expect(await other.evaluate(firstReply, { url, kind })).toBe("refused");
  }

  await revoke();
  expect(await page.evaluate(call, start)).toMatchObject({ status: 401, challenge: "Bearer" });
});

test("a listed page cannot use the sign-in of the browser that shows it", async () => {
  const { id } = await world.admin.chat("hello");
  const page = await open(world.admin, "/chats");
  const read = { url: `${world.url}/api/chats/${id}`, init: { credentials: "include" } };
  expect((await page.evaluate(call, read)).status).toBe(200);
  await page.goto(listed.url);
  expect(await page.evaluate(call, read)).toBe("blocked");
  for (const kind of ["EventSource", "WebSocket"])
    expect(await page.evaluate(firstReply, { url: `${read.url}/stream?after=0`, kind })).toBe(
      "refused",
    );
});

test("the key form limits a key to assistants, and that key's new chats have one", async () => {
  const { slug } = await openShop(world.admin);
  const page = await open(world.admin, "/settings/keys");
  await press(page, "New key");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Owner").fill("website");
  await dialog.getByLabel("Any chat").uncheck();
  await press(dialog, "Create");
  await shows(dialog.getByRole("alert"), "Assistants must not be empty");
  await dialog.getByLabel(slug, { exact: true }).check();
  await inspect(page, "key-assistants");
  await dialog.getByRole("button", { name: "Create" }).dblclick();
  const token = (await dialog.locator("pre").textContent())!;
  await press(dialog, "Done");
  await shows(page.getByRole("row", { name: "website" }), `only ${slug}`);

  const own = await open(new Client(world.url, token), "/chats/new");
  await shows(own.getByLabel("Assistant"), new RegExp(`^(?!None).*${slug}`));
  await own.getByLabel("System prompt").waitFor({ state: "detached" });
  await say(own, "hello");
  await shows(own.locator(".page-title"), slug);
});

test("a visitor's chat names the visitor, which leads to their other chats", async () => {
  const { visitor } = await openShop(world.admin);
  await (await visitor("c-2")).chat("Where is my hat?");
  const { id } = await (await visitor("c-1")).chat("Where is my lamp?");
  const page = await open(world.admin, `/chats/${id}`);
  await shows(page.locator("h1"), "Where is my lamp");
  await inspect(page, "visitor-chat");
  await follow(page, "visitor c-1");
  await shows(page.locator("tbody"), /^Where is my lamp.*visitor c-1(?!.*hat)/);
  await inspect(page, "visitor-chats");
});
