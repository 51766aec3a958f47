import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { dunlinForTest } from "../support/dunlin.ts";
import { gatedModules } from "../support/gated-d1.ts";
import { gate } from "../support/http.ts";
import { serveForTest } from "../support/site.ts";
import { addHook, asked, SECRET } from "./support.ts";

/**
 * Local workerd lets a request run on when its client has gone, where Cloudflare cancels it. So this
 * ends a hook's request early, and workerd then cancels all that is not under `waitUntil`.
 */
const ENTRY = `
  import worker from "./gated.js";
  export * from "./gated.js";
  export default {
    async fetch(request, env, ctx) {
      if (!new URL(request.url).pathname.startsWith("/hooks/")) return worker.fetch(request, env, ctx);
      void worker.fetch(new Request(request, { body: await request.arrayBuffer() }), env, ctx);
      await (await fetch(env.HANG_UP)).text();
      return Response.json({}, { status: 499 });
    },
  };`;

test("an event is stored though its sender hangs up while D1 is slow", async () => {
  let held: ReturnType<typeof gate> | undefined;
  const reached = gate();
  const site = await serveForTest(async ({ url }, response) => {
    if (url === "/d1" && held) reached.open();
    await (url === "/d1" ? held : reached)?.opened;
    response.end();
  });
  const settings = { MODEL: "offline/offline", D1_GATE: `${site.url}/d1`, HANG_UP: site.url };
  const gated = gatedModules();
  const entry = {
    ...gated[0],
    path: gated[0].path.replace(/gated\.js$/, "entry.js"),
    contents: ENTRY,
  };
  const dunlin = await dunlinForTest(settings, { modules: [entry, ...gated] });
  const hook = await addHook(dunlin, { verify: "sentry" });

  held = gate();
  const body = '{"text":"TypeError"}';
  const signature = createHmac("sha256", SECRET).update(body).digest("hex");
  expect((await hook.post(body, { "sentry-hook-signature": signature })).status).toBe(499);
  held.open();

  await hook.until("started");
  expect(await asked(dunlin, (await hook.log())[0].chat_id)).toEqual(["TypeError"]);
});
