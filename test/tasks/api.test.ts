import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { gate } from "../support/http.ts";
import { never } from "../support/model.ts";
import { statusesOf, workspaceKey } from "./support.ts";

const world = useDunlin();
const link = "https://example.com/pull/1";
const pathOf = (workspace: string, slug = "fix") => `/api/workspaces/${workspace}/tasks/${slug}`;
const working = { state: "working", summary: "Fixing" };

describe("a workspace's task", () => {
  test("takes statuses from a workspace key whose agent has never connected", async () => {
    const key = await workspaceKey(world.admin, "fresh");
    expect(await statusesOf(key, "fresh", "fix")).toEqual([]);
    const added = await key.request("POST", pathOf("fresh"), { ...working, link });
    expect(added).toMatchObject({ status: 201, body: { ...working, link } });
    await key.post(pathOf("fresh"), { state: "complete" });
    await key.post(pathOf("fresh"), { state: "idle", summary: "Next?" });
    expect(await statusesOf(key, "fresh", "fix")).toEqual([
      ["working", "Fixing", link],
      ["complete", "Fixing", link],
      ["idle", "Next?", null],
    ]);
  });

  test("stores a repeated status once, even when the repeats arrive together", async () => {
    await Promise.all(Array.from({ length: 12 }, () => world.admin.post(pathOf("twice"), working)));
    expect((await world.admin.request("POST", pathOf("twice"), working)).status).toBe(200);
    expect(await statusesOf(world.admin, "twice", "fix")).toEqual([["working", "Fixing", null]]);
  });

  test.for([
    [
      "fix",
      { state: "done", summary: "x" },
      "state must be one of working, idle, complete, failure",
    ],
    [
      "fix",
      { state: "idle", summary: "x".repeat(161) },
      "summary is past the limit of 160 characters",
    ],
    ["fix", { ...working, link: "javascript:alert(1)" }, "link must be an http or https URL"],
    ["fix", { ...working, url: link }, "url is not a known field"],
    ["a%20b", working, "slug must be 1 to 64"],
  ] as const)("refuses %s %j and stores nothing", async ([slug, body, message]) => {
    const answer = await world.admin.request("POST", pathOf("bad", slug), body);
    expect(answer.status).toBe(400);
    expect(answer.body.error.message).toContain(message);
    expect(await statusesOf(world.admin, "bad", "fix")).toEqual([]);
  });

  test("keeps its newest 1,000 statuses, and pages back through them", async () => {
    await world.admin.post(pathOf("long", "other"), working);
    await world.sql(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 1000)
      insert into task_statuses (workspace, slug, state, summary, at) select 'long', 'fix', 'working', 'step ' || i, i from n`);
    await world.admin.post(pathOf("long"), working);

    const all = await world.admin.get(pathOf("long"));
    expect([all.statuses.length, all.statuses[0].summary, all.next_cursor]).toEqual([
      1000,
      "step 2",
      null,
    ]);
    expect(await statusesOf(world.admin, "long", "other")).toHaveLength(1);
    const newest = await world.admin.get(`${pathOf("long")}?limit=2`);
    const earlier = await world.admin.get(`${pathOf("long")}?limit=2&cursor=${newest.next_cursor}`);
    expect([...earlier.statuses, ...newest.statuses]).toEqual(all.statuses.slice(-4));
  });

  test("is closed to other members and to other workspaces' keys", async () => {
    const key = await workspaceKey(world.admin, "private", "grace");
    await key.post(pathOf("private"), working);
    const stranger = await world.admin.member("mallory");
    const otherKey = await workspaceKey(world.admin, "elsewhere", "grace");
    for (const method of ["GET", "POST", "DELETE"]) {
      const body = method === "POST" ? { state: "failure" } : undefined;
      expect((await stranger.request(method, pathOf("private"), body)).status).toBe(404);
      expect((await otherKey.request(method, pathOf("private"), body)).status).toBe(403);
    }
    for (const client of [stranger, otherKey])
      expect((await client.get("/api/tasks")).tasks).toEqual([]);
    const owner = await world.admin.member("grace");
    expect(await statusesOf(owner, "private", "fix")).toEqual([["working", "Fixing", null]]);
  });

  test("is listed with its latest status, the most recently reported first", async () => {
    const member = await world.admin.member("lin");
    for (const slug of ["a", "b", "c"]) await member.post(pathOf("lins", slug), working);
    await member.post(pathOf("lins", "a"), { state: "failure", summary: "Stuck" });

    const first = await member.get("/api/tasks?limit=2");
    const second = await member.get(`/api/tasks?limit=2&cursor=${first.next_cursor}`);
    const tasks = [...first.tasks, ...second.tasks];
    expect(tasks.map(({ slug }) => slug)).toEqual(["a", "c", "b"]);
    expect(tasks[0]).toEqual({
      workspace: "lins",
      slug: "a",
      owner: "lin",
      state: "failure",
      summary: "Stuck",
      link: null,
      at: expect.any(String),
    });
    expect((await world.admin.get("/api/tasks?workspace=lins&state=failure")).tasks).toEqual([
      tasks[0],
    ]);
  });

  test("can be deleted, and goes with its workspace", async () => {
    for (const slug of ["a", "b"]) await world.admin.post(pathOf("gone", slug), working);
    await world.admin.ok("DELETE", pathOf("gone", "a"));
    expect(await statusesOf(world.admin, "gone", "a")).toEqual([]);
    expect((await world.admin.get("/api/tasks?workspace=gone")).tasks).toMatchObject([
      { slug: "b" },
    ]);

    await world.admin.ok("DELETE", "/api/workspaces/gone");
    const heir = await workspaceKey(world.admin, "gone", "heir");
    expect(await statusesOf(heir, "gone", "b")).toEqual([]);
    expect((await heir.get("/api/tasks")).tasks).toEqual([]);
  });
});

describe("a chat's task", () => {
  const reports = (input: object) => ({ calls: [{ name: "report_task", input }] });
  const taskOf = async (id: string) => (await world.admin.get(`/api/chats/${id}`)).task;

  test("is null until the model has reported", async () => {
    const { id, task } = await world.admin.chat("hello");
    await world.admin.say(id, "again");
    expect([task, await taskOf(id)]).toEqual([null, null]);
  });

  test("shows a report at once, goes idle when the turn ends, and works when the next begins", async () => {
    const held = gate();
    world.model.next(
      reports({ ...working, link }),
      { text: [held.opened, "Done"] },
      { text: [never] },
    );
    const { id } = await world.admin.start("fix it");
    await expect.poll(() => taskOf(id)).toMatchObject({ ...working, link });
    held.open();
    expect((await world.admin.until(id)).task).toMatchObject({ ...working, state: "idle", link });

    await world.admin.post(`/api/chats/${id}/messages`, { text: "more" });
    expect(await taskOf(id)).toMatchObject({ ...working, link });
    expect((await world.admin.post(`/api/chats/${id}/interrupt`)).task.state).toBe("idle");
  });

  test.for(["complete", "failure"])(
    "stays %s when the turn ends, in the list and after a restart",
    async (state) => {
      world.model.next(reports({ ...working, link }), reports({ state, summary: "" }));
      const { id, task } = await world.admin.chat("fix it");
      expect(task).toMatchObject({ ...working, state, link });
      await expect
        .poll(
          async () =>
            (await world.admin.get("/api/chats")).chats.find((chat) => chat.id === id)?.task,
        )
        .toEqual(task);
      await world.restart();
      expect(await taskOf(id)).toEqual(task);
    },
  );

  test("drops a report that equals the last", async () => {
    let first: unknown;
    const complete = reports({ state: "complete", summary: "Done" });
    const { id } = await world.admin.start();
    world.model.next(complete, async () => {
      first = await taskOf(id);
      return complete;
    });
    await world.admin.say(id, "fix it");
    expect(first).toMatchObject({ state: "complete" });
    expect(await taskOf(id)).toEqual(first);
  });

  test("tells the model what is wrong with a report", async () => {
    world.model.next(reports({ state: "working", summary: "x".repeat(161) }));
    const { id, task } = await world.admin.chat("fix it");
    expect(task).toBeNull();
    expect(await world.admin.results(id)).toMatchObject([
      { is_error: true, text: expect.stringContaining("160 characters") },
    ]);
  });
});
