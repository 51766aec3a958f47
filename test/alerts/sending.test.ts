import { expect, onTestFinished, test } from "vitest";
import { startMcp } from "../support/mcp.ts";
import { startReceiver } from "../support/receiver.ts";
import { shown, useDunlinWithSlack } from "../support/slack.ts";
import { addAlert, listed, nextCheck } from "./support.ts";

const world = useDunlinWithSlack({ ALLOW_PRIVATE_URLS: "on" });

/** Uses up an owner's budget, and returns what gives them room again. */
async function overspend(owner: string) {
  const { admin } = world;
  await (await admin.member(owner)).chat("hello");
  await admin.ok("PUT", "/api/budgets", { owner, monthly_tokens: 1 });
  const mend = async () => {
    await admin.request("DELETE", `/api/budgets?owner=${encodeURIComponent(owner)}`);
  };
  onTestFinished(mend);
  return mend;
}

test("a notice outlasts a dead receiver, a crash and D1's absence, and is never a new one", async () => {
  const { admin } = world;
  const alert = await addAlert(admin, ["budget", "delivery_failed"]);
  alert.receiver.status = null;
  const raise = await overspend("ada");
  await expect.poll(() => alert.receiver.requests).toHaveLength(1);
  expect((await admin.chat("not held up")).outcome).toBe("completed");

  const mend = await world.breakTable("alerts");
  alert.receiver.status = 204;
  await world.restart();
  await alert.until("firing");
  expect(new Set(alert.receiver.ids()).size).toBe(1);
  await expect
    .poll(() => admin.get("/api/firing"))
    .toMatchObject({
      firing: [{ subject: "ada" }],
      error: expect.stringContaining("database could not answer"),
    });

  await mend();
  await world.restart();
  await nextCheck(admin);
  await raise();
  await alert.until("firing", "resolved");
});

test("a notice that is given up raises no alert, and one that waits follows a corrected URL", async () => {
  const { admin } = world;
  const on = ["budget", "delivery_failed"];
  const gone = await addAlert(admin, on, {}, "gone");
  const typo = await addAlert(admin, on, {}, "typo");
  gone.receiver.status = 410;
  typo.receiver.status = 404;
  await overspend("bob");
  const attempts = async (path: string) => (await admin.get(path)).last_attempts;
  await expect
    .poll(() => attempts(gone.path))
    .toMatchObject([{ error: expect.stringContaining("410"), waiting: 0 }]);
  await expect
    .poll(() => attempts(typo.path))
    .toMatchObject([{ error: "url answered HTTP 404", waiting: 1 }]);

  const right = await startReceiver();
  await admin.ok("PUT", typo.path, { on, url: right.url });
  await expect.poll(() => attempts(typo.path)).toMatchObject([{ error: null, waiting: 0 }]);
  await nextCheck(admin);
  expect([right.requests.length, gone.receiver.requests.length]).toEqual([1, 1]);
  expect(await listed(admin)).toEqual([]);
  expect(world.logs("alert given up")).toMatchObject([{ alert: "gone", to: "url" }]);
});

test("Slack gets each notice once although an answer is lost, and a server's words stay text", async () => {
  const { admin, slack } = world;
  const markup = "<!channel> *now* <https://example.com|click>";
  const mcp = await startMcp({
    intercept: (_request, response) => response.writeHead(500).end(markup),
  });
  await admin.addServer("crm", mcp.url);
  slack.fail("chat.postMessage", { status: 503, after: true });
  const thresholds = { server_down_seconds: 0 };
  const alert = await addAlert(admin, ["server_down"], { slack_channel: "#alerts", thresholds });
  await alert.until("firing");
  await admin.ok("DELETE", "/api/servers/crm");

  const posts = () => slack.threads(slack.channels.alerts);
  await expect
    .poll(async () => (await posts()).map(shown))
    .toEqual([
      expect.stringMatching(/Firing: The server crm is down/),
      expect.stringMatching(/Resolved: The server crm is back/),
    ]);
  const [{ text, blocks }] = await posts();
  expect(blocks[0].text).toMatchObject({
    type: "plain_text",
    text: expect.stringContaining(markup),
  });
  expect(text).not.toContain("<");
  expect(blocks[1].elements[0].text).toContain(`<${world.url}/servers/crm|`);

  slack.fail("chat.postMessage", { error: "not_in_channel" });
  expect((await admin.post(`${alert.path}/test`)).attempts).toMatchObject([
    { to: "url", error: null },
    { to: "slack_channel", error: expect.stringContaining("Invite the bot") },
  ]);
});

test("an alert with only a Slack channel goes through the config unchanged", async () => {
  const { admin, slack } = world;
  const alerts = [
    { slug: "team", on: ["database_size"], url: null, slack_channel: slack.channels.team },
  ];
  const apply = async (document: object) =>
    (await admin.ok("PUT", "/api/config?prune=true", document)).changes;
  await admin.ok("PUT", "/api/alerts/team", {
    on: ["database_size"],
    url: (await startReceiver()).url,
  });
  expect(await apply({ alerts })).toEqual([{ kind: "alert", name: "team", action: "update" }]);
  expect((await admin.get("/api/alerts/team")).url).toBe(null);
  expect([await apply({ alerts }), await apply(await admin.get("/api/config"))]).toEqual([[], []]);
  expect(await apply({ alerts: [] })).toMatchObject([{ action: "delete" }]);
});
