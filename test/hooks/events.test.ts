import { describe, expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { addHook, asked, githubExamples, SECRET } from "./support.ts";

const world = useDunlin({ INLINE_MCP_SERVERS: "on" });

const opened = githubExamples("issues").find(({ action }) => action === "opened");
const FORM = { "content-type": "application/x-www-form-urlencoded" };

describe("GitHub's examples", () => {
  test("are filtered, rendered and sent to one chat for each issue", async () => {
    const hook = await addHook(world, {
      when: { "$headers.X-GitHub-Event": "issues", action: ["opened", "reopened"] },
      chat_key: "{{repository.full_name}}#{{issue.number}}",
      title: "#{{issue.number}} {{issue.title}}",
      prompt: "{{$headers.x-github-event}} {{ action }}: {{issue.title}}",
    });
    const payloads = [...new Set(githubExamples("issues").map((each) => JSON.stringify(each)))];
    const chats = new Map<string, string>();
    const expected: string[] = [];
    for (const body of payloads) {
      const { action, repository, issue } = JSON.parse(body);
      const { status, chat_id } = await hook.send(body);
      expect(status).toBe(202);
      const wanted = ["opened", "reopened"].includes(action);
      expected.push(wanted ? "started" : "filtered");
      if (!wanted) continue;
      const key = `${repository.full_name}#${issue.number}`;
      expect(chat_id).toBe(chats.get(key) ?? chat_id);
      chats.set(key, chat_id);
    }
    await hook.until(...expected);
    expect(new Set(chats.values()).size).toBe(chats.size);

    const id = chats.get(`${opened.repository.full_name}#${opened.issue.number}`)!;
    expect((await asked(world, id))[0]).toContain(`issues opened: ${opened.issue.title}`);
    expect(await world.admin.get(`/api/chats/${id}`)).toMatchObject({
      owner: `hook:${hook.created.slug}`,
      title: `#${opened.issue.number} ${opened.issue.title}`,
    });
    expect((await hook.log()).find(({ event }) => event === "issues.edited").detail).toBe(
      'action is "edited", and the hook wants ["opened","reopened"].',
    );
  });

  test("read the same when they are form-encoded", async () => {
    const hook = await addHook(world, { prompt: "{{issue.title}} & {{issue.body}}" });
    const form = new URLSearchParams({ payload: JSON.stringify(opened) });
    const { chat_id } = await hook.send(String(form), FORM);
    expect(await asked(world, chat_id)).toEqual([`${opened.issue.title} & ${opened.issue.body}`]);
  });

  test("a ping is answered and logged, and starts nothing", async () => {
    const hook = await addHook(world, { prompt: "{{zen}}" });
    const answer = await hook.send(githubExamples("ping")[0], { "x-github-event": "ping" });
    expect(answer).toMatchObject({ status: 202, outcome: "ping", chat_id: null });
    await hook.until("ping");
  });
});

describe("a redelivery", () => {
  test("is known by its body under a new id, and by its id", async () => {
    const hook = await addHook(world);
    const { chat_id } = await hook.send({ text: "once" }, { "x-github-delivery": "one" });
    const again = { outcome: "duplicate", chat_id };
    expect(await hook.send({ text: "once" })).toMatchObject(again);
    expect(await hook.send({ text: "once", n: 2 }, { "x-github-delivery": "one" })).toMatchObject(
      again,
    );
    await hook.until("started", "duplicate", "duplicate");
    expect((await hook.log())[0]).toMatchObject({ sender_id: "one", event: "issues", chat_id });
  });

  test("starts one turn when twenty arrive at once", async () => {
    const hook = await addHook(world);
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => hook.send({ text: "race" })),
    );
    expect(answers.filter(({ outcome }) => outcome === "accepted")).toHaveLength(1);
    expect(await asked(world, answers[0].chat_id)).toEqual(["race"]);
    await expect.poll(async () => (await hook.get()).backlog).toBe(0);
  });

  test("is known after a restart, when the log has forgotten it", async () => {
    const hook = await addHook(world);
    const { chat_id } = await hook.send({ text: "old" });
    await hook.until("started");
    await world.sql("delete from hook_deliveries where chat_id = ?", chat_id);
    await world.restart();
    expect(await hook.send({ text: "old" })).toMatchObject({ outcome: "duplicate", chat_id });
  });

  test("cannot reach a second chat through an unsigned header", async () => {
    const hook = await addHook(world, { chat_key: "{{$headers.x-github-delivery}}" });
    await hook.send({ text: "replayed" });
    expect((await hook.send({ text: "replayed" })).outcome).toBe("duplicate");
  });
});

describe("chat_key", () => {
  test("gives events that lack it a chat each", async () => {
    const hook = await addHook(world, { chat_key: "issue-{{id}}" });
    const [a, b] = [await hook.send({ text: "a" }), await hook.send({ text: "b" })];
    expect(a.chat_id).not.toBe(b.chat_id);
  });

  test("tells apart ids that are too long for a number", async () => {
    const hook = await addHook(world, { chat_key: "{{id}}", prompt: "{{id}}" });
    for (const id of ["9007199254740992", "9007199254740993"])
      expect(await asked(world, (await hook.send(`{"id":${id}}`)).chat_id)).toEqual([id]);
  });

  test("leads to a new chat once its chat is deleted", async () => {
    const hook = await addHook(world, { chat_key: "all" });
    const first = await hook.send({ text: "before" });
    await hook.until("started");
    await world.admin.ok("DELETE", `/api/chats/${first.chat_id}`);
    expect((await hook.send({ text: "before" })).outcome).toBe("duplicate");
    const next = await hook.send({ text: "after" });
    expect(next.chat_id).not.toBe(first.chat_id);
    expect(await asked(world, next.chat_id)).toEqual(["after"]);
    expect((await hook.send({ text: "later" })).chat_id).toBe(next.chat_id);
  });
});

describe("a payload", () => {
  test.each([
    ["a plain form", "text=a+b%26c", FORM, "a b&c"],
    ["JSON that curl calls a form", '{"text":"50% + more"}', FORM, "50% + more"],
    ["text with braces", '{"text":"{{other}} $& $1","other":"no"}', {}, "{{other}} $& $1"],
    ["text that repeats the secret", `{"text":"is ${SECRET}"}`, {}, "is [redacted]"],
  ])("may be %s", async (_name, body, headers, text) => {
    const hook = await addHook(world);
    expect(await asked(world, (await hook.send(body, headers)).chat_id)).toEqual([text]);
  });

  test("that cannot be used is refused, and the log says why", async () => {
    const hook = await addHook(world);
    for (const body of ['{"text":', `${"[".repeat(70)}${"]".repeat(70)}`, '{"other":1}'])
      expect((await hook.send(body)).status).toBe(400);
    await hook.until("invalid", "invalid", "invalid");
    expect(await hook.details()).toEqual([
      expect.stringContaining("not valid JSON"),
      expect.stringContaining("limit of 64"),
      "The prompt is blank: the event has no text.",
    ]);
  });

  test("that is huge loses the end of its longest value, and nothing else", async () => {
    const hook = await addHook(world, { prompt: "Read {{text}} from {{name}} and be brief." });
    const { chat_id } = await hook.send({ text: "é".repeat(900_000), name: "Ada" });
    const [prompt] = await asked(world, chat_id);
    expect(prompt).toMatch(/^Read é+… \[cut\] from Ada and be brief\.$/);
    expect(Buffer.byteLength(prompt)).toBeLessThanOrEqual(256 * 1024);
  });
});
