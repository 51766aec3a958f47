import { resolve } from "node:path";
import { expect, test } from "vitest";
import { PIXEL } from "../support/files.ts";
import { startEverything } from "../support/real-servers.ts";
import { startHost } from "./host.ts";
import { scratchWorkspace } from "./support.ts";

test("the filesystem server's results are said once, and its files get their true type", async () => {
  const folder = scratchWorkspace();
  const entry = resolve("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
  folder.config({ files: { command: "node", args: [entry, folder.dir] } });
  folder.write("note.txt", "Hello");
  folder.write("photo.jpg", Buffer.from(PIXEL, "base64"));
  const agent = await startHost(folder);
  await agent.runs("files");
  const read = async (tool: string, file: string) =>
    (await agent.call("files", tool, { path: folder.path(file) })).result;

  expect((await read("read_text_file", "note.txt")).text).toBe("Hello");
  expect((await read("read_media_file", "note.txt")).text).toMatch(/^\S*note.txt:\nHello$/);
  expect(await read("read_media_file", "photo.jpg")).toMatchObject({
    text: "",
    attachments: [{ media_type: "image/png", data: PIXEL }],
  });
  expect(await read("read_text_file", "none.txt")).toMatchObject({ is_error: true });
});

test.each(["streamableHttp", "sse"] as const)(
  "the everything server's results are read over %s",
  async (transport) => {
    const folder = scratchWorkspace();
    folder.config({ all: { url: (await startEverything(transport)).url } });
    const agent = await startHost(folder);
    await agent.runs("all");
    const call = async (tool: string, input = {}) => (await agent.call("all", tool, input)).result;

    const weather = await call("get-structured-content", { location: "Chicago" });
    expect(JSON.parse(weather.text)).toHaveProperty("temperature");
    expect(await call("get-resource-reference", { resourceType: "Blob" })).toMatchObject({
      text: expect.stringContaining("This is a base64 blob"),
      attachments: [],
    });
    expect((await call("get-tiny-image")).attachments).toMatchObject([{ media_type: "image/png" }]);
    expect((await call("get-resource-links", { count: 1 })).text).toMatch(/\[.+\]\(demo:/);
  },
);
