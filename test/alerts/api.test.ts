import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { DEFAULT_THRESHOLDS, MAX_ALERTS } from "../../schema/alerts.ts";
import { dunlinForTest, useDunlin } from "../support/dunlin.ts";
import { commandEnv, runCommand, scratchFolder } from "../support/process.ts";
import { SECRET_PATH, startReceiver } from "../support/receiver.ts";
import { addAlert, nextCheck } from "./support.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });
beforeEach(async () => {
  await world.admin.ok("PUT", "/api/config?prune=true", { alerts: [] });
});

const PATH = "/api/alerts/ops";
const on = ["database_size"];
/** Nothing fires in these tests, so nothing is sent here. */
const url = "http://127.0.0.1:9/hook";

test("a URL's secret is stored sealed and never shown, and its masked form keeps it", async () => {
  const { admin } = world;
  const receiver = await startReceiver();
  const { origin, host } = new URL(receiver.url);
  const secretUrl = `http://me:planted-password@${host}${SECRET_PATH}?key=planted-query`;
  const made = await admin.ok("PUT", PATH, { on, url: secretUrl });
  expect(made).toMatchObject({
    slug: "ops",
    on,
    url: `${origin}/***`,
    slack_channel: null,
    thresholds: {},
  });
  expect(made.callback_secret).toBe((await admin.get("/api/me")).callback_secret);
  expect(await admin.ok("PUT", PATH, { on, url: made.url })).toEqual(made);

  const other = await admin.member("root", "admin");
  const changed = await other.ok("PUT", PATH, { on: ["budget"], url: made.url });
  expect(changed.callback_secret).toBe(made.callback_secret);
  expect((await admin.post(`${PATH}/test`)).delivered).toBe(true);
  expect(receiver.requests).toMatchObject([
    {
      url: `${SECRET_PATH}?key=planted-query`,
      headers: { authorization: `Basic ${btoa("me:planted-password")}` },
    },
  ]);

  const { events } = await admin.get("/api/audit?action=alert&target=ops");
  expect(events).toMatchObject([
    { action: "alert.update", detail: { fields: ["on"] } },
    { action: "alert.create" },
  ]);
  const all = [
    await admin.get("/api/alerts"),
    await admin.get("/api/config"),
    await world.sql("select * from alerts"),
  ];
  expect(JSON.stringify([all, events, world.logText()])).not.toContain("planted");
});

test.for<[object, string]>([
  [{ url }, "on is required"],
  [{ on: [], url }, "on must not be empty"],
  [{ on: ["fire"], url }, "on.0 must be one of server_down"],
  [{ on: ["budget", "budget"], url }, "on names a kind twice"],
  [{ on }, "url or a Slack channel is required"],
  [{ on, url: "pager" }, "url must be an http or https URL"],
  [{ on, url: "http://127.0.0.1:9/***" }, "url has *** in it"],
  [{ on, slack_channel: "<!everyone>" }, "slack_channel must be a Slack channel's id"],
  [{ on, slack_channel: "#ops" }, "slack_channel needs the secret SLACK_BOT_TOKEN"],
  [
    { on, url, thresholds: { budget_percent: 101 } },
    "thresholds.budget_percent is past the limit of 100",
  ],
  [{ on, url, thresholds: { percent: 1 } }, "thresholds.percent is not a known field"],
])("%j is refused, and nothing is stored", async ([body, message]) => {
  const { status, body: answer } = await world.admin.request("PUT", PATH, body);
  expect([status, answer.error.message]).toEqual([400, expect.stringContaining(message)]);
  expect((await world.admin.get("/api/alerts")).alerts).toEqual([]);
});

test("alerts are for admins, are paged and limited, and a stale edit is refused", async () => {
  const { admin } = world;
  const status = async (method: string, path: string, headers = {}, client = admin) =>
    (await client.request(method, path, method === "PUT" ? { on, url } : undefined, headers))
      .status;
  const alerts = Array.from({ length: MAX_ALERTS }, (_, n) => ({ slug: `a${10 + n}`, on, url }));
  await admin.ok("PUT", "/api/config", { alerts });
  const page = await admin.get("/api/alerts?limit=2&cursor=a11");
  expect([page.alerts.map(({ slug }) => slug), page.next_cursor]).toEqual([["a12", "a13"], "a13"]);

  expect(await status("PUT", PATH)).toBe(409);
  expect(
    (await admin.request("PUT", "/api/config", { alerts: [{ slug: "ops", on, url }] })).status,
  ).toBe(409);
  expect(await status("PUT", "/api/alerts/a10", { "if-none-match": "*" })).toBe(412);
  expect(await status("PUT", "/api/alerts/a10", { "if-match": '"2020-01-01T00:00:00.000Z"' })).toBe(
    412,
  );
  expect(await status("PUT", "/api/alerts/no%20slug")).toBe(400);
  const member = await admin.member("ada");
  for (const path of ["/api/alerts", "/api/alerts/a10", "/api/firing"])
    expect(await status("GET", path, {}, member)).toBe(403);
  expect(await status("DELETE", "/api/alerts/a10")).toBe(204);
  for (const method of ["GET", "DELETE"]) expect(await status(method, "/api/alerts/a10")).toBe(404);
});

