import { describe, expect, test } from "vitest";
import { Overview, Status } from "../../schema/dashboard.ts";
import { useDunlin } from "../support/dunlin.ts";
import { freePort } from "../support/http.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";

const world = useDunlin();

describe("the overview", () => {
  test("of a new install is empty, and says what is left to do", async () => {
    const overview = Overview.parse(await world.admin.get("/api/overview"));
    expect(overview.setup).toEqual({ has_model: true, has_servers: false, has_chats: false });
    expect(overview.totals).toMatchObject({ turns: 0, p50_ms: null });
    expect(overview.buckets).toHaveLength(24);
  });

  test("counts everyone's turns for an admin, and a member's own for a member", async () => {
    const member = await world.admin.member("member");
    const { id } = await world.admin.chat("one");
    await world.admin.say(id, "two");
    const own = await member.chat("three");
    for (const range of ["1h", "6h", "24h", "7d", "30d"]) {
      await expect
        .poll(async () => (await world.admin.get(`/api/overview?range=${range}`)).totals)
        .toMatchObject({ turns: 3, errors: 0, input_tokens: 30, output_tokens: 15 });
    }
    const overview = await member.get("/api/overview?range=1h");
    expect(overview.totals.turns).toBe(1);
    expect(overview.slowest_runs.map((run) => run.id)).toEqual([own.run_id]);
    expect((await member.get("/api/runs?status=completed")).runs).toHaveLength(1);
  });

  test("of a deployment in use stays so when its chats are deleted, and its runs have expired", async () => {
    const [used, fresh] = [await world.admin.member("used"), await world.admin.member("fresh")];
    const hasChats = async (client: typeof used) =>
      (await client.get("/api/overview")).setup.has_chats;
    await used.ok("DELETE", `/api/chats/${(await used.chat("gone")).id}`);
    await expect.poll(() => world.sql("select id from chats where owner = 'used'")).toEqual([]);
    expect([await hasChats(used), await hasChats(fresh)]).toEqual([true, false]);
    await world.sql("delete from run_hours where owner = 'used'");
    expect(await hasChats(used)).toBe(true);
  });

  test("shows unwell servers to admins only", async () => {
    await world.admin.addServer("dead", `http://127.0.0.1:${await freePort()}/mcp`);
    const member = await world.admin.member("member");
    expect((await world.admin.get("/api/overview")).unwell_servers).toMatchObject([
      { slug: "dead", health: { outcome: "error" } },
    ]);
    expect((await member.get("/api/overview")).unwell_servers).toEqual([]);
  });
});

test("the status names the model and no secret", async () => {
  const status = await world.admin.get("/api/status");
  expect(Status.parse(status)).toMatchObject({ model: "compatible/mock", access: false });
  expect(JSON.stringify(status)).not.toMatch(new RegExp(`planted|${ADMIN_TOKEN}`));
});
