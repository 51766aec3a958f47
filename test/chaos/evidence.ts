// Waits for the end of all work, and reads what the API and Slack then show.

import { setTimeout as sleep } from "node:timers/promises";
import { fanOut } from "../../lib/async/fan-out.ts";
import { shown } from "../support/slack.ts";
import type { Doors } from "./entries.ts";
import type { Evidence, Line } from "./seen.ts";
import { bearer, type Stage } from "./stage.ts";
import { stuck, tally, unanswered } from "./tally.ts";

/** Longer than the outbox's longest pause between two tries. */
const STALL_MS = 75_000;
const LOOK_MS = 1000;
const READS_AT_ONCE = 8;
const MAX_READ_FAILURES = 5;

/** Null for what is not there. It goes on past the deadline, so that what there is can be counted. */
async function read(stage: Stage, path: string) {
  for (let failures = 0; ; failures++) {
    const { status, text } = await stage.fetch("GET", path, undefined, bearer());
    if (status < 300 || status === 404) return status === 404 ? null : text;
    if (failures === MAX_READ_FAILURES) throw new Error(`GET ${path} gave ${status}: ${text}`);
    await sleep(LOOK_MS);
  }
}

const get = async (stage: Stage, path: string) => JSON.parse((await read(stage, path)) ?? "{}");

async function listAll(stage: Stage, path: string, name = path) {
  const all: any[] = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await get(stage, `/api/${path}?limit=200${cursor && `&cursor=${cursor}`}`);
    all.push(...page[name]);
    cursor = page.next_cursor;
  }
  return all;
}

/** Reads a thread again only when Dunlin has written to Slack in it since. */
function slackReader({ standIns: { slack }, threads }: Doors) {
  const known = new Map<string, any[]>();
  const settled = new Set<object>();
  return async () => {
    const fresh = slack.calls.filter((call) => !settled.has(call));
    for (const call of fresh) if (call.answer) settled.add(call);
    const touched = new Set(fresh.flatMap(({ args }) => [args.thread_ts, args.ts]));
    const opened = (await slack.threads(slack.channels.alerts)).map(
      (root) => [/\/chats\/([\w-]+)/.exec(shown(root))![1], root] as const,
    );

    const posts: Evidence["posts"] = [];
    for (const [chat_id, root] of [...threads, ...opened]) {
      const before = known.get(root.ts);
      if (!before || [root, ...before].some(({ ts }) => touched.has(ts)))
        known.set(root.ts, await slack.replies(root));
      for (const reply of known.get(root.ts)!) {
        const text = shown(reply);
        const unfinished = slack.streams.get(reply.ts)?.state === "streaming" || text.endsWith("…");
        posts.push({ chat_id, text, unfinished });
      }
    }
    return { posts, opened: opened.map(([chatId]) => chatId) };
  };
}

async function readTranscript(stage: Stage, chat_id: string): Promise<Line[]> {
  const body = await get(stage, `/api/chats/${chat_id}/messages?limit=200`);
  const lines: Line[] = [];
  for (const { role, parts, run_id } of body.messages ?? []) {
    const of = (type: string) => parts.filter((part) => part.type === type);
    const files: string[] = [];
    for (const { id } of of("file"))
      files.push((await read(stage, `/api/chats/${chat_id}/files/${id}`)) ?? "");
    const [result] = of("tool_result");
    lines.push({
      chat_id,
      run_id,
      role,
      text: parts.map(({ text }) => text).join(""),
      calls: of("tool_call").map(({ id, name, input }) => ({ id, name, input })),
      files,
      succeeded: result && !result.is_error ? result.call_id : undefined,
    });
  }
  return lines;
}

/** The month's total, and the last month's if the run began in that. */
async function readUsage(stage: Stage, since: number) {
  const months = new Set([since, Date.now()].map((at) => new Date(at).toISOString().slice(0, 7)));
  const totalOf = async (month: string) => (await get(stage, `/api/usage?month=${month}`)).total;
  return Promise.all([...months].map(totalOf));
}

/** Looks again and again, until nothing is left to wait for, or that no longer gets less. */
async function settle<T>(deadline: AbortSignal, look: () => Promise<T>, left: (seen: T) => number) {
  for (let best = { count: Infinity, at: 0 }; ; await sleep(LOOK_MS)) {
    const lookedAt = Date.now();
    const seen = await look();
    const count = left(seen);
    if (count < best.count) best = { count, at: Date.now() };
    if (count === 0 || lookedAt - best.at > STALL_MS || deadline.aborted)
      return { seen, isSettled: count === 0 };
  }
}

/**
 * A chat must finish unprompted, and a request to it would wake it. So first come Slack and the list
 * of chats, which is D1's. The transcripts and the runs, which ask the chats, come when those are still.
 */
export async function gatherEvidence(doors: Doors, since: number): Promise<Evidence> {
  const { stage } = doors;
  const { records, deadline, failing } = stage;
  const readSlack = slackReader(doors);

  const outside = await settle(
    deadline,
    async () => ({
      // Taken first, since the lists trail what the model has seen.
      open: records.sent.filter((message) => !stage.isOver(message)).length,
      chats: await listAll(stage, "chats"),
      hooks: await listAll(stage, "hooks"),
      ...(await readSlack()),
    }),
    (seen) => {
      const sent = records.sent.filter(({ chat_id }) => chat_id && !failing.has(chat_id));
      const known = { ...records, ...seen, sent, transcripts: [] };
      const places = unanswered(known, ["callback", "Slack", "client"]);
      return seen.open + places.length + stuck(known).length;
    },
  );

  const { chats, hooks } = outside.seen;
  const transcripts = new Map<string, Line[]>();
  let unread = new Set([
    ...chats.map(({ id }) => id),
    ...records.sent.flatMap((one) => one.chat_id ?? []),
  ]);
  async function look(): Promise<Evidence> {
    const keep = async (id: string) => transcripts.set(id, await readTranscript(stage, id));
    await fanOut([...unread], keep, READS_AT_ONCE);
    // In these, a prompt or a sub-agent may have been due that nobody waited for.
    unread = new Set(transcripts.keys()).intersection(failing);
    return {
      ...structuredClone(records),
      chats,
      hooks,
      ...(await readSlack()),
      transcripts: [...transcripts.values()].flat(),
      runs: await listAll(stage, "runs"),
      audit: await listAll(stage, "audit", "events"),
      usage: await readUsage(stage, since),
    };
  }
  // Where something has stalled, the first look wakes it, and a second would find it mended.
  if (!outside.isSettled) return look();
  return (await settle(deadline, look, (seen) => Object.values(tally(seen)).flat().length)).seen;
}
