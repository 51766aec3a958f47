import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { startMcp } from "../support/mcp.ts";
import { addHook } from "./support.ts";

const world = useDunlin({ INLINE_MCP_SERVERS: "on" });

describe("a dry run", () => {
  const payload = {
    action: "opened",
    count: 3,
    draft: false,
    assignee: null,
    user: { login: "renovate[bot]" },
    labels: [{ name: "bug" }, { name: "p1" }],
    tags: { "app.kubernetes.io/name": "api" },
  };

  test.each([
    ["action", "open*", true],
    ["action", "open", false],
    ["count", 3, true],
    ["draft", true, false],
    ["assignee", null, true],
    ["absent", null, true],
    ["absent", "*", false],
    ["absent", { not: "x" }, true],
    ["user.login", { not: "*[bot]" }, false],
    ["user", { exists: true }, true],
    ["assignee", { exists: true }, false],
    ["constructor", { exists: true }, false],
    ["labels.*.name", ["p0", "p1"], true],
    ["labels.*.name", { not: "bug" }, false],
    ["labels.0.name", "p1", false],
    ["tags.app.kubernetes.io/name", "api", true],
  ])("finds that %s against %j is %s", async (path, condition, matches) => {
    const hook = await addHook(world, { prompt: "x", when: { [path]: condition } });
    expect(await hook.dryRun(payload)).toMatchObject({
      outcome: matches ? "accepted" : "filtered",
      conditions: [{ path, expected: condition, matches }],
    });
  });

  test("shows the prompt, the key and what is missing, and stores nothing", async () => {
    const hook = await addHook(world, {
      prompt: "{{labels.*.name}} {{user}} {{$headers}} <{{user.nmae}}>",
      chat_key: "{{count}}",
      when: { action: "closed" },
    });
    const headers = { "X-Kind": "a", Authorization: "b", "X-Hub-Signature-256": "c", Cookie: "d" };
    expect(await hook.dryRun(payload, headers)).toMatchObject({
      outcome: "filtered",
      conditions: [{ found: '"opened"' }],
      prompt: '["bug","p1"] {"login":"renovate[bot]"} {"x-kind":"a"} <>',
      chat_key: "3",
      missing: ["user.nmae"],
    });
    expect(await hook.log()).toEqual([]);
  });
});

describe("/api/hooks", () => {
  test("is for admins, as a hook's chats are", async () => {
    const hook = await addHook(world);
    const { chat_id } = await hook.send({ text: "private" });
    const member = await world.admin.member("ada");
    for (const route of [
      "GET /api/hooks",
      "POST /api/hooks",
      ...["GET", "PATCH", "DELETE"].map((method) => `${method} ${hook.path}`),
      `GET ${hook.path}/deliveries`,
      `POST ${hook.path}/dry-run`,
    ]) {
      const [method, path] = route.split(" ");
      expect((await member.request(method, path)).status, route).toBe(403);
    }
    expect((await member.request("GET", `/api/chats/${chat_id}`)).status).toBe(404);
  });

  test("returns and stores no secret in the clear", async () => {
    const hook = await addHook(world, {
      callback_url: "https://example.com/done?token=query-planted",
      inline_servers: [
        { slug: "own", url: "https://example.com/mcp", headers: { key: "header-planted" } },
      ],
    });
    expect(hook.created).toMatchObject({
      url: `${world.url}/hooks/${hook.created.slug}`,
      callback_url: "https://example.com/done",
      approve_writes: true,
    });
    const seen = [
      hook.created,
      await hook.change({ paused: true }),
      await world.admin.get("/api/hooks?limit=200"),
      await world.sql("select * from hooks"),
      world.logText(),
    ];
    expect(JSON.stringify(seen)).not.toContain("planted");
  });

  test.each([
    [{ verify: "pigeon" }, "verify must be one of github, standard, sentry, linear, bearer"],
    [{ secret: undefined }, "secret is required"],
    [{ verify: "standard", secret: "not base64!" }, "secret must be whsec_"],
    [{ prompt: "{{#if a}}" }, 'prompt reads "#if a", which is not a path'],
    [{ chat_key: "{{$header.x}}" }, "only $payload and $headers"],
    [{ when: "action == 'opened'" }, "when must be an object"],
    [{ when: { action: { equals: "x" } } }, "when.action must be a value"],
    [{ turns_per_minute: 0 }, "turns_per_minute must be at least 1"],
    [{ servers: ["nowhere"] }, "servers names nowhere"],
    [{ callback_url: "http://127.0.0.1:1/" }, "callback_url must be a public https URL"],
    [{ promt: "x" }, "promt is not a known field"],
  ])("refuses %j", async (options, message) => {
    await expect(addHook(world, options)).rejects.toThrow(JSON.stringify(message).slice(1, -1));
  });

  test("refuses a server that the hook could not use, and pauses without one that has gone", async () => {
    const mcp = await startMcp();
    await world.admin.register("people", mcp.url, { actors: ["key:*"] });
    await expect(addHook(world, { servers: ["people"] })).rejects.toThrow(
      "whose actors leave out hook:",
    );
    await world.admin.register("going", mcp.url);
    const hook = await addHook(world, { servers: ["going"] });
    await world.admin.ok("DELETE", "/api/servers/going");
    expect(await hook.change({ paused: true })).toMatchObject({ paused: true, servers: ["going"] });
  });

  test("keeps a slug for one hook, and starts afresh once that is deleted", async () => {
    const hook = await addHook(world, { slug: "again" });
    await expect(addHook(world, { slug: "again" })).rejects.toThrow("slug_taken");
    await hook.send({ text: "hi" });
    await world.admin.ok("DELETE", hook.path);
    expect((await hook.send({ text: "hi" })).status).toBe(404);
    await addHook(world, { slug: "again" });
    await hook.send({ text: "hi" });
    await hook.until("started");
  });
});
