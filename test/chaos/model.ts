// The model. It makes each of an errand's calls until it has a result, and never after, whatever that says.

import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type ModelRequest, never, type Script, startModel } from "../support/model.ts";
import type { Operator } from "./operator.ts";
import { OFFSPRING, pick, roll } from "./plan.ts";
import type { Reply, Sent } from "./records.ts";
import { FLAPPING } from "./servers.ts";
import type { Stage } from "./stage.ts";
import { answer, fileFor, idsIn, question } from "./words.ts";

/** Well short of the eight retries after which a turn rightly fails. */
const MAX_FAULTS_PER_TURN = 3;
/** The same as in Dunlin's estimates, so that those can be held against a request's size. */
const BYTES_PER_TOKEN = 3.5;

type Call = [name: string, input?: object];

/** The calls of each step of a message's errand. */
function stepsOf({ seed }: Stage, { id, errand }: Sent, offered: string[]): Call[][] {
  const isUp = (slug: string) => offered.includes(`${slug}__write`);
  const wanted = pick(seed, `server of ${id}`, FLAPPING);
  const server = isUp(wanted) ? wanted : FLAPPING.find(isUp);
  const [read, write]: Call[] = [[`${server}__read`], [`${server}__write`]];
  const next = question(id + OFFSPRING);
  const delegate: Call[][] = [[["spawn_agent", { task: next }]], [["wait_agent"]]];
  const steps: Record<Sent["errand"], Call[][]> = {
    nothing: [],
    read: [[read]],
    write: [[write]],
    "write and read": [[write, read]],
    approval: [[["vault__write"]]],
    question: [[["shop__buy"]]],
    task: [[["shop__ship"]]],
    "sub-agent": delegate,
    "sub-agent's approval": delegate,
    schedule: [[["schedule__set", { prompt: next, in_minutes: 0.03 }]]],
    "written file": [[["write_file", fileFor(id)]]],
  };
  return steps[errand];
}

/** A sub-agent's task or a schedule's prompt is owed an answer once Dunlin has confirmed it, or sent it. */
function expectOffspring(stage: Stage, { id, errand, places }: Sent) {
  if (errand === "schedule")
    return stage.expect({ id: id + OFFSPRING, entry: "schedule", errand: "write", places });
  return stage.expect({
    id: id + OFFSPRING,
    entry: "sub-agent",
    errand: errand === "sub-agent" ? "write" : "approval",
    places: ["transcript", "parent"],
  });
}

/** The messages that a request is about. A hook's turn may have several. */
function messagesIn(stage: Stage, { lastUser, lastResults }: ModelRequest) {
  const messages = idsIn(lastUser, "ask").map(
    (id) => stage.messages.get(id) ?? expectOffspring(stage, stage.messages.get(id - OFFSPRING)!),
  );
  const isConfirmed = lastResults.some((text) => /^(Started the sub-agent|Schedule \d)/.test(text));
  const parent = messages.findLast(({ errand }) => /^(sub-agent|schedule)/.test(errand));
  if (isConfirmed && parent) expectOffspring(stage, parent);
  return messages;
}

function noteAnswered(stage: Stage, { id, entry, hasFile }: Sent, { lastResults }: ModelRequest) {
  const { faults, answered } = stage;
  if (answered.has(id)) return;
  answered.add(id);
  if (hasFile) faults.count("file read by the model");
  if (entry === "schedule")
    faults.count(id < OFFSPRING ? "assistant's schedule fired" : "chat's schedule fired");
  const results = lastResults.join("\n");
  if (idsIn(results, "end").includes(id + OFFSPRING)) faults.count("sub-agent answered");
  if (idsIn(results, "parcel").includes(id)) faults.count("task finished");
  if (results.includes(fileFor(id).name)) faults.count("file written by the model");
  if (results.includes("A person denied this call")) faults.count("call denied");
  if (results === "Done" && stage.messages.get(id)!.errand === "approval")
    faults.count("approved call made");
}

/** Each reply reports figures of its own, so that no other reply's can stand in for them. */
function beginReply({ seed, records }: Stage, ids: number[], { text }: ModelRequest): Reply {
  const serial = records.replies.length;
  const usage = {
    input_tokens: Math.ceil(text.length / BYTES_PER_TOKEN),
    output_tokens: 1 + roll(seed, `output of ${serial}`, 200),
    cache_read_tokens: 1 + roll(seed, `cache of ${serial}`, 100),
  };
  const reply = { serial, ids, usage, length: 0, at: Date.now() };
  records.replies.push(reply);
  return reply;
}

function reportOf({ usage }: Reply) {
  return {
    prompt_tokens: usage.input_tokens,
    completion_tokens: usage.output_tokens,
    prompt_tokens_details: { cached_tokens: usage.cache_read_tokens },
  };
}

export async function startFaultyModel(stage: Stage, operator: Operator) {
  const { seed, faults, killer } = stage;
  const model = await startModel();
  const suffered = new Map<number, number>();

  /** Whether a request for that message is to suffer the fault. */
  function strikes(id: number, fault: Parameters<typeof faults.strikes>[0]) {
    const count = suffered.get(id) ?? 0;
    if (count >= MAX_FAULTS_PER_TURN || !faults.strikes(fault)) return false;
    suffered.set(id, count + 1);
    return true;
  }

  async function respond(request: ModelRequest, response: ServerResponse): Promise<Script> {
    const messages = messagesIn(stage, request);
    const ids = messages.map(({ id }) => id);
    if (strikes(ids[0], "model 429"))
      return { status: 429, error: "Slow down", headers: { "retry-after": "1" } };

    const reply = beginReply(stage, ids, request);
    const pieces = ids.flatMap((id) => answer(id, reply.serial));
    reply.length = pieces.join("").length;
    if (killer.strikes("kill -9 mid-reply", response)) return { text: [pieces[0], never] };
    reply.isBroken = true;
    if (strikes(ids[0], "model stream ended early")) return { text: pieces[0], cut: true };
    if (strikes(ids[0], "model connection reset"))
      return { text: [pieces[0], sleep(100).then(() => response.destroy()), never] };
    reply.isBroken = undefined;

    const usage = reportOf(reply);
    const shown = idsIn(request.lastUser, "file");
    if (messages.some(({ id, hasFile }) => hasFile && !shown.includes(id)))
      return { text: `The file is missing, says reply-${reply.serial}.`, usage };

    const { body, tools } = request;
    const turn = body.messages.slice(body.messages.findLastIndex(({ role }) => role === "user"));
    const step = turn.filter(({ role }) => role === "assistant").length;
    const calls = messages.flatMap((message) =>
      (stepsOf(stage, message, tools)[step] ?? [])
        .filter(([name]) => tools.includes(name))
        .map(([name, input]) => ({
          name,
          input: { ...input, id: message.id, reply: reply.serial },
        })),
    );
    if (calls.length > 0) {
      for (const message of messages)
        if (message.errand === "write") await operator.meddle(message);
      Object.assign(reply, { at: Date.now(), length: JSON.stringify(calls).length });
      return { calls, usage };
    }

    response.on("finish", () => {
      for (const message of messages) noteAnswered(stage, message, request);
      killer.noteReply();
      stage.announce();
    });
    // Some replies last long enough for Slack to show them as they are written.
    const pause = pick(seed, `pace of ${ids[0]}`, [0, 50, 300, 1200]);
    return { text: [pieces[0], sleep(pause), ...pieces.slice(1)], usage };
  }

  model.rule = (request, response) => {
    model.requests.length = 0;
    const script = respond(request, response);
    void stage.inBackground(script);
    return script;
  };
  return model;
}
