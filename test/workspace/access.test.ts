import { describe, expect, test } from "vitest";
import { DISMISSED } from "../../schema/workspace-host.ts";
import { Client } from "../support/client.ts";
import { listing, useDesk } from "./desk.ts";

const { world, desk, refusalOf, connectAgent, chat, statusOf } = useDesk();

const workspaceKey = (owner: string, fields = {}) =>
  world.admin.request("POST", "/api/keys", {
    owner,
    role: "workspace",
    workspace: desk.name,
    ...fields,
  });

describe("access", () => {
  test("is for the owner, admins and listed actors; to others the workspace does not exist", async () => {
    await connectAgent();
    const root = await world.admin.member("root", "admin");
    for (const client of [desk.ada, world.admin, root])
      expect((await chat(client, "/call db__read")).reply).toBe("Results: did read");

    const listed = async () =>
      (await desk.bob.get("/api/workspaces")).workspaces.map((workspace) => workspace.name);
    const refused = await desk.bob.request("POST", "/api/chats", {
      text: "hi",
      workspace: desk.name,
    });
    expect(refused).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining("workspace") } },
    });
    expect([
      await statusOf(desk.bob, "GET"),
      await statusOf(desk.bob, "PATCH", {}),
      await statusOf(desk.bob, "DELETE"),
    ]).toEqual([404, 404, 404]);
    expect(await listed()).toEqual([]);

    await desk.ada.ok("PATCH", desk.path, { actors: ["key:b*"] });
    expect((await chat(desk.bob, "/call db__read")).reply).toBe("Results: did read");
    expect([
      await statusOf(desk.bob, "GET"),
      await statusOf(desk.bob, "PATCH", {}),
      await statusOf(desk.bob, "DELETE"),
    ]).toEqual([200, 403, 403]);
    expect(await listed()).toContain(desk.name);
  });

  test("is checked again at each call, for skills too, and at each turn", async () => {
    const agent = await connectAgent();
    await agent.report({ skills: [{ name: "deploy", description: "Ships" }] });
    await desk.ada.ok("PATCH", desk.path, { actors: ["key:bob"] });
    world.model.next(async () => {
      await desk.ada.ok("PATCH", desk.path, { actors: [] });
      return { calls: [{ name: "db__read" }, { name: "read_skill", input: { name: "deploy" } }] };
    });
    const { id, reply } = await chat(desk.bob, "go");
    expect(reply.match(/no longer available to this user/g)).toHaveLength(2);
    expect(agent.requests).toEqual([]);

    const { run_id } = await desk.bob.say(id, "again");
    expect(world.model.offered()).not.toContain("db__read");
    expect(world.model.last().system).not.toContain("Ships");
    expect(await desk.bob.connect(run_id, desk.name)).toMatchObject({ outcome: "error" });
  });

  test("outlasts being listed only for an admin of Cloudflare Access", async () => {
    await connectAgent();
    for (const [owner, keepsIt] of [
      ["eve@ops.example.com", true],
      ["eve@example.com", false],
    ] as const) {
      // A turn knows only its actor, which is the same for a key and a sign-in of one address.
      const person = await world.admin.member(owner);
      await desk.ada.ok("PATCH", desk.path, { actors: ["*"] });
      const { id } = await chat(person, "hello");
      await desk.ada.ok("PATCH", desk.path, { actors: [] });
      await person.say(id, "again");
      expect(world.model.offered().includes("db__read")).toBe(keepsIt);
    }
  });

  test("removing a workspace that is gone already spares the keys of the name's next owner", async () => {
    await workspaceKey("ada");
    await desk.ada.get(desk.path);
    // As another isolate would do it, of which this one hears only later.
    await world.sql(
      "update workspaces set id = ?, owner = 'bob' where name = ?",
      desk.name,
      desk.name,
    );
    await world.sql("update keys set owner = 'bob' where workspace = ?", desk.name);
    await desk.ada.request("DELETE", desk.path);
    expect(await world.sql("select owner from keys where workspace = ?", desk.name)).toEqual([
      { owner: "bob" },
    ]);
  });

  test("a name is its first owner's: nobody else can serve it or get a key for it", async () => {
    const { token } = (await workspaceKey("ada")).body;
    await desk.ada.ok("PATCH", desk.path, { actors: ["*"] });
    expect([
      await refusalOf(desk.bob.token),
      await refusalOf(world.admin.token),
      await refusalOf("wrong"),
    ]).toEqual([409, 409, 401]);
    expect((await workspaceKey("bob")).status).toBe(409);
    expect(await statusOf(new Client(world.url, token), "GET")).toBe(403);
    expect((await desk.ada.request("GET", `${desk.path}/socket?agent=a`)).status).toBe(426);
  });

  test("settings change one by one, and a bad one is refused by name", async () => {
    await workspaceKey("ada");
    expect(await desk.ada.get(desk.path)).toMatchObject({
      name: desk.name,
      owner: "ada",
      online: false,
      last_seen_at: null,
      actors: [],
      approval: "never",
      resources: [],
    });
    await Promise.all(
      [{ actors: ["slack:T1:*"] }, { approval: "writes", approvers: ["key:bob"] }].map((body) =>
        desk.ada.ok("PATCH", desk.path, body),
      ),
    );
    expect(await desk.ada.ok("PATCH", desk.path, { approvers: null })).toMatchObject({
      actors: ["slack:T1:*"],
      approval: "writes",
      approvers: null,
    });
    for (const body of [{ approval: "maybe" }, { actors: null }, { owner: "bob" }])
      expect((await desk.ada.request("PATCH", desk.path, body)).body.error.message).toContain(
        Object.keys(body)[0],
      );
  });

  test("the list comes in pages", async () => {
    const cy = await world.admin.member("cy");
    for (const workspace of ["cy-3", "cy-1", "cy-2"]) await workspaceKey("cy", { workspace });
    const first = await cy.get("/api/workspaces?limit=2");
    const second = await cy.get(`/api/workspaces?limit=1&cursor=${first.next_cursor}`);
    expect([...first.workspaces, ...second.workspaces].map((workspace) => workspace.name)).toEqual([
      "cy-1",
      "cy-2",
      "cy-3",
    ]);
  });

  test("removing a workspace dismisses its agent, revokes its keys and frees its name", async () => {
    const { token } = (await workspaceKey("ada")).body;
    const agent = await connectAgent({ token });
    const { id } = await chat(desk.ada, "hello");
    expect(await statusOf(desk.ada, "DELETE")).toBe(204);
    expect(await agent.closed).toEqual([DISMISSED, "The workspace has been removed."]);
    expect([
      await refusalOf(token),
      await refusalOf(desk.ada.token, "agent=a&returning=true"),
    ]).toEqual([401, 404]);

    await workspaceKey("bob");
    expect(await desk.bob.get(desk.path)).toMatchObject({ owner: "bob", resources: [] });
    await connectAgent({ token: desk.bob.token });
    await desk.ada.say(id, "again");
    expect(world.model.offered()).not.toContain("db__read");
  });

  test("an agent whose key has expired is dismissed", async () => {
    const expires_at = new Date(Date.now() + 5000).toISOString();
    const agent = await connectAgent({
      token: (await workspaceKey("ada", { expires_at })).body.token,
    });
    await expect.poll(async () => (await desk.ada.get(desk.path)).online).toBe(false);
    expect(await agent.closed).toEqual([DISMISSED, "The key has expired."]);
  });

  test("a key that was revoked without a word to the object loses its socket and gets no new one", async () => {
    const { id, token } = (await workspaceKey("ada")).body;
    const agent = await connectAgent({ token });
    await world.sql("delete from keys where id = ?", id);
    expect(await refusalOf(token)).toBe(401);
    await chat(desk.ada, "hello");
    expect(await agent.closed).toEqual([DISMISSED, "The key has been revoked."]);
  });
});

