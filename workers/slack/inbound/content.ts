import type { Content } from "../../../schema/messages.ts";
import type { SlackMessage } from "../../../schema/slack.ts";
import { refusalOf } from "../failures.ts";
import { readMessage } from "../message-text.ts";
import { whoAmI } from "../people.ts";
import { readMessages, type ThreadContext } from "../thread.ts";
import { authorOf, labelsFor, writeTranscript } from "../transcript.ts";
import { withoutOpeningMention } from "../words.ts";
import { readFiles } from "./files.ts";

interface Options {
  /** Whether to bring the thread's earlier messages. */
  catchUp: boolean;
  /** Whether to throw, and so try again later, rather than go without those or a file. */
  patient: boolean;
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

/** What the model gets for a Slack message: who wrote it, its files, and what led up to it. */
export async function contentOf(
  on: ThreadContext,
  message: SlackMessage,
  options: Options,
): Promise<Content> {
  const { api } = on;
  const earlier = await readEarlier(on, message, options);
  const messages = [...(earlier ?? []), message];
  const labels = await labelsFor(api, messages);
  const newestFirst = messages.toReversed().flatMap((each) => readMessage(each).files);
  const files = await readFiles(api, newestFirst, options);

  const opening = withoutOpeningMention(message.text, (await whoAmI(api)).user_id);
  const words = readMessage(message, labels, opening).text.trim();
  const sections = [
    earlier === null && "[The earlier messages of this Slack thread could not be read]",
    earlier?.length && `[Earlier in this Slack thread]\n${writeTranscript(earlier, labels)}`,
    `[${authorOf(message, labels)} writes in Slack]\n${words || "(no text)"}`,
    ...files.texts,
  ];
  return {
    text: sections.filter(Boolean).join("\n\n"),
    gist: words || message.files?.[0]?.name || "Slack thread",
    attachments: files.images,
  };
}
