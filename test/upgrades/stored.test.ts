import { readdirSync } from "node:fs";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ping } from "../mcp/oauth-client.ts";
import type { Client } from "../support/client.ts";
import { callOf, sent } from "../support/files.ts";
import { nonEmpty } from "../support/lists.ts";
import type { Deployment } from "./deployment.ts";
import { FIXTURES, migrationsOf, readFixture } from "./fixtures.ts";
import type { Outside } from "./outside.ts";
import { upgrade } from "./upgrade.ts";

const reversed = (text: string) => text.split("").reverse().join("");
const CRM_CREDENTIALS = `Results: ${reversed("Bearer crm-key /mcp?tenant=7")}`;

describe.for(nonEmpty(readdirSync(FIXTURES)))("what %s stored", (version) => {
  const { release, answers } = readFixture(version);
  const { chats } = release;

  test.for(["d1", "chat"] as const)("was made by %s migrations that nobody has edited", (name) => {
    const [released, present] = [release.migrations[name], migrationsOf(name)];
    const advice = "Put a change in a new migration, with `npm run migrations`";
    expect(present.slice(0, released.length), advice).toEqual(nonEmpty(released));
    // A chat's object skips a migration that is dated before one that it has had.
    const times = present.map(({ when }) => when);
    expect(times.filter((when, index) => !(when > (times[index - 1] ?? 0)))).toEqual([]);
  });

  describe("after an upgrade", () => {
    let outside: Outside;
    let deployment: Deployment;
    let admin: Client;
    let ada: Client;

    beforeAll(async () => {
      ({ outside, deployment } = await upgrade(version));
      [admin, ada] = [deployment.admin, deployment.as(release.key)];
    });
    afterAll(() => deployment.close());

    const asked = () => outside.model.requests.map(({ lastUser }) => lastUser);

    // These three come first, so that only their stored alarms can have woken the chats.

    test("a running turn goes on, repeats no call, and then its queue runs", async () => {
      await expect.poll(asked).toContain("queued behind it");
      await admin.until(chats.running);
      expect(await admin.lines(chats.running)).toEqual([
        "user: /call crm__launch",
        "call: crm__launch",
        expect.stringMatching(/^tool: .*outcome is unknown/),
        expect.stringMatching(/^assistant: Results/),
        "user: queued behind it",
        "assistant: You said: queued behind it",
      ]);
      expect(outside.mcp.seen("tools/call")).toEqual([]);
    });

    test("a schedule sends its prompt", async () => {
      await expect.poll(asked).toContainEqual(expect.stringMatching(/^tick/));
      const { reply } = await admin.say(chats.scheduled, "/call schedule__list");
      expect(reply).toBe("Results: There are no schedules.");
    });

    test("the outbox delivers a callback, with its old id and signing secret", async () => {
      await expect.poll(() => outside.callbacks).toHaveLength(1);
      const [{ id, headers, body }] = outside.callbacks;
      expect([id, JSON.parse(body).reply]).toEqual([release.callback_id, "You said: call me back"]);
      const sentAt = new Date(Number(headers["webhook-timestamp"]) * 1000);
      const receiver = new Webhook(answers.admin["/api/me"].callback_secret);
      expect(headers["webhook-signature"]).toBe(receiver.sign(id, sentAt, body));
    });

    test("the API says all that it said before", async () => {
      for (const [who, client] of Object.entries({ ada, admin }))
        for (const [path, answer] of nonEmpty(Object.entries<object>(answers[who])))
          expect(await client.get(path), path).toMatchObject(answer);
      expect(await ada.get(`/api/chats/${chats.finished}/files/${release.file}`)).toMatch(
        /^(GIF89)?a picture$/,
      );
      expect((await admin.get("/api/overview?range=24h")).totals.turns).toBeGreaterThanOrEqual(
        release.turns,
      );
    });

    test("its runs explain themselves", async () => {
      const { runs } = await ada.get(`/api/chats/${chats.finished}/runs`);
      expect(runs.at(-1).summary.explanation).toMatch(/^[\d.]+ (ms )?of [\d.]+ m?s [a-z]/);
    });

    test("a finished chat goes on with its history, notes and standing approval", async () => {
      const { reply } = await ada.say(chats.finished, "/call notes__recall");
      expect(reply).toContain("Launch on Friday");
      expect(outside.requestWith("/call notes__recall").text).toMatch(/Be kind\..*Größe 語 😀/);
      expect((await ada.say(chats.finished, "/call guarded__whoami")).reply).toBe(CRM_CREDENTIALS);
    });

    test.for(["crm", "own"])("the server %s gets its sealed header and URL", async (slug) => {
      expect((await ada.say(chats.finished, `/call ${slug}__whoami`)).reply).toBe(CRM_CREDENTIALS);
    });

    test("a connected account's token is refreshed", async () => {
      const reply = async () => (await ada.say(chats.finished, "/call wiki__whoami")).reply;
      expect(await reply()).toBe(`Results: ${reversed("Bearer access-2 /mcp")}`);
    });

    test("a compacted chat goes on from its summary", async () => {
      await ada.say(chats.compacted, "third");
      expect(outside.requestWith("third").text).toContain("The summary so far.");
    });

    test("idempotency keys still hold, also that of a deleted chat", async () => {
      const repeat = (key: string, body: object) =>
        ada.request("POST", "/api/chats?wait=60", body, { "idempotency-key": key });
      expect((await repeat("once", { text: "first" })).body).toMatchObject({
        id: chats.compacted,
        reply: "You said: first",
      });
      expect((await repeat("deleted", {})).status).toBe(410);
    });

    test("a pending approval runs its call", async () => {
      const [{ call_id }] = (await ada.get(`/api/chats/${chats.approval}`)).pending_actions;
      const decision = { call_id, decision: "once" };
      const { reply } = await ada.post(`/api/chats/${chats.approval}/approvals?wait=60`, decision);
      expect(reply).toBe(CRM_CREDENTIALS);
    });

    test("a caller function takes its result, and the queued message runs", async () => {
      const [{ call_id }] = (await ada.get(`/api/chats/${chats.caller}`)).pending_actions;
      const results = [{ call_id, output: "yes" }];
      await ada.post(`/api/chats/${chats.caller}/tool-results`, { results });
      await ada.until(chats.caller);
      expect((await ada.lines(chats.caller)).slice(-3)).toEqual([
        "assistant: Results: yes",
        "user: queued behind it",
        "assistant: You said: queued behind it",
      ]);
    });

    test("a failed turn can be retried, and D1 takes its run and its tokens", async () => {
      const spent = async () => (await ada.get(`/api/chats/${chats.failed}/usage`)).input_tokens;
      const { reply } = await ada.post(`/api/chats/${chats.failed}/retry?wait=60`);
      expect([reply, await spent()]).toEqual(["You said: this fails", 10]);
      const listed = async () => (await ada.get("/api/chats?status=error")).chats;
      await expect.poll(listed).toEqual([]);
      const [before] = answers.ada["/api/usage"].owners;
      const total = async () => (await ada.get("/api/usage")).owners[0].input_tokens;
      await expect.poll(total).toBeGreaterThan(before.input_tokens);
    });

    test("a hook knows its secret, its old event and its chat", async () => {
      await deployment.sendHookEvent("opened");
      expect((await deployment.sendHookEvent("closed")).chat_id).toBe(chats.hook);
      await expect.poll(asked).toContainEqual(expect.stringContaining("closed"));
      const prompts = (await admin.lines(chats.hook)).filter((line) => line.startsWith("user"));
      expect(prompts).toEqual(["opened", "closed"].map((text) => expect.stringContaining(text)));
    });

    test("a Slack thread goes on in its chat, with no new mention", async () => {
      await deployment.sayInSlack("and again", "100.000002");
      await expect.poll(() => JSON.stringify(outside.slackCalls)).toMatch(/You said.*and again/);
      expect((await admin.lines(chats.slack))[2]).toContain("and again");
    });

    test("its servers show the options that came later, and its config applies unchanged", async () => {
      expect(await admin.get("/api/servers/crm")).toMatchObject({ untrusted: false });
      const config = await admin.get("/api/config");
      expect(config.servers).toContainEqual(expect.objectContaining({ untrusted: false }));
      expect(await admin.ok("PUT", "/api/config?prune=true", config)).toEqual({ changes: [] });
    });

    test("its turns can be rated and replayed, and its chats take files", async () => {
      const { runs } = await ada.get(`/api/chats/${chats.finished}/runs`);
      const replay = await ada.post(`/api/runs/${runs.at(-1).id}/replay?wait=60`);
      expect(replay).toMatchObject({ outcome: "completed", differences: [] });
      expect(replay.calls).toMatchObject([{ name: "notes__remember" }]);

      const chat = `/api/chats/${chats.finished}`;
      const reply = (await ada.messages(chats.finished)).find(({ role }) => role === "assistant");
      await ada.ok("PUT", `${chat}/messages/${reply.id}/feedback`, { rating: "up" });
      expect((await ada.get(`${chat}/feedback`)).feedback).toMatchObject([
        { run_id: runs.at(-1).id },
      ]);
      const files = [sent("new.txt", "Fresh words")];
      await ada.say(chats.finished, "Read this", { files });
      expect(
        (await ada.say(chats.finished, callOf("read_file", { name: "new.txt" }))).reply,
      ).toContain("Fresh words");
    });

    test("a browser and an OAuth client are still signed in", async () => {
      const session = await deployment.send("/api/session", {
        headers: { cookie: release.cookie },
      });
      expect(await session.json()).toMatchObject({ owner: "ada", via: "cookie" });

      const { access_token, ...client } = release.oauth;
      const body = new URLSearchParams({ grant_type: "refresh_token", ...client });
      expect((await ping(deployment.as(access_token))).status).toBe(200);
      const fresh: any = await (
        await deployment.send("/oauth/token", { method: "POST", body })
      ).json();
      expect((await ping(deployment.as(fresh.access_token))).status).toBe(200);
    });
  });
});
