import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../support/client.ts";
import { shown } from "../support/slack.ts";
import type { Doors } from "./entries.ts";
import { type Evidence, type Sent, tally } from "./tally.ts";

/** Longer than the outbox's longest pause between two tries. */
const STALL_MS = 75_000;
const LOOK_MS = 1000;

async function listAll(admin: Client, name: "chats" | "runs" | "hooks") {
  const all: any[] = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await admin.get(`/api/${name}?limit=200${cursor && `&cursor=${cursor}`}`);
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
        const unfinished = slack.stateOf(reply.ts) === "streaming" || text.endsWith("…");
        posts.push({ chat_id, text, unfinished });
      }
    }
    return { posts, opened: opened.map(([chatId]) => chatId) };
  };
}

async function readTranscripts(admin: Client, chatIds: Set<string>) {
  const transcripts: Evidence["transcripts"] = [];
  for (const chat_id of chatIds) {
    const { body } = await admin.request("GET", `/api/chats/${chat_id}/messages?limit=200`);
    for (const { role, parts, run_id } of body.messages ?? [])
      transcripts.push({ chat_id, role, run_id, text: parts.map(({ text }) => text).join("") });
  }
  return transcripts;
}

/** How much is yet to happen, as far as that shows without the transcripts. */
function outstanding(seen: Omit<Evidence, "transcripts">) {
  const sent = seen.sent.map((message) => ({
    ...message,
    places: message.places.filter((place) => place !== "transcript"),
  }));
  const cases = tally({ ...seen, sent, transcripts: [] });
  return [cases["messages lost"], cases["chats stuck"], cases["runs left open"]].flat().length;
}

/**
 * Waits until nothing is outstanding, or nothing moves any more, and gathers what is to be seen.
 * The lists come from D1. A chat must finish unprompted, so its own object is asked only last.
 */
export async function gatherEvidence(
  doors: Doors,
  { sent, answered }: { sent: Sent[]; answered: Set<number> },
  deadline: AbortSignal,
): Promise<Evidence> {
  const { admin, standIns } = doors;
  const readSlack = slackReader(doors);
  const look = async () => ({
    sent,
    chats: await listAll(admin, "chats"),
    runs: await listAll(admin, "runs"),
    hooks: await listAll(admin, "hooks"),
    ...(await readSlack()),
    callbacks: [...standIns.callbacks],
    writes: [...standIns.writes],
  });

  let seen = await look();
  let best = { left: Infinity, at: 0 };
  // Twice in a row, since the lists trail the chats, and a repeat comes after what it repeats.
  for (let calm = 0; calm < 2 && !deadline.aborted; ) {
    await sleep(LOOK_MS);
    const before = seen;
    seen = await look();
    const left = outstanding(seen) + sent.length - answered.size;
    if (left < best.left) best = { left, at: Date.now() };
    if (Date.now() - best.at > STALL_MS) break;
    calm = left === 0 && seen.runs.length === before.runs.length ? calm + 1 : 0;
  }
  const chatIds = [...seen.chats.map(({ id }) => id), ...sent.flatMap((one) => one.chat_id ?? [])];
  return { ...seen, transcripts: await readTranscripts(admin, new Set(chatIds)) };
}