describe("approval", () => {
  const approve = (client: Client, { id, pending_actions }: any, decision: string) =>
    client.request("POST", `/api/chats/${id}/approvals`, {
      call_id: pending_actions[0].call_id,
      decision,
    });

  test("writes asks before all but read-only tools, and only the approvers decide", async () => {
    const agent = await connectAgent();
    await desk.ada.ok("PATCH", desk.path, {
      actors: ["key:bob"],
      approval: "writes",
      approvers: ["key:ada"],
    });
    expect((await chat(desk.bob, "/call db__read")).reply).toBe("Results: did read");
    const waiting = await chat(desk.bob, "/call db__write");
    expect(waiting.status).toBe("requires_action");
    expect((await approve(desk.bob, waiting, "once")).status).toBe(403);
    expect(agent.requests).toHaveLength(1);
    await approve(desk.ada, waiting, "once");
    await expect.poll(() => desk.bob.results(waiting.id)).toMatchObject([{ text: "did write" }]);
  });

  test("always holds until the name comes to mean another program", async () => {
    const agent = await connectAgent();
    await desk.ada.ok("PATCH", desk.path, { approval: "always" });
    const waiting = await chat(desk.ada, "/call db__read");
    await approve(desk.ada, waiting, "always");
    await desk.ada.until(waiting.id);
    expect((await desk.ada.say(waiting.id, "/call db__read")).reply).toBe("Results: did read");
    await agent.report({ servers: [{ ...listing("db"), identity: "db-2" }] });
    expect((await desk.ada.say(waiting.id, "/call db__read")).status).toBe("requires_action");
  });
});

test("a workspace's tools stay under the ceiling of the chat's assistant", async () => {
  const agent = await connectAgent();
  await agent.report({ skills: [{ name: "deploy", description: "Ships" }] });
  await world.admin.ok("PUT", "/api/assistants/reader", { allow: ["db__*"], deny: ["*write"] });
  const options = { workspace: desk.name, assistant: "reader" };
  const { reply } = await desk.ada.chat("/call db__write\n/call db__read", options);
  expect(reply).toMatch(/no tool named db__write.*did read/s);
  expect([world.model.offered(), agent.requests.length]).toEqual([["db__read"], 1]);
  expect(world.model.last().system).not.toContain("Ships");

  await world.admin.ok("PUT", "/api/assistants/reader", { allow: ["read_skill"] });
  await desk.ada.chat("hi", options);
  expect(world.model.last().system).toContain("Ships");
});
