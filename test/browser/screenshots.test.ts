// The scenes of the manual's pictures. With SCREENSHOTS=docs, it takes them again.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { hangOn, READ_ONLY, startMcp, tool } from "../support/mcp.ts";
import type { Script } from "../support/model.ts";
import { region, say, shows, useBrowser } from "./browser.ts";

const world = useDunlin({ MODEL: "compatible/my-model", MCP_CONNECT_TIMEOUT_MS: "2000" });
const { open } = useBrowser();

const HELPDESK = {
  name: "Helpdesk",
  description: "Answers customers' questions about orders, delivery and returns.",
  system_prompt: `You answer the customers of Example Lamps.

Search the help articles first, and cite them.
Look an order up before you say anything about it.
Offer a refund for a lamp that came broken.
If you have no answer, give the address help@example.com.`,
  servers: ["orders", "shipping"],
  knowledge: ["help"],
  deny: ["spawn_agent", "wait_agent", "schedule__*", "notes__*"],
};

/** A reply that takes as long as a hosted model's might, so that a waterfall has something to show. */
function slowly(thinking: number, writing: number, { text = [], calls }: Script) {
  const usage = { prompt_tokens: 1284, completion_tokens: 47 };
  return async () => {
    await sleep(thinking);
    return { text: [text, sleep(writing)].flat(), calls, usage };
  };
}

test("a trial of the helpdesk, and the run that explains its slow turn", async () => {
  const { admin, model } = world;
  const orders = await startMcp({
    tools: [tool("find", READ_ONLY), "refund"],
    onCall: () => sleep(2600, "Order 1042: one desk lamp, delivered on Monday"),
  });
  await admin.addServer("orders", orders.url, { approval: "writes" });
  const shipping = await startMcp({ intercept: hangOn() });
  await admin.register("shipping", shipping.url);
  await admin.post("/api/servers/shipping/refresh");
  await fetch(`${world.url}/api/knowledge/help/documents/returns.md`, {
    method: "PUT",
    headers: { authorization: `Bearer ${admin.token}` },
    body: "# Returns\n\nA broken lamp is refunded in full.",
  });
  await admin.ok("PUT", "/api/assistants/helpdesk", HELPDESK);

  await admin.ok("PUT", "/api/prices", { model: "compatible/my-model", input: 3, output: 15 });

  const calls = [
    { name: "orders__find", input: { order: 1042 } },
    { name: "knowledge__search", input: { query: "broken lamp" } },
  ];
  const text =
    "I am sorry about your desk lamp. A lamp that arrives broken is [refunded in full](https://shop.example.com/help/returns). Shall I refund order **1042**?";
  model.next(
    slowly(400, 200, { text: "Let me look that up.", calls }),
    { status: 529, error: "Overloaded" },
    slowly(350, 550, { text }),
  );
  const page = await open(admin, "/settings/assistants/helpdesk", {
    viewport: { width: 1340, height: 780 },
  });
  const picture = async (name: string) => {
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  };
  await say(page, "The lamp from order 1042 came broken. What now?");
  const trial = region(page, "Trial");
  await shows(trial, /The last turn ran version 1.*Shall I refund/s);
  await trial.getByRole("button", { name: "Retry" }).waitFor();
  await picture("assistant");

  await trial.getByRole("link", { name: "View run" }).first().click();
  await shows(page.getByRole("main"), /completed.*orders__find.*Back off/s);
  expect(await region(page, "Servers").textContent()).toMatch(/shipping.*cached.*timeout/s);
  await picture("run");
});
