// The few messages that are for the bot itself and not for the model. They are plain words, because
// Slack's slash commands do not work in threads.

import { checkNarrows } from "../../../lib/chat/assistant.ts";
import type { Attempt, ChannelContext } from "../../../lib/chat/channel.ts";
import { limitTurns } from "../../../lib/chat/client.ts";
import { findAssistant } from "../../../lib/db/assistants.ts";
import { slackUserOf } from "../../../lib/identity/actor.ts";
import { checkMaySetMode } from "../../../lib/identity/slack.ts";
import { Refusal } from "../../../lib/runtime/refusal.ts";
import { isInTurn, Mode } from "../../../schema/chats.ts";
import type { Caller } from "../../../schema/keys.ts";
import { forgetPosts, pagePost, postOnce } from "../outbound/posts.ts";
import { latestAsker } from "../outbound/replies.ts";
import { dashboardLink, dataOf, setSessionStatus, type ThreadContext } from "../thread.ts";

type Command =
  | { name: "stop" | "compact" }
  /** Without `mode` it only asks. `request` is what follows, for the model. */
  | { name: "mode"; mode?: Mode; request?: string };

const WORD = /^(stop|compact|mode)[.!]*$/i;
const SET_MODE = /^mode:? +(\w+)[.!]? *(?:[:\n]\s*(.*))?$/is;
const LAST_NOTICE = "last_notice";

const MEANINGS: Record<Mode, string> = {
  normal: "every tool works",
  plan: "only read-only tools work until a plan is approved",
  explore: "no MCP tools are used",
};

export function commandIn(text: string, botId: string): Command | null {
  const us = String.raw`<@${botId}(?:\|[^<>]*)?>`;
  const words = text.replace(new RegExp(String.raw`^\s*${us}[,:]?|${us}\s*$`, "g"), "").trim();
  const name = WORD.exec(words)?.[1]?.toLowerCase();
  if (name === "stop" || name === "compact" || name === "mode") return { name };
  const [, word, request] = SET_MODE.exec(words) ?? [];
  const { data: mode } = Mode.safeParse(word?.toLowerCase());
  return mode ? { name: "mode", mode, request } : null;
}

async function stop(on: ThreadContext): Promise<void> {
  const { status } = on.context.chat;
  // Slack leaves it to us to end the spinner, and a turn that is not running has no reply to do it.
  if (status !== "running") await setSessionStatus(on, "active");
  if (status === "waiting" || status === "error")
    throw new Refusal(409, "not_running", "Nothing is running in this thread.");
  // Last, so that it is stored with the event's end. Done again after a restart, it would stop the
  // next turn too.
  on.context.interrupt();
}

/** Returns what to tell the thread, in Slack's markup. */
async function perform(context: ChannelContext, caller: Caller, command: Command): Promise<string> {
  const person = `<@${slackUserOf(caller.actor)}>`;
  if (command.name !== "mode") {
    await limitTurns({ env: context.env, caller });
    const link = dashboardLink(context, "runs", context.compact(caller.actor));
    return `Summarising the earlier turns, as ${person} asked. ${link}`;
  }
  if (!command.mode) {
    const { mode } = context.chat;
    const choices = Mode.options.map((name) => `\`mode ${name}\``).join(", ");
    return `This thread is in ${mode} mode: ${MEANINGS[mode]}. To change it, write one of ${choices}.`;
  }
  const { chat, storage } = context;
  checkMaySetMode(caller, {
    beganElsewhere: dataOf(chat)?.delivered === true,
    isBusy: isInTurn(chat),
    asker: latestAsker(storage),
  });
  const assistant = chat.assistant && (await findAssistant(context.env, chat.assistant));
  if (assistant && command.mode !== chat.mode)
    await checkNarrows(context.env, assistant, { mode: command.mode });
  context.configure({ mode: command.mode });
  return `${person} put this thread in ${command.mode} mode: ${MEANINGS[command.mode]}.`;
}

/** Carries a command out and says so in the thread, each once however often it is attempted. */
export async function runCommand(
  on: ThreadContext,
  caller: Caller,
  command: Command,
  { id }: Attempt,
): Promise<void> {
  if (command.name === "stop") return stop(on);
  const { api, context, thread } = on;
  const { storage } = context;
  let notice = storage.get<{ id: string; text: string }>(LAST_NOTICE);
  if (notice?.id !== id) {
    if (notice) forgetPosts(storage, notice.id);
    notice = { id, text: await perform(context, caller, command) };
    storage.put(LAST_NOTICE, notice);
  }
  await postOnce({ api, storage }, thread, `${id}-notice`, pagePost("", [notice.text]));
}
