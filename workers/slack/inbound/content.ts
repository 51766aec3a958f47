import type { Content } from "../../../schema/messages.ts";
import type { SlackMessage } from "../../../schema/slack-payloads.ts";
import { refusalOf } from "../failures.ts";
import { withoutOpeningMention } from "../markup.ts";
import { readMessage } from "../message-text.ts";
import { whoAmI } from "../people.ts";
import { readMessages, type ThreadContext } from "../thread.ts";
import { authorOf, labelsFor, writeTranscript } from "../transcript.ts";
import { type FileOptions, type LeftOut, readFiles } from "./files.ts";

/** A thread may have had any number of files, and a line for each would crowd out its words. */
const MAX_NAMED_FILES = 20;

/** `patient` holds for the earlier messages too. */
interface Options extends FileOptions {
  /** Whether to bring the thread's earlier messages. */
  catchUp: boolean;
}

/** Null where they could not be read. */
async function readEarlier(
  { api, thread }: ThreadContext,
  message: SlackMessage,
  { catchUp, patient }: Options,
): Promise<SlackMessage[] | null> {
  if (!catchUp || message.ts === thread.thread_ts) return [];
  try {
    return (await readMessages(api, thread)).filter(({ ts }) => Number(ts) < Number(message.ts));
  } catch (error) {
    if (patient && !refusalOf(error)) throw error;
    return null;
  }
}

/**
 * What the model gets for a Slack message: who wrote it, its files, and what led up to it.
 * `leftOut` has those of the message's own files that could not be taken.
 */
export async function contentOf(
  on: ThreadContext,
  message: SlackMessage,
  options: Options,
): Promise<{ content: Content; leftOut: LeftOut[] }> {
  const { api } = on;
  const earlier = await readEarlier(on, message, options);
  const messages = [...(earlier ?? []), message];
  const labels = await labelsFor(api, messages);
  const own = readMessage(message).files;
  const older = (earlier ?? []).toReversed().flatMap((each) => readMessage(each).files);
  const { uploads, leftOut } = await readFiles(api, [...own, ...older], options);

  const opening = withoutOpeningMention(message.text, (await whoAmI(api)).user_id);
  const words = readMessage(message, labels, opening).text.trim();
  const sections = [
    earlier === null && "[The earlier messages of this Slack thread could not be read]",
    earlier?.length && `[Earlier in this Slack thread]\n${writeTranscript(earlier, labels)}`,
    `[${authorOf(message, labels)} writes in Slack]\n${words || "(no text)"}`,
    ...leftOut
      .slice(0, MAX_NAMED_FILES)
      .map(({ name, reason }) => `[The file ${JSON.stringify(name)} was not read: ${reason}]`),
    leftOut.length > MAX_NAMED_FILES &&
      `[${leftOut.length - MAX_NAMED_FILES} more files were not read]`,
  ];
  const content = {
    text: sections.filter(Boolean).join("\n\n"),
    gist: words || message.files?.[0]?.name || "Slack thread",
    uploads,
  };
  return { content, leftOut: leftOut.filter(({ entry }) => own.includes(entry)) };
}
