import { describe, expect, onTestFinished, test } from "vitest";
import { USER_AGENT } from "../../lib/runtime/version.ts";
import { logOf, pdfOf } from "../support/files.ts";
import { gate } from "../support/http.ts";
import { startMcp } from "../support/mcp.ts";
import { type InThread, like, useDunlinWithSlack } from "../support/slack.ts";
import { promptFor } from "./support.ts";

const world = useDunlinWithSlack();

describe("files", () => {
  test("reach the model as text, however they were saved, and as images", async () => {
    const { upload } = world.slack;
    const png = Buffer.from("89504e470d0a1a0a", "hex");
    const files = [
      upload("bom.txt", "text/plain", "\ufeffcafé one\r\nline"),
      upload("wide.log", "application/octet-stream", Buffer.from("\ufeffcafé two", "utf16le")),
      upload("sheet.csv", "text/csv", Buffer.from("café three", "latin1")),
      upload("shot.png", "image/png", png),
    ];
    world.slack.fail("download", { status: 503 });
    const prompt = await promptFor(world, "look", { subtype: "file_share", files });
    for (const text of ["]\ncafé one\nline\n", "]\ncafé two\n", "]\ncafé three\n"])
      expect(prompt).toContain(text);
    expect(JSON.stringify(world.model.last().body)).toContain(
      `data:image/png;base64,${png.toString("base64")}`,
    );
  });

  test("of a forwarded message are read, by requests that name Dunlin", async () => {
    const { slack } = world;
    const files = [slack.upload("trace.log", "text/plain", "out of memory")];
    const attachments = [{ is_share: true, author_name: "Cy", text: "it crashed", files }];
    const prompt = await promptFor(world, "why?", { attachments });
    expect(prompt).toContain(
      'why?\n[Forwarded message from Cy]\n> it crashed\n> [File: "trace.log"]',
    );
    expect(prompt).toContain('"trace.log" follows]\nout of memory');
    expect(new Set(slack.calls.map(({ userAgent }) => userAgent))).toEqual(new Set([USER_AGENT]));
  });

  test("with fields that are null do not cost their message", async () => {
    const files = [{ id: "F0", name: null, mimetype: null, size: null }];
    expect(await promptFor(world, "still here", { files, bot_id: null })).toContain("still here");
  });

  test("of earlier messages come with a first mention", async () => {
    const { slack } = world;
    const files = [slack.upload("trace.log", "text/plain", "out of memory")];
    const thread = await slack.say("it crashed", { files });
    expect(await promptFor(world, "why?", { in: thread })).toContain(
      '"trace.log" follows]\nout of memory',
    );
  });

  test("that cannot be read are named with the reason, and the token stays with Slack", async () => {
    const { upload, url } = world.slack;
    const elsewhere = await startMcp();
    const files = [
      { ...upload("linked.txt", "text/plain", "x"), url_private: elsewhere.url },
      { ...upload("locked.txt", "text/plain", "x"), url_private: `${url}/files/none` },
      { ...upload("huge.png", "image/png", new Uint8Array(21_000_000)), size: 1 },
      upload("core", "application/octet-stream", new Uint8Array([0, 1, 2])),
    ];
    const { slack, admin } = world;
    const thread = await slack.mention("look", { files });
    await slack.until(thread, [like("look")]);
    const [prompt] = await admin.lines(await slack.chatId(thread));
    expect(prompt.match(/^\[The file.*/gm)).toEqual([
      like("not stored in Slack"),
      like("files:read"),
      like("limit of 20 MiB"),
      like("it is a binary file"),
    ]);
    expect(elsewhere.requests).toEqual([]);
  });
});

describe("a file from Slack", () => {
  test("may be a PDF, or a log that is read in ranges", async () => {
    const { slack, model } = world;
    const files = [
      slack.upload("memo.pdf", "application/pdf", pdfOf("The code is 4711")),
      slack.upload("app.log", "text/plain", logOf(300_000)),
    ];
    model.next({ calls: [{ name: "read_file", input: { name: "app.log", start_line: 300_000 } }] });
    const thread = await slack.mention("look", { files });
    await slack.until(thread, [like("entry 300000 is fine")]);
    expect(model.last().lastUser).toContain("The code is 4711");
  });

  test("that cannot be read is named to its sender, and the message is answered", async () => {
    const { slack, model } = world;
    const files = [
      slack.upload("cut.pdf", "application/pdf", "%PDF-1.4 and no more"),
      slack.upload("<!here>.pdf", "application/pdf", pdfOf("")),
    ];
    model.next({ status: 400, error: "unsupported content[].type" }, { text: "Sorry." });
    const thread = await slack.mention("look", { files });
    await slack.until(thread, [like('could not read "&lt;!here&gt;.pdf": it has no text')]);
    await expect.poll(() => slack.whispers("ada")).toEqual([like('could not read "cut.pdf"')]);
  });

  test("that keeps restarting the chat is given up, so that its thread goes on", async () => {
    const { slack } = world;
    slack.fail("download", { times: 4 });
    const thread = await slack.mention("look", {
      files: [slack.upload("a.txt", "text/plain", "x")],
    });
    for (let tries = 1; tries <= 4; tries++) {
      await expect.poll(() => slack.seen("download").length).toBe(tries);
      await world.restart();
    }
    await slack.until(thread, [like("kept failing")]);
  });
});

describe("a written file", () => {
  const WRITE = { name: "write_file", input: { name: "größe.csv", content: "é,1" } };
  const COMPLETE = "files.completeUploadExternal";

  async function ask(...steps: object[]) {
    const { admin, slack, model } = world;
    await admin.ok("PUT", "/api/assistants/clerk", {});
    model.next({ calls: [WRITE] }, ...steps, { text: "Here." });
    const deliver = { slack_channel: slack.channels.alerts };
    const { id } = await admin.start("Go", { assistant: "clerk", deliver });
    return { id, thread: await slack.threadOf(id) };
  }

  /** The names of the thread's files, once a later reply shows that the delivery is over. */
  async function uploadsIn({ id, thread }: { id: string; thread: InThread }) {
    const { admin, slack } = world;
    await admin.say(id, "last");
    await expect.poll(() => slack.texts(thread)).toContain("You said: last");
    return (await slack.replies(thread)).flatMap(({ files = [] }) => files.map(({ name }) => name));
  }

  test("is uploaded to the thread, without the token going to the upload's address", async () => {
    expect(await uploadsIn(await ask())).toEqual(["größe.csv"]);
    expect(world.slack.seen("files.getUploadURLExternal")[0].args.length).toBe("4");
    expect(world.slack.seen("upload")).toMatchObject([{ args: { body: "é,1", signedIn: false } }]);
  });

  test.each([
    ["files.getUploadURLExternal", { status: 503 }],
    ["upload", { status: 503 }],
    [COMPLETE, { status: 429 }],
    [COMPLETE, { status: 503 }],
    [COMPLETE, { status: 503, after: true }],
  ])("arrives once after %s fails with %j", async (method, fault) => {
    world.slack.fail(method, fault);
    expect(await uploadsIn(await ask())).toEqual(["größe.csv"]);
  });

  test("arrives once after a crash between Slack taking it and saying so", async () => {
    const { slack } = world;
    const held = gate();
    onTestFinished(held.open);
    slack.fail(COMPLETE, { after: true, until: held.opened });
    const chat = await ask();
    await expect.poll(() => slack.replies(chat.thread)).toHaveLength(2);
    await world.restart();
    expect(await uploadsIn(chat)).toEqual(["größe.csv"]);
    expect(slack.seen("upload")).toHaveLength(1);
  });

  test("arrives once from a turn that pauses and goes on", async () => {
    const { admin } = world;
    await admin.addServer("crm", (await startMcp()).url, { approval: "always" });
    const chat = await ask({ calls: [{ name: "crm__echo" }] });
    const { pending_actions } = await admin.until(chat.id, "requires_action");
    await admin.post(`/api/chats/${chat.id}/approvals?wait=60`, {
      call_id: pending_actions[0].call_id,
      decision: "deny",
    });
    expect(await uploadsIn(chat)).toEqual(["größe.csv"]);
  });

  test("that the app has no scope for is explained, with a link, and the manifest has the scope", async () => {
    const { admin, slack } = world;
    slack.fail("files.getUploadURLExternal", { error: "missing_scope" });
    const { id, thread } = await ask();
    await slack.until(thread, ["Here.", expect.stringMatching(`größe.csv.*files:write.*${id}`)]);
    expect((await admin.get("/api/slack/manifest")).oauth_config.scopes.bot).toContain(
      "files:write",
    );
  });
});
