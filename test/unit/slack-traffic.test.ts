import { expect, test } from "vitest";
import { DAY_MS } from "../../schema/time.ts";
import { judgeTraffic } from "../../workers/slack/admin/traffic.ts";

const NOW = 10 * DAY_MS;

function judge(...rows: { subject: string; at: number; problem?: string; sender?: string }[]) {
  const activity = rows.map((row) => ({ problem: null, sender: null, secret: "", ...row }));
  return judgeTraffic(
    activity.toSorted((a, b) => b.at - a.at),
    NOW,
  );
}

const event = { subject: "event", at: 2, sender: "slack" };
const refused = { subject: "refused", at: 3, problem: "bad_signature" };

test.for([
  ["nothing has come", [], "none"],
  ["only a refusal has come", [refused], "refused"],
  [
    "a stranger is refused after a good event",
    [event, { ...refused, sender: "other" }],
    "accepted",
  ],
  ["neither request has a token", [{ subject: "event", at: 2 }, refused], "accepted"],
  ["Slack is refused after a good event", [event, { ...refused, sender: "slack" }], "refused"],
  [
    "a good event follows Slack's refusal",
    [event, { ...refused, at: 1, sender: "slack" }],
    "accepted",
  ],
] as const)("when %s, events are judged so", ([, rows, events]) => {
  expect(judge(...rows).events).toBe(events);
});

test("a failed reply counts for a day, and for longer if no reply has worked since", () => {
  const failed = (daysAgo: number) => ({
    subject: "reply/C1",
    at: NOW - daysAgo * DAY_MS,
    problem: "no",
  });
  const worked = { subject: "reply/C2", at: NOW - 1 };
  expect(judge(failed(0.5), worked).failed_replies).toMatchObject([{ channel: "C1" }]);
  expect(judge(failed(3), worked).failed_replies).toEqual([]);
  expect(judge(failed(3)).failed_replies).toHaveLength(1);
});
