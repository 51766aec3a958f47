import { expect, test } from "vitest";
import { useDunlin } from "../support/dunlin.ts";
import { PIXEL } from "../support/files.ts";
import { startMcp } from "../support/mcp.ts";

const world = useDunlin();

const SOUND = Buffer.from("RIFF and then some samples").toString("base64");
const MEDIA = {
  content: [
    { type: "image", data: PIXEL, mimeType: "image/png" },
    { type: "audio", data: SOUND, mimeType: "audio/wav" },
  ],
};

async function serverAnswering(result: unknown) {
  await world.admin.addServer("source", (await startMcp({ onCall: () => result })).url);
}

async function largestRow(id: string) {
  const sizes = [
    "select text as value from documents",
    "select body from messages",
    "select body from outbox",
  ].join(" union all ");
  return (
    await world.chatSql(id, `select max(length(cast(value as blob))) as size from (${sizes})`)
  )[0].size;
}

test.each(["application/json", "text/event-stream"])(
  "20 MB of text as %s is capped while reading, and the chat goes on",
  async (type) => {
    const mcp = await startMcp({
      intercept({ method }, response) {
        if (method !== "tools/call") return false;
        // The body never ends, so only a reader that stops by itself gets any further.
        response
          .writeHead(200, { "content-type": type })
          .write(`data: {"result":"${"x".repeat(20_000_000)}`);
        return true;
      },
    });
    await world.admin.addServer("flood", mcp.url);
    expect((await world.admin.chat("/call flood__echo")).reply).toContain(
      "larger than the limit of 4 MiB",
    );
    await expect.poll(() => mcp.seen("tools/call")[0].aborted).toBe(true);
  },
);

const LOOSE = {
  content: [{ type: "text", text: "1 row", annotations: null }],
  structuredContent: [{ id: 7 }],
  _meta: null,
};

test.each([
  ["application/json", "", ""],
  ["text/plain", "", ""],
  ["text/event-stream", "id: 1\ndata: \n\n: waiting\n\nevent: message\ndata: ", "\n\n"],
  ["text/event-stream", "data: ", ""],
])("a result that breaks the protocol reaches the model as %s (%j)", async (type, head, tail) => {
  const mcp = await startMcp({
    intercept: ({ method, id }, response) =>
      method === "tools/call" &&
      response
        .writeHead(200, { "content-type": type })
        .end(head + JSON.stringify({ id: String(id), result: LOOSE, error: null }) + tail),
  });
  await world.admin.addServer("loose", mcp.url);
  expect((await world.admin.chat("/call loose__echo")).reply).toBe('Results: 1 row\n[{"id":7}]');
});

test("a 3 MB result is kept whole in rows that fit, and read_result reaches its end", async () => {
  const text = `${"😀é".repeat(500_000)}THE END`;
  await serverAnswering(text);
  const { id } = await world.admin.chat("/call source__echo");
  expect(await largestRow(id)).toBeLessThan(2_000_000);

  const [{ call_id }] = await world.admin.results(id);
  await world.evict(id);
  expect(
    (
      await world.admin.say(
        id,
        `/call read_result ${JSON.stringify({ call_id, offset: text.length - 10 })}`,
      )
    ).reply,
  ).toBe("Results: 😀éTHE END");
});

test("a long result is cut between characters, and its notes lead through all of it", async () => {
  const text = Array.from({ length: 20_000 }, (_, n) => `${n}😀`).join("");
  await serverAnswering(text);
  const pages: string[] = [];
  world.model.rule = ({ lastResults: [result] }) => {
    if (result === undefined) return undefined;
    expect(Buffer.byteLength(result)).toBeLessThanOrEqual(64 * 1024);
    const [, page = result, input] =
      /^(.*)\n\[Cut here. For more, call read_result with (.*)\]$/s.exec(result) ?? [];
    pages.push(page);
    return input ? { calls: [{ name: "read_result", input }] } : { text: "done" };
  };
  expect((await world.admin.chat("/call source__echo")).reply).toBe("done");
  expect(pages).toHaveLength(3);
  expect(pages.join("")).toBe(text);
});

