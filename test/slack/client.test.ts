import { WebClient } from "@slack/web-api";
import { expect, test } from "vitest";
import { slackApi } from "../../workers/slack/client.ts";
import { asDelivery } from "../../workers/slack/failures.ts";
import { sendJson } from "../support/http.ts";
import { serveForTest } from "../support/site.ts";

const TOKEN = "xoxb-planted";
const apiAt = ({ url }) => slackApi({ SLACK_BOT_TOKEN: TOKEN, SLACK_API_URL: `${url}/api` } as any);

async function deliveryWhen(answer: Parameters<typeof serveForTest>[0]) {
  const api = apiAt(await serveForTest(answer));
  return asDelivery({ failures: 0 }, async () => {
    await api.call("chat.postMessage", { channel: "C1", text: "hello" });
  });
}

test("a call is sent and read as Slack's own SDK does it", async () => {
  const sent: unknown[] = [];
  const site = await serveForTest(({ method, url, headers }, response, body) => {
    const type = headers["content-type"]!.split(";")[0];
    sent.push([method, url, headers.authorization, type, [...new URLSearchParams(body)]]);
    const answer = { ok: true, ts: "2.0", response_metadata: { next_cursor: "next" } };
    sendJson(response, 200, answer, { "x-oauth-scopes": "chat:write, users:read" });
  });
  const args = {
    channel: "C1",
    text: "a&b=c + 100% \n 聊天 🙂",
    thread_ts: undefined,
    unfurl_links: false,
    limit: 200,
    blocks: [{ type: "markdown", text: '"quoted"' }],
  };
  const theirs = new WebClient(TOKEN, { slackApiUrl: `${site.url}/api` });
  expect(await apiAt(site).call("chat.postMessage", args)).toEqual(
    await theirs.chat.postMessage(args),
  );
  expect(sent).toEqual([sent[1], expect.anything()]);
});

test.each([
  ["a proxy's page", 200, "<html>Back soon</html>"],
  ["JSON that is not Slack's", 200, "{}"],
  ["a gateway's error", 502, '{"ok":false,"error":"bad_gateway"}'],
  ["a redirect", 307, ""],
])("%s is an outage, and no refusal", async (_name, status, body) => {
  const paths: unknown[] = [];
  const delivery = await deliveryWhen(({ url }, response) => {
    paths.push(url);
    response.writeHead(status, { location: "/elsewhere" }).end(body);
  });
  expect(delivery).toMatchObject({ outcome: "retry" });
  expect(paths).toEqual(["/api/chat.postMessage"]);
});

test.each([
  [{ "retry-after": "30" }, 30_000],
  [{ "retry-after": "0" }, 1000],
  // The outbox then backs off by itself.
  [{}, undefined],
])("a 429 with %j asks for a pause of %s ms", async (headers, after_ms) => {
  const delivery = await deliveryWhen((_, response) => sendJson(response, 429, {}, headers));
  expect(delivery).toMatchObject({ outcome: "retry", after_ms });
});

test("a refusal is final, and carries Slack's details", async () => {
  const response_metadata = { messages: ["[ERROR] too long [json-pointer:/blocks/0]"] };
  const answer = { ok: false, error: "invalid_blocks", response_metadata };
  expect(await deliveryWhen((_, response) => sendJson(response, 200, answer))).toEqual({
    outcome: "failed",
    error: "Slack answered invalid_blocks. [ERROR] too long [json-pointer:/blocks/0]",
  });
});
