// Watches a coding agent through AgentAPI, so that its task's status follows what it does.

import type { EventSourceMessage } from "eventsource-parser";
import { EventSourceParserStream } from "eventsource-parser/stream";
import * as z from "zod";
import { backoff, jitter, sleep, withDeadline } from "../../lib/async/deadline.ts";
import { USER_AGENT } from "../../lib/runtime/version.ts";
import { describeError, parseJson } from "../../lib/text/text.ts";
import type { Activity } from "../../lib/tools/task-status.ts";
import { warn } from "../terminal.ts";

const CONNECT_MS = 10_000;
const RECONNECT = { first: 250, max: 10_000 };

const UserMessage = z.object({ id: z.int(), role: z.literal("user"), time: z.string().catch("") });
const StatusChange = z.object({ status: z.enum(["running", "stable"]) });

export const BAD_AGENTAPI_URL =
  "--agentapi-url or DUNLIN_AGENTAPI_URL must be an http or https URL without a user name, such as http://localhost:3284.";

/** The `/events` under AgentAPI's address, or null if that is no usable URL. */
export function eventsUrl(address: string): URL | null {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  url.pathname = url.pathname.replace(/(\/events)?\/*$/, "/events");
  return url;
}

async function connect(url: URL): Promise<AsyncIterable<EventSourceMessage>> {
  const { ok, status, headers, body } = await withDeadline(
    { ms: CONNECT_MS, what: "Connecting" },
    (signal) =>
      fetch(url, { headers: { accept: "text/event-stream", "user-agent": USER_AGENT }, signal }),
  );
  if (ok && body && headers.get("content-type")?.startsWith("text/event-stream"))
    return body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  await body?.cancel();
  throw new Error(`it answered HTTP ${status} with no event stream`);
}

/** The stream's events without end, across as many connections as that takes. */
async function* follow(url: URL): AsyncGenerator<EventSourceMessage> {
  for (let failures = 0; ; ) {
    let problem = "it ended the stream";
    try {
      for await (const event of await connect(url)) {
        failures = 0;
        yield event;
      }
    } catch (error) {
      problem = describeError(error);
    }
    if (failures++ === 0) warn(`Reconnecting to AgentAPI at ${url.origin}: ${problem}`);
    await sleep(jitter(backoff(failures, RECONNECT)));
  }
}

/**
 * Tells `onActivity` what the agent does, for as long as the process runs. What the history holds
 * from before `reportedAt` was an earlier process's to report.
 */
export async function watchAgent(
  url: URL,
  { reportedAt, onActivity }: { reportedAt: number; onActivity: (activity: Activity) => void },
): Promise<void> {
  // Each connection begins with the whole history, so only a message's id shows that it is new.
  let highestId = -1;
  // A status ends the history. From then on no clock is needed, and so none is trusted.
  let inFirstHistory = true;
  for await (const { event, data } of follow(url)) {
    if (event === "status_change") {
      inFirstHistory = false;
      const change = StatusChange.safeParse(parseJson(data)).data;
      if (change) onActivity(change.status);
    } else if (event === "message_update") {
      const message = UserMessage.safeParse(parseJson(data)).data;
      if (!message || message.id <= highestId) continue;
      highestId = message.id;
      const isOld = inFirstHistory && Date.parse(message.time) <= reportedAt;
      if (!isOld) onActivity("prompted");
    }
  }
}
