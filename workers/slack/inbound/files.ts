// Downloads the files of a Slack message, and says why any was left out.

import { withDeadline } from "../../../lib/async/deadline.ts";
import { inspect } from "../../../lib/chat/uploads.ts";
import { readBody } from "../../../lib/http/input.ts";
import { fetchGuarded } from "../../../lib/http/redirects.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { USER_AGENT } from "../../../lib/runtime/version.ts";
import { decodeText, preview } from "../../../lib/text/text.ts";
import { MAX_MESSAGE_FILE_BYTES, MAX_MESSAGE_FILES, type Upload } from "../../../schema/files.ts";
import { formatBytes } from "../../../schema/limits.ts";
import { SlackFile } from "../../../schema/slack-payloads.ts";
import type { SlackApi } from "../client.ts";
import { nullIfRefused } from "../failures.ts";

/** For all of a message's files, well within its attempt's minute. */
const DOWNLOAD_MS = 30_000;

const TEXT = /^text\/|[/+](json|x-ndjson|xml|(x-)?yaml|toml|(x-)?sql|javascript|typescript|x-sh)$/;
const SLACK_FILES = /^https:\/\/files(-origin)?\.slack(-gov)?\.com$/;

export interface LeftOut {
  /** As its message lists it. */
  entry: SlackFile;
  name: string;
  reason: string;
}

export interface FileOptions {
  /** Whether to throw, and so try again later, rather than go without a file. */
  patient: boolean;
  /** Set once reading them has kept restarting the chat, as a PDF that fills its memory would. */
  givesUp: boolean;
}

/** A file that is left out for good, with the reason. */
class Unreadable extends Error {}

async function download(
  api: SlackApi,
  file: SlackFile,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const limit = formatBytes(MAX_MESSAGE_FILE_BYTES);
  const tooLarge = new Unreadable(`it goes past the limit of ${limit} for a message's files`);
  if ((file.size ?? 0) > maxBytes) throw tooLarge;
  // A file can be a link to anywhere, and the token must go only to Slack.
  const url = URL.parse(file.url_private ?? "");
  const onApiHost = url?.origin === new URL(api.url).origin;
  if (!url || !(onApiHost || SLACK_FILES.test(url.origin)))
    throw new Unreadable("it is not stored in Slack");

  const secretHeaders = { authorization: `Bearer ${api.token}` };
  const destination = { origin: url.origin, secretHeaders, publicOnly: !onApiHost };
  const headers = { "user-agent": USER_AGENT };
  const response = await fetchGuarded(url, { headers, signal }, destination);
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || (isPage && file.mimetype !== "text/html")) {
    await response.body?.cancel();
    const { status } = response;
    if (status === 429 || status >= 500)
      throw new Error(`Slack answered HTTP ${status} for a file`);
    // Without the scope, Slack answers 200 with its sign-in page.
    throw new Unreadable("Slack would not hand it over; the app may lack the scope files:read");
  }
  return readBody(response, maxBytes).catch((error: unknown) => {
    throw error instanceof Refusal ? tooLarge : error;
  });
}

/** What Slack calls text, and is not Unicode, was most likely saved by a spreadsheet on Windows. */
function asUnicode(bytes: Uint8Array, type: string): Uint8Array {
  if (!TEXT.test(type) || decodeText(bytes) !== null) return bytes;
  return new TextEncoder().encode(new TextDecoder("windows-1252").decode(bytes));
}

async function withDetails(api: SlackApi, file: SlackFile): Promise<SlackFile> {
  if (file.file_access !== "check_file_info" || !file.id) return file;
  const answer = await api.call("files.info", { file: file.id }).catch(nullIfRefused);
  return SlackFile.safeParse(answer?.file).data ?? file;
}

/** Reads files in order, while there is room. One that cannot be read does not cost its message. */
export async function readFiles(
  api: SlackApi,
  listed: SlackFile[],
  { patient, givesUp }: FileOptions,
): Promise<{ uploads: Upload[]; leftOut: LeftOut[] }> {
  const uploads: Upload[] = [];
  const leftOut: LeftOut[] = [];
  const until = Date.now() + DOWNLOAD_MS;

  async function read(file: SlackFile, signal: AbortSignal): Promise<Upload> {
    const { name = "", mimetype: media_type = "" } = file;
    const room = uploads.reduce((left, { bytes }) => left - bytes.length, MAX_MESSAGE_FILE_BYTES);
    const bytes = asUnicode(await download(api, file, room, signal), media_type);
    const found = await inspect({ name, media_type, bytes });
    if ("problem" in found) throw new Unreadable(`it ${found.problem}`);
    return found;
  }

  for (const [index, entry] of listed.entries()) {
    let file = entry;
    const deadline = { ms: Math.max(1, until - Date.now()), what: "Fetching files from Slack" };
    try {
      if (givesUp) throw new Unreadable("reading the message's files kept failing");
      if (index >= MAX_MESSAGE_FILES)
        throw new Unreadable(`it goes past the limit of ${MAX_MESSAGE_FILES} files in a message`);
      const upload = await withDeadline(deadline, async (signal) => {
        file = await withDetails(api, entry);
        return read(file, signal);
      });
      uploads.push(upload);
    } catch (error) {
      const isFinal = error instanceof Unreadable;
      if (patient && !isFinal) throw error;
      const reason = isFinal ? error.message : "Slack could not be reached for it";
      leftOut.push({ entry, name: preview(file.name ?? ""), reason });
    }
  }
  return { uploads, leftOut };
}
