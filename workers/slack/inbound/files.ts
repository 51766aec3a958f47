import { withDeadline } from "../../../lib/async/deadline.ts";
import { readBody } from "../../../lib/http/input.ts";
import { fetchGuarded } from "../../../lib/http/redirects.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { USER_AGENT } from "../../../lib/runtime/version.ts";
import { toBase64 } from "../../../lib/text/base64.ts";
import { cutToBytes, decodeText, preview } from "../../../lib/text/text.ts";
import { byteLength } from "../../../schema/common.ts";
import { formatBytes } from "../../../schema/limits.ts";
import type { Attachment } from "../../../schema/messages.ts";
import { SlackFile } from "../../../schema/slack.ts";
import type { SlackApi } from "../client.ts";
import { nullIfRefused } from "../failures.ts";

const MAX_FILES = 10;
/** In base64 this is just under the 5 MB that providers take for an image. */
const MAX_FILE_BYTES = 3.5 * 1024 * 1024;
/** A message's files are held in memory together. */
const MAX_IMAGE_BYTES = 8 * 1024 * 1024;
/** Half of what a message may hold. */
const MAX_FILE_TEXT_BYTES = 256 * 1024;
/** For all of a message's files, well within its attempt's minute. */
const DOWNLOAD_MS = 30_000;

const IMAGE = /^image\/(png|jpeg|gif|webp)$/;
const TEXT = /^text\/|[/+](json|x-ndjson|xml|(x-)?yaml|toml|(x-)?sql|javascript|typescript|x-sh)$/;
/** What Slack calls any file whose extension it does not know. */
const UNKNOWN = "application/octet-stream";
const SLACK_FILES = /^https:\/\/files(-origin)?\.slack(-gov)?\.com$/;

interface Files {
  /** Text files, and a line for each other file, so that the model knows what it has not seen. */
  texts: string[];
  images: Attachment[];
}

/** A file that is left out for good, with the reason. */
class Unreadable extends Error {}

async function download(api: SlackApi, file: SlackFile, signal: AbortSignal): Promise<Uint8Array> {
  const tooLarge = new Unreadable(`it is larger than the limit of ${formatBytes(MAX_FILE_BYTES)}`);
  if ((file.size ?? 0) > MAX_FILE_BYTES) throw tooLarge;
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
  return readBody(response, MAX_FILE_BYTES).catch((error: unknown) => {
    throw error instanceof Refusal ? tooLarge : error;
  });
}

function decode(bytes: Uint8Array, type: string): string {
  // What is text and not Unicode was most likely saved by a spreadsheet on Windows.
  const text =
    decodeText(bytes) ?? (type === UNKNOWN ? null : new TextDecoder("windows-1252").decode(bytes));
  if (text === null || text.includes("\0")) throw new Unreadable("it is not text");
  return text.replaceAll("\r\n", "\n");
}

async function withDetails(api: SlackApi, file: SlackFile): Promise<SlackFile> {
  if (file.file_access !== "check_file_info" || !file.id) return file;
  const answer = await api.call("files.info", { file: file.id }).catch(nullIfRefused);
  return SlackFile.safeParse(answer?.file).data ?? file;
}

/** Reads files in order, while there is room. With `patient`, an outage throws, to be retried. */
export async function readFiles(
  api: SlackApi,
  listed: SlackFile[],
  { patient }: { patient: boolean },
): Promise<Files> {
  const files: Files = { texts: [], images: [] };
  const room = { text: MAX_FILE_TEXT_BYTES, images: MAX_IMAGE_BYTES };
  const until = Date.now() + DOWNLOAD_MS;
  const full = new Unreadable("the other files left no room for it");

  async function read(file: SlackFile, signal: AbortSignal): Promise<string> {
    const type = file.mimetype ?? UNKNOWN;
    if (!IMAGE.test(type) && !TEXT.test(type) && type !== UNKNOWN)
      throw new Unreadable("only text and PNG, JPEG, GIF and WebP images can be");
    const bytes = await download(api, file, signal);
    if (IMAGE.test(type)) {
      if (bytes.length > room.images) throw full;
      room.images -= bytes.length;
      const data = toBase64(bytes);
      files.images.push({ media_type: type, name: file.name, data });
      return "is attached as an image]";
    }
    const whole = decode(bytes, type);
    const text = cutToBytes(whole, room.text);
    if (whole && !text) throw full;
    room.text -= byteLength(text);
    return `follows]\n${text}\n[${text === whole ? "End of the file" : "The file is cut here"}]`;
  }

  for (const entry of listed.slice(0, MAX_FILES)) {
    let file = entry;
    const deadline = { ms: Math.max(1, until - Date.now()), what: "Fetching files from Slack" };
    const outcome = await withDeadline(deadline, async (signal) => {
      file = await withDetails(api, entry);
      return read(file, signal);
    }).catch((error: unknown) => {
      if (error instanceof Unreadable) return `was not read: ${error.message}]`;
      if (patient) throw error;
      return "was not read: Slack could not be reached for it]";
    });
    files.texts.push(`[The file ${JSON.stringify(preview(file.name ?? ""))} ${outcome}`);
  }
  if (listed.length > MAX_FILES)
    files.texts.push(`[${listed.length - MAX_FILES} more files were not read]`);
  return files;
}
