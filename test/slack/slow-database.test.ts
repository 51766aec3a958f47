import { expect, onTestFinished, test } from "vitest";
import { dunlinForTest } from "../support/dunlin.ts";
import { gatedModules } from "../support/gated-d1.ts";
import { gate } from "../support/http.ts";
import { serveForTest } from "../support/site.ts";
import { like, startSlack } from "../support/slack.ts";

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
