import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dunlinForTest, testBuild } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { serveForTest } from "../support/site.ts";
import { like, startSlack } from "../support/slack.ts";

/** The test Worker, in which each query first waits for an answer from `D1_GATE`. */
const ENTRY = `
  import { env } from "cloudflare:workers";
  export * from "./worker.js";
  export { default } from "./worker.js";
  for (const [sample, methods] of [
    [env.DB, ["batch"]],
    [env.DB.prepare("select 1"), ["all", "first", "raw", "run"]],
  ]) {
    const prototype = Object.getPrototypeOf(sample);
    for (const method of methods) {
      const query = prototype[method];
      prototype[method] = async function (...given) {
        await (await fetch(env.D1_GATE)).text();
        return query.apply(this, given);
      };
    }
  }`;

function gatedModules() {
  const { modulesRoot: folder } = testBuild().worker;
  const texts = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  return [
    { type: "ESModule", path: join(folder, "gated.js"), contents: ENTRY },
    { type: "ESModule", path: join(folder, "worker.js") },
    ...texts.map((name) => ({ type: "Text", path: join(folder, name) })),
  ];
}

test("an event is acknowledged before D1 has answered anything, and is replied to later", async () => {
  const held = gate();
  let queries = 0;
  const d1 = await serveForTest(async (_request, response) => {
    queries++;
    await held.opened;
    response.end();
  });
  const slack = await startSlack();
  onTestFinished(slack.close);
  const settings = { ...slack.settings, MODEL: "offline/offline", D1_GATE: d1.url };
  const dunlin = await dunlinForTest(settings, { modules: gatedModules() });
  slack.dunlinUrl = dunlin.url;

  const thread = await slack.mention("anyone there?");
  // The route would have logged this, had it waited for a query until its deadline.
  expect(dunlin.logs("D1 query failed")).toEqual([]);
  await expect.poll(() => queries).toBeGreaterThan(0);
  expect(await slack.replies(thread)).toEqual([]);
  held.open();
  await slack.until(thread, [like("offline responder")]);
});
