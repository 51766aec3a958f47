// The world around Dunlin: the tests' mocks, which here suffer the armed faults and keep records.

import { serve } from "../support/http.ts";
import { startSlack } from "../support/slack.ts";
import { startD1Gate } from "./d1.ts";
import { startFaultyModel } from "./model.ts";
import type { Operator } from "./operator.ts";
import { startServers } from "./servers.ts";
import type { Stage } from "./stage.ts";

/** Slack's limits hold for this long, not a minute, or they alone would set the run's length. */
const SLACK_MINUTE_MS = 5000;
const SLACK_REWRITES = /^chat\.(update|(start|append|stop)Stream)$/;

async function startFaultySlack({ faults, killer }: Stage) {
  const slack = await startSlack();
  const isDown = faults.outages("Slack down");
  slack.minuteMs = SLACK_MINUTE_MS;
  slack.rule = ({ method }, response) => {
    if (isDown()) return { status: 503 };
    if (!method.startsWith("chat.")) return undefined;
    if (killer.strikes("kill -9 mid-post to Slack", response)) return { after: true };
    if (faults.strikes("Slack 429")) return { status: 429 };
    const lost = SLACK_REWRITES.test(method)
      ? faults.strikes("Slack stream or edit made, answer lost")
      : faults.strikes("Slack post made, answer lost");
    return lost ? { status: 502, after: true } : undefined;
  };
  return slack;
}

/** It shows the operator what waits for a person, as often as it is told. */
function startReceiver({ faults, killer, records }: Stage, operator: Operator) {
  const isDown = faults.outages("callback receiver down");
  return serve(({ headers }, response, { chat_id, run_id, reply, pending_actions }) => {
    const webhook_id = String(headers["webhook-id"]);
    const callback = { webhook_id, chat_id, run_id, reply, acknowledged: false };
    records.callbacks.push(callback);
    if (isDown()) return response.writeHead(503).end();
    operator.attend(chat_id, pending_actions);
    if (killer.strikes("kill -9 mid-callback", response)) return undefined;
    if (faults.strikes("callback taken, answer lost")) return response.destroy();
    callback.acknowledged = true;
    return response.end();
  });
}

export async function startStandIns(stage: Stage, operator: Operator) {
  const model = await startFaultyModel(stage, operator);
  const slack = await startFaultySlack(stage);
  const receiver = await startReceiver(stage, operator);
  const servers = await startServers(stage);
  const gate = await startD1Gate(stage);
  const all = [model, slack, receiver, gate, ...servers];
  const close = () => Promise.all(all.map((one) => one.close()));
  return { model, slack, receiver, servers, gate, close };
}

export type StandIns = Awaited<ReturnType<typeof startStandIns>>;
