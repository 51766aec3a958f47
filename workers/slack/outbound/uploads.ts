// Uploads the files that a turn wrote to its thread, each at most once across retries and restarts.

import { withDeadline } from "../../../lib/async/deadline.ts";
import type { Attempt } from "../../../lib/chat/channel.ts";
import { USER_AGENT } from "../../../lib/runtime/version.ts";
import { fromBase64 } from "../../../lib/text/base64.ts";
import { describeError } from "../../../lib/text/text.ts";
import type { WrittenFile } from "../../../schema/files.ts";
import { type SlackApi, SlackError } from "../client.ts";
import { describeFailure, didNothing, refusalOf } from "../failures.ts";
import { dashboardLink, type ThreadContext } from "../thread.ts";
import { escapeText } from "./markdown.ts";
import { pagePost, postOnce } from "./posts.ts";

const SEND_MS = 20_000;
/** Uploads go to a host of their own. If only that is down, it must not hold up later replies. */
const MAX_SEND_FAILURES = 5;
const NO_SCOPE =
  "The Slack app lacks the scope files:write. An admin can update it from Dunlin's manifest, and install it again.";

/**
 * How far an upload has got. It outlasts its delivery, since a turn that pauses lists its files
 * again when it ends.
 */
type Stage = { sent_as: string } | { problem: string } | { done: true };

/** The first two of Slack's three requests. They show nothing, so they are safe to repeat. */
async function sendBytes(
  api: SlackApi,
  { name, bytes }: { name: string; bytes: Uint8Array<ArrayBuffer> },
  { signal, failures }: Attempt,
): Promise<string> {
  const { upload_url = "", file_id = "" } = await api.call("files.getUploadURLExternal", {
    filename: name,
    length: bytes.length,
  });
  // The address is its own credential, so the token stays behind.
  const headers = { "content-type": "application/octet-stream", "user-agent": USER_AGENT };
  const request = { method: "POST", headers, body: bytes, redirect: "manual" } as const;
  try {
    await withDeadline({ ms: SEND_MS, what: "The upload", signal }, async (deadline) => {
      const response = await fetch(upload_url, { ...request, signal: deadline });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
    });
  } catch (error) {
    const code = failures < MAX_SEND_FAILURES ? "" : "upload_failed";
    throw new SlackError(`Slack did not take the file: ${describeError(error)}.`, code);
  }
  return file_id;
}

/** The third request, which puts the file in the thread. Slack completes an upload only once. */
async function share({ api, thread }: ThreadContext, id: string, title: string): Promise<void> {
  const place = { channel_id: thread.channel, thread_ts: thread.thread_ts };
  await api.call("files.completeUploadExternal", { files: [{ id, title }], ...place });
}

/** Finishes an upload whose last request may have got through. False if Slack has dropped it. */
async function finish(on: ThreadContext, id: string, title: string): Promise<boolean> {
  const refusal = await share(on, id, title).catch((error: unknown) => {
    if (!refusalOf(error)) throw error;
    return error as SlackError;
  });
  if (!refusal) return true;
  // A file that Slack can describe was completed by the earlier request.
  return on.api.call("files.info", { file: id }).then(
    () => true,
    (error: unknown) => {
      if (refusalOf(error) === "file_not_found") return false;
      throw refusalOf(error) ? refusal : error;
    },
  );
}

async function upload(on: ThreadContext, attempt: Attempt, file: WrittenFile): Promise<void> {
  const { storage } = on.context;
  const key = `upload/${file.id}`;
  const stage = storage.get<Stage>(key);
  if (stage && "sent_as" in stage && (await finish(on, stage.sent_as, file.name))) return;
  const stored = on.context.file(file.id);
  if (!stored) return;

  const id = await sendBytes(on.api, { name: file.name, bytes: fromBase64(stored.data) }, attempt);
  storage.put(key, { sent_as: id } satisfies Stage);
  await share(on, id, file.name).catch((error: unknown) => {
    if (didNothing(error)) storage.delete(key);
    throw error;
  });
}

/** A file that Slack refuses costs the reply nothing. The thread is told why, and where the file is. */
export async function uploadOnce(
  on: ThreadContext,
  attempt: Attempt,
  file: WrittenFile,
): Promise<void> {
  const { api, context, thread } = on;
  const { storage } = context;
  const key = `upload/${file.id}`;
  const stage = storage.get<Stage>(key);
  if (stage && "done" in stage) return;
  const problem =
    stage && "problem" in stage
      ? stage.problem
      : await upload(on, attempt, file).catch((error: unknown) => {
          if (!(error instanceof SlackError) || !refusalOf(error)) throw error;
          return error.code === "missing_scope" ? NO_SCOPE : describeFailure(error);
        });
  if (problem) {
    storage.put(key, { problem } satisfies Stage);
    const said = escapeText(`${JSON.stringify(file.name)} could not be uploaded. ${problem}`);
    const note = `:warning: ${said} The file is in the dashboard: ${dashboardLink(context, "chats", context.chat.id)}`;
    await postOnce({ api, storage }, thread, `${attempt.id}-file-${file.id}`, pagePost("", [note]));
  }
  storage.put(key, { done: true } satisfies Stage);
}