test("a test notice is signed, and a failed one says why without the URL's secret", async () => {
  const { admin } = world;
  const alert = await addAlert(admin, on);
  await admin.post(`${alert.path}/test`);
  expect(alert.notices()).toMatchObject([
    { type: "test", status: "firing", link: `${world.url}/settings/alerts` },
  ]);

  Object.assign(alert.receiver, { status: 301, headers: { location: `${SECRET_PATH}/` } });
  const { delivered, attempts } = await admin.post(`${alert.path}/test`);
  expect([delivered, attempts[0].error]).toEqual([
    false,
    expect.stringMatching(/redirects .*\[redacted\]/),
  ]);
  expect((await admin.get(alert.path)).last_attempts).toEqual(attempts);
});

test("the config file has an alert's URL as a reference, and keeps, changes or removes it", async () => {
  const { admin } = world;
  const [first, second] = [await startReceiver(), await startReceiver()];
  await admin.ok("PUT", PATH, { on, url: first.url, thresholds: { database_mb: 9000 } });
  const cwd = scratchFolder();
  const config = async (args: string[], env = {}) =>
    (await runCommand(["config", ...args], { cwd, env: { ...commandEnv(admin), ...env } })).stdout;

  await config(["export", "c.yaml"]);
  const text = readFileSync(join(cwd, "c.yaml"), "utf8");
  expect(text).toContain(
    "alerts:\n  - slug: ops\n    on: [database_size]\n    url: ${ALERT_OPS_URL}\n",
  );
  expect(await config(["apply", "c.yaml", "--prune"])).toMatch(/No changes.\n$/);
  await admin.ok("PUT", "/api/config", { alerts: [{ slug: "ops", on: ["budget"] }] });
  await admin.post(`${PATH}/test`);
  expect(await config(["apply", "c.yaml"], { ALERT_OPS_URL: second.url })).not.toContain("planted");
  await admin.post(`${PATH}/test`);
  expect([first.requests.length, second.requests.length]).toEqual([1, 1]);

  const apply = (entry: object) =>
    admin.request("PUT", "/api/config", { alerts: [{ slug: "ops", on, ...entry }] });
  expect((await apply({ url: null })).body.error.message).toMatch(
    /^alerts.0.url or a Slack channel/,
  );
  expect((await apply({ slug: "new", url: true })).body.error.message).toMatch(/no stored value/);
}, 180_000);

test("with no alert there is no monitor, and the hourly trigger starts one for restored alerts", async () => {
  const fresh = await dunlinForTest({ MODEL: "offline/offline" });
  const hourly = async () =>
    (await fresh.miniflare.getWorker()).scheduled({ scheduledTime: new Date() });
  await fresh.admin.chat("hello");
  await hourly();
  const tables = "select name from sqlite_master where name = 'outbox'";
  expect(await fresh.chatSql("monitor:alerts", tables)).toEqual([]);

  const refused = await fresh.admin.request("PUT", PATH, { on, url });
  expect(refused.body.error.message).toContain("must be a public https URL");
  await fresh.sql(
    `insert into alerts values ('ops', 'id', 'key:admin', '', '["budget"]', null, null, '#ops', '{}', 0, 0)`,
  );
  await hourly();
  await nextCheck(fresh.admin);
  expect(await fresh.chatSql("monitor:alerts", tables)).toHaveLength(1);
});

test("the manual states each threshold's default", () => {
  const page = readFileSync("docs/alerts.md", "utf8");
  for (const [name, value] of Object.entries(DEFAULT_THRESHOLDS))
    expect(page).toMatch(new RegExp(`\\| \`${name}\` +\\| ${value} `));
});
