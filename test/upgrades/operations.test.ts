// What use-operations.ts has stored is alive after an upgrade.

import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Client } from "../support/client.ts";
import { versionsWith } from "./fixtures.ts";
import { type Upgraded, upgrade } from "./upgrade.ts";

describe.for(versionsWith("operations"))("after an upgrade from %s", (version) => {
  let world: Upgraded;
  let known: any;
  let admin: Client;

  beforeAll(async () => {
    world = await upgrade(version);
    known = world.release.operations;
    admin = world.deployment.admin;
  });
  afterAll(() => world.deployment.close());

  const asked = () => world.outside.model.requests.map(({ lastUser }) => lastUser).join("\n");
  const refusalOf = async (key: string) =>
    (await world.deployment.as(key).request("POST", "/api/chats?wait=60", { text: "hi" })).body
      .error;

  // These two come first, so that only their stored alarms can have woken their objects.

  test("an assistant's schedule runs, and a paused one does not", async () => {
    await expect.poll(asked).toContain("Write the report");
    expect(asked()).not.toContain("Write the dormant");
  });

  test("an erasure that was under way is finished", async () => {
    const status = async () => (await admin.get("/api/people/eve")).erasure.status;
    await expect.poll(status).toBe("done");
    expect((await admin.request("GET", `/api/chats/${known.chats.erased}`)).status).toBe(404);
  });

  test("a paused chat waits until its assistant is resumed", async () => {
    expect(asked()).not.toContain("held by the pause");
    await admin.ok("PUT", "/api/pause", { paused: false, assistant: "stopped" });
    await expect.poll(asked).toContain("held by the pause");
  });

  test("an alert does not repeat itself, and says so when a failed delivery has been sent again", async () => {
    const { notices, redelivered } = world.outside;
    await admin.post(`/api/runs/${known.undelivered_run}/redeliver`);
    expect(JSON.parse(redelivered[0]).reply).toBe("You said: this is refused");

    await expect.poll(() => notices).toHaveLength(1);
    const [{ url, headers, body }] = notices;
    expect([url, JSON.parse(body)]).toMatchObject([
      "https://pager.example/notify?key=pager-key",
      { status: "resolved", condition_id: known.condition_id },
    ]);
    const receiver = new Webhook((await admin.get("/api/alerts/pager")).callback_secret);
    const sentAt = new Date(Number(headers["webhook-timestamp"]) * 1000);
    expect(headers["webhook-signature"]).toBe(receiver.sign(headers["webhook-id"], sentAt, body));
  });

  test("a spent budget, a suspension and a viewer's role still refuse a turn", async () => {
    const { spent, suspended, viewer } = known.keys;
    expect(await Promise.all([spent, suspended, viewer].map(refusalOf))).toMatchObject([
      { kind: "budget_exceeded" },
      { code: "suspended" },
      { code: "forbidden" },
    ]);
  });

  test("the audit trail and its index go on after the old events", async () => {
    await admin.ok("DELETE", "/api/alerts/pager");
    await world.deployment.runHourlyJob();
    const { events } = await admin.get("/api/audit?action=alert&target=pager");
    expect(events.map(({ action }) => action)).toEqual(["alert.delete", "alert.create"]);
  });

  test("a chat's export is imported", async () => {
    const { id } = await admin.post("/api/chats/import", known.export);
    expect([id, await admin.lines(id)]).toEqual([
      known.chats.exported,
      ["user: kept in a file", "assistant: You said: kept in a file"],
    ]);
  });
});
