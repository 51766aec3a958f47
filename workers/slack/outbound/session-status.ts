import type { ThreadContext } from "../thread.ts";

/** `processing` brings up Slack's stop button. Only an app that is an agent has sessions. */
export async function setSessionStatus(
  { api, thread }: ThreadContext,
  status: "processing" | "active" | "suspended",
): Promise<void> {
  const session = { channel_id: thread.channel, thread_ts: thread.thread_ts };
  await api.call("agents.sessions.setStatus", { ...session, status }).catch(() => {});
}
