import { expect, onTestFinished, test } from "vitest";
import { resultOf } from "../bench/servers.ts";
import { useDunlin } from "../support/dunlin.ts";
import { sendJson, serve } from "../support/http.ts";

const world = useDunlin();

/** About 3 MB, in which no piece could change places unnoticed. */
const TEXT = Array.from({ length: 300_000 }, (_, index) => `語${index}`).join(" ");

test("large results arrive whole while others hang in mid-answer, in a stream that stays open too", async () => {
  let hanging = 0;
  const server = await serve((_request, response, { id, method, params }) => {
    if (id === undefined) return response.writeHead(202).end();
    if (method !== "tools/call") {
      const result = resultOf("big", method);
      const error = result ? undefined : { code: -32601, message: "Method not found" };
      return sendJson(response, 200, { jsonrpc: "2.0", id, result, error });
    }
    const answer = { jsonrpc: "2.0", id, result: { content: [{ type: "text", text: TEXT }] } };
    const { query } = params.arguments;
    if (query === "json") return sendJson(response, 200, answer);
    response.writeHead(200, { "content-type": "text/event-stream" });
    const event = `data: ${JSON.stringify(answer)}\r\n\r\n`;
    if (query === "hang") response.write(event.slice(0, -10), () => hanging++);
    else response.write(event);
  });
  onTestFinished(() => server.close());
  const { admin } = world;
  await admin.post("/api/servers", { slug: "big", url: server.url });
  const call = (query: string) => `/call big__op_0 {"query":"${query}"}\n`;
  const stuck = await admin.start(call("hang").repeat(4));
  await expect.poll(() => hanging).toBe(4);

  const { id } = await admin.chat(call("json") + call("events"));
  const parts = await world.chatSql(
    id,
    "select text from documents where name like '%/full' order by name, part",
  );
  const isWhole = parts.map(({ text }) => text).join("") === JSON.stringify(TEXT).repeat(2);
  expect(isWhole).toBe(true);
  expect((await admin.get(`/api/chats/${stuck.id}`)).status).toBe("running");
  expect((await admin.post(`/api/chats/${stuck.id}/interrupt`)).status).toBe("waiting");
});
