import { describe, expect, test } from "vitest";
import { outcome } from "../support/client.ts";
import { useDunlin } from "../support/dunlin.ts";
import { PIXEL } from "../support/files.ts";
import { startMcp } from "../support/mcp.ts";
import { openShop } from "./support.ts";

const world = useDunlin({ ALLOW_PRIVATE_URLS: "on" });

describe("a visitor's view", () => {
  test("every declared route is closed to them but these", async () => {
    const { slug, visitor } = await openShop(world.admin);
    const ann = await visitor();
    const { id } = await ann.chat("hello");
    const { paths } = await world.admin.get("/api/openapi.json");
    const open: string[] = [];
    for (const [path, operations] of Object.entries<object>({
      ...paths,
      "/api/openapi.json": { get: {} },
    })) {
      for (const [method, { security }] of Object.entries(operations)) {
        // Such a route takes no key, and so no token.
        if (security?.length === 0) continue;
        const url = path
          .replace("{id}", id)
          .replace("{slug}", slug)
          .replace(/\{\w+\}/g, "1");
        const response = await fetch(world.url + url, {
          method: method.toUpperCase(),
          headers: { authorization: `Bearer ${ann.token}` },
        });
        await response.body?.cancel();
        if (response.status !== 403) open.push(`${method} ${path}`);
      }
    }
    expect(open.sort()).toEqual([
      "delete /api/chats/{id}/messages/{message}/feedback",
      "delete /api/chats/{id}/queue/{entry}",
      "get /api/assistants/{slug}",
      "get /api/chats",
      "get /api/chats/{id}",
      "get /api/chats/{id}/feedback",
      "get /api/chats/{id}/files/{file}",
      "get /api/chats/{id}/marks",
      "get /api/chats/{id}/messages",
      "get /api/chats/{id}/stream",
      "get /api/ui/chat/{id}/messages",
      "get /api/ui/chat/{id}/stream",
      "post /api/chats",
      "post /api/chats/{id}/interrupt",
      "post /api/chats/{id}/messages",
      "post /api/chats/{id}/retry",
      "post /api/ui/chat",
      "put /api/chats/{id}/messages/{message}/feedback",
    ]);
  });

  test("no answer, stream or replay has more than text", async () => {
    const image = { type: "image", mimeType: "image/png", data: PIXEL };
    const mcp = await startMcp({
      tools: ["secret_tool"],
      onCall: () => ({ content: [{ type: "text", text: "secret result" }, image] }),
    });
    await world.admin.addServer("crm", mcp.url, { approval: "always" });
    const assistant = {
      servers: ["crm"],
      system_prompt: "secret prompt",
      model: "compatible/secret-model",
    };
    const { slug, backEnd, visitor } = await openShop(world.admin, assistant);
    const ann = await visitor();
    const { id } = await ann.start();
    const base = `/api/chats/${id}`;
    await backEnd.ok("PATCH", base, { labels: { tier: "secret label" } });
    const live = [await ann.follow(id), await ann.socket(id)];
    const teams = await backEnd.follow(id);
    const seen: unknown[] = [];
    const look = async () => {
      for (const path of [
        base,
        `${base}/messages`,
        `${base}/marks`,
        "/api/chats",
        `/api/assistants/${slug}`,
      ])
        seen.push(await ann.get(path));
      seen.push(
        (await ann.follow(id, "?after=0")).events,
        (await ann.socket(id, "?after=0")).events,
      );
    };

    world.model.next(
      { status: 503, error: "secret outage", headers: { "retry-after": "0" } },
      {
        text: "<think>secret thought</think>Let me look.",
        calls: [{ name: "crm__secret_tool", input: { q: "secret input" } }],
      },
      { text: "Found it." },
      { status: 401, error: "secret refusal" },
      { status: 401, error: "secret refusal" },
      { status: 401, error: "secret refusal" },
    );
    seen.push(await ann.say(id, "Where is my order?"));
    await look();
    const [{ call_id }] = (await backEnd.get(base)).pending_actions;
    await backEnd.post(`${base}/approvals?wait=60`, { call_id, decision: "once" });
    seen.push(
      await ann.say(id, "Thanks"),
      await ann.post(`${base}/retry?wait=60`),
      await ann.chat("New"),
    );
    seen.push(await ann.post(`${base}/interrupt`));
    await look();

    for (const feed of [...live, teams]) await feed.until("error", 2);
    for (const feed of live) {
      expect(feed.text).toBe("Let me look.Found it.");
      expect(feed.of("retry")).toEqual([{ type: "retry" }]);
    }
    const hidden = /secret|compatible|crm|run_id|usage|actor|owner|call_id|model_auth|image/;
    for (const planted of [
      "secret thought",
      "secret input",
      "secret result",
      "model_auth",
      "image/png",
    ])
      expect(JSON.stringify(teams.events)).toContain(planted);
    expect(JSON.stringify([seen, live.map(({ events }) => events)])).not.toMatch(hidden);
    expect(await ann.lines(id)).toEqual([
      "user: Where is my order?",
      "assistant: Let me look.",
      "assistant: Found it.",
      "user: Thanks",
    ]);

    const file = (await backEnd.messages(id))
      .flatMap(({ parts }) => parts)
      .find(({ type }) => type === "file");
    expect(await backEnd.get(`${base}/files/${file.id}`)).toContain("PNG");
    expect(await outcome(ann, "GET", `${base}/files/${file.id}`)).toBe(
      "404 There is no such file.",
    );
  });
});

test("a visitor gets an assistant's output wherever they get its text, and never its schema", async () => {
  const output_schema = { type: "object", required: ["answer"], description: "secret schema" };
  const ann = await (await openShop(world.admin, { output_schema })).visitor();
  const [output, good, bad] = [{ answer: 1 }, { text: '{"answer":1}' }, { text: "{}" }];
  world.model.next(good, bad, good, bad, bad, bad);
  const chat = await ann.chat("One");
  const feed = await ann.follow(chat.id);
  const [second, third] = [await ann.say(chat.id, "Two"), await ann.say(chat.id, "Three")];
  await feed.until("error");
  const messages = await ann.messages(chat.id);

  const holders = [chat, second, messages[1], feed.of("message")[1].message];
  expect(holders.map((each) => each.output)).toEqual(Array(4).fill(output));
  expect([third.error.kind, third.output]).toEqual(["internal", undefined]);
  expect(JSON.stringify([chat, third, messages, feed.events])).not.toMatch(/schema|required/);
});