test("read_result says so when it has no such result", async () => {
  const { reply } = await world.admin.chat(
    '/call read_result {"call_id":"nope"}\n/call read_result {"offset":-1}',
  );
  expect(reply).toMatch(/No result has that call_id.* \| The call was not run/s);
});

test("2 MB of arguments, or a message that swells as JSON, passes no row's limit", async () => {
  await serverAnswering("taken");
  world.model.next({ calls: [{ name: "source__echo", input: { data: "y".repeat(2_050_000) } }] });
  const swelling = `a${"\u0001".repeat(500_000)}`;
  const { id, reply } = await world.admin.chat(swelling, { system_prompt: "Be brief." });
  expect(reply).toBe("Results: taken");
  expect(await largestRow(id)).toBeLessThan(2_000_000);
  await world.evict(id);
  const [sent, called] = await world.admin.messages(id);
  expect(sent.parts[0].text === swelling).toBe(true);
  expect(called.parts[0].input.data).toHaveLength(2_050_000);
});

test.each([
  [
    "anthropic/m",
    `{"type":"image","source":{"type":"base64","media_type":"image/png","data":"${PIXEL}"}}`,
  ],
  [
    "openai/m",
    `{"type":"input_image","detail":"auto","image_url":"data:image/png;base64,${PIXEL}"}`,
  ],
  ["compatible/m", `{"type":"image_url","image_url":{"url":"data:image/png;base64,${PIXEL}"}}`],
])("%s gets an image as a native part, and audio as a placeholder", async (model, part) => {
  await serverAnswering(MEDIA);
  const { reply } = await world.admin.chat("/call source__echo", { model });
  expect(reply).toBe("Results: [A file that is not shown here: audio/wav, 26 bytes]");
  const body = JSON.stringify(world.model.last().body);
  expect(body.replace(part, "PART")).not.toMatch(/iVBOR|UklGR/);
  expect(body).toContain(part);
});

test("Gemini gets audio as a native part", async () => {
  await serverAnswering(MEDIA);
  await world.admin.chat("/call source__echo", { model: "google/m" });
  expect(world.model.last().body.messages.at(-1).content.at(-1)).toEqual({
    type: "input_audio",
    input_audio: { data: SOUND, format: "wav" },
  });
});

test("an image that the model refuses becomes a placeholder, and the chat is not broken for good", async () => {
  await serverAnswering(MEDIA);
  world.model.rule = ({ body }) =>
    JSON.stringify(body).includes(PIXEL)
      ? { status: 400, error: "Could not process image" }
      : undefined;
  const { id, reply } = await world.admin.chat("/call source__echo");
  expect(reply).toContain("not shown here: image/png, 70 bytes");
  await world.admin.say(id, "and then");
  expect(world.model.requests).toHaveLength(4);
});

test("a result's file can be downloaded, and only as a download", async () => {
  await serverAnswering(MEDIA);
  const { id } = await world.admin.chat("/call source__echo");
  const audio = (await world.admin.messages(id))[2].parts[2];
  const { body, headers } = await world.admin.request("GET", `/api/chats/${id}/files/${audio.id}`);
  expect(body).toBe("RIFF and then some samples");
  expect(headers.get("content-disposition")).toBe("attachment");
});

test("an endpoint's limit on bytes costs the image, and not the chat's window", async () => {
  await serverAnswering({
    content: [{ type: "image", data: "AAAA".repeat(400_000), mimeType: "image/png" }],
  });
  world.model.rule = ({ body }) =>
    JSON.stringify(body).length > 1_000_000 ? { status: 413 } : undefined;
  const { id } = await world.admin.chat("/call source__echo");
  await world.admin.say(id, "x".repeat(20_000));
  expect(world.model.last().lastUser).toHaveLength(20_000);
});

test("ordinary words in a server's headers and query are left alone in its names and results", async () => {
  const mcp = await startMcp({
    tools: ["list_secret_protection"],
    onCall: (name) => `${name}: the database is in production`,
  });
  await world.admin.addServer("gh", `${mcp.url}?features=database`, {
    headers: { "x-env": "production", "x-toolsets": "secret_protection" },
  });
  expect((await world.admin.chat("/call gh__list_secret_protection")).reply).toContain(
    "the database is in production",
  );
  expect(mcp.seen("tools/call")[0].params.name).toBe("list_secret_protection");
});
