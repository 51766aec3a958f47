import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/http.ts";
import { READ_ONLY, serveMcp, tool } from "../support/mcp.ts";
import { never, type Script, startModel } from "../support/model.ts";
import { startSlack } from "../support/slack.ts";
import type { Faults } from "./faults.ts";
import type { Killer } from "./killer.ts";
import { type Message, roll, SERVERS } from "./plan.ts";
import { answer, idsIn } from "./words.ts";

// The world around Dunlin: the tests' mocks, which here suffer the armed faults and keep records.

export interface Stage {
  seed: number;
  faults: Faults;
  killer: Killer;
  /** The messages that have been sent, by id. */
  messages: Map<number, Message>;
  /** The ids of those that the model has written a whole answer to. */
  answered: Set<number>;
}

/** Well short of the eight retries after which a turn rightly fails. */
const MAX_MODEL_FAULTS_PER_TURN = 3;
/** Slack's limits hold for this long, not a minute, or they alone would set the run's length. */
const SLACK_MINUTE_MS = 5000;
const SLACK_REWRITES = /^chat\.(update|(start|append|stop)Stream)$/;

/** Asks for each of a message's calls until it has a result, and never after, whatever that says. */
async function startFaultyModel({ seed, faults, killer, messages, answered }: Stage) {
  const model = await startModel();
  const suffered = new Map<number, number>();

  model.rule = ({ lastUser, lastResults, tools }, response): Script => {
    const ids = idsIn(lastUser, "ask");
    const pieces = ids.flatMap(answer);
    const calls = ids
      .flatMap((id) => messages.get(id)!.calls.map((call) => ({ ...call, id })))
      .map(({ server, tool: name, id }) => ({ name: `${server}__${name}`, input: { id } }))
      .filter(({ name }) => lastResults.length === 0 && tools.includes(name));

    if (killer.strikes("kill -9 mid-reply", response)) return { text: [pieces[0], never] };
    const count = suffered.get(ids[0]) ?? 0;
    if (count < MAX_MODEL_FAULTS_PER_TURN) {
      suffered.set(ids[0], count + 1);
      if (faults.strikes("model 429"))
        return { status: 429, error: "Slow down", headers: { "retry-after": "1" } };
      if (faults.strikes("model stream ended early")) return { text: pieces[0], cut: true };
      if (faults.strikes("model connection reset"))
        return { text: [pieces[0], sleep(100).then(() => response.destroy()), never] };
      suffered.set(ids[0], count);
    }
    if (calls.length > 0) return { calls };

    response.on("finish", () => {
      for (const id of ids) answered.add(id);
      killer.noteReply();
    });
    // Some replies last long enough for Slack to show them as they are written.
    const pause = [0, 50, 300, 1200][roll(seed, `pace of ${ids[0]}`, 4)];
    return { text: [pieces[0], sleep(pause), ...pieces.slice(1)] };
  };
  return model;
}

/** `write` is marked neither read-only nor idempotent, and takes effect as its request is read. */
async function startFlappingServer({ faults, killer }: Stage, writes: number[]) {
  const outages = faults.outages("MCP server down", "MCP server silent");
  const mcp = await serveMcp({
    tools: [tool("read", READ_ONLY), tool("write")],
    intercept({ method, params, headers }, response) {
      const outage = outages({ work: method === "tools/call" });
      if (outage === "MCP server down") return response.writeHead(503).end("Down");
      if (outage === "MCP server silent") return true;
      if (method !== "tools/call") return false;
      if (faults.strikes("MCP sessions forgotten")) mcp.sessions.clear();
      if (params.name !== "write" || !mcp.sessions.has(String(headers["mcp-session-id"])))
        return false;

      writes.push(params.arguments.id);
      if (killer.strikes("kill -9 mid-call", response)) return true;
      return faults.strikes("MCP call made, answer lost") && response.destroy();
    },
    onCall: () => sleep(50, "Done"),
  });
  return mcp;
}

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

export interface Callback {
  webhook_id: string;
  chat_id: string;
  reply: string | null;
  /** Whether the receiver answered 200. Until then Dunlin must keep trying. */
  acknowledged: boolean;
}

function startReceiver({ faults, killer }: Stage, callbacks: Callback[]) {
  const isDown = faults.outages("callback receiver down");
  return serve(({ headers }, response, { chat_id, reply }) => {
    const webhook_id = String(headers["webhook-id"]);
    const callback = { webhook_id, chat_id, reply, acknowledged: false };
    callbacks.push(callback);
    if (isDown()) return response.writeHead(503).end();
    if (killer.strikes("kill -9 mid-callback", response)) return undefined;
    if (faults.strikes("callback taken, answer lost")) return response.destroy();
    callback.acknowledged = true;
    return response.end();
  });
}

export async function startStandIns(stage: Stage) {
  /** The message id of each `write` that took effect. */
  const writes: number[] = [];
  const callbacks: Callback[] = [];
  const model = await startFaultyModel(stage);
  const slack = await startFaultySlack(stage);
  const receiver = await startReceiver(stage, callbacks);
  const servers = await Promise.all(SERVERS.map(() => startFlappingServer(stage, writes)));
  const close = () => Promise.all([model, slack, receiver, ...servers].map((one) => one.close()));
  return { model, slack, receiver, servers, writes, callbacks, close };
}

export type StandIns = Awaited<ReturnType<typeof startStandIns>>;
