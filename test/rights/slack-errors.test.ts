import { expect, test } from "vitest";
import { slackApi } from "../../workers/slack/client.ts";
import { asDelivery } from "../../workers/slack/failures.ts";
import { serveForTest } from "../support/site.ts";

/** What becomes of a reply at its first attempt, and after half an hour of them. */
async function outcomesWhen(status: number, body: string) {
  const { url } = await serveForTest((_, response) => response.writeHead(status).end(body));
  const api = slackApi({ SLACK_BOT_TOKEN: "xoxb-planted", SLACK_API_URL: url } as any);
  const post = async () => {
    await api.call("chat.postMessage", { channel: "C1", text: "hi" });
  };
  const deliveries = await Promise.all([0, 40].map((failures) => asDelivery({ failures }, post)));
  return deliveries.map(({ outcome }) => outcome);
}

const refusal = (error: string) => JSON.stringify({ ok: false, error });

test.each([
  [200, refusal("is_archived")],
  [200, refusal("account_inactive")],
  [200, refusal("a_code_of_next_year")],
  [400, ""],
  [413, "<html>Too large</html>"],
])("HTTP %s with %j fails a reply at once", async (status, body) => {
  expect(await outcomesWhen(status, body)).toEqual(["failed", "failed"]);
});

test.each([
  [200, refusal("token_revoked")],
  [200, refusal("")],
  [200, '{"ok":false}'],
  [200, "<html>Sign in</html>"],
  [302, ""],
  [403, "Blocked"],
  [404, ""],
])("HTTP %s with %j fails a reply once an admin has had time to mend it", async (status, body) => {
  expect(await outcomesWhen(status, body)).toEqual(["retry", "failed"]);
});

test.each([
  [200, refusal("service_unavailable")],
  [408, ""],
  [429, ""],
  [503, ""],
])("HTTP %s with %j only delays a reply", async (status, body) => {
  expect(await outcomesWhen(status, body)).toEqual(["retry", "retry"]);
});
