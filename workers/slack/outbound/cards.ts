// A card is the message that asks for one approval or one answer. It loses its buttons when its
// call stops waiting. The chat decides who may press them.

import type { Button, KnownBlock } from "@slack/types";
import type { ChannelContext } from "../../../lib/chat/channel.ts";
import type { PendingAction } from "../../../schema/chats.ts";
import type { ChatEvent } from "../../../schema/events.ts";
import { slackApi } from "../client.ts";
import { nullIfRefused } from "../failures.ts";
import type { ThreadContext } from "../thread.ts";
import { noteBlocks, type Post, type Posted, postOnce, wasPosted, wasTried } from "./posts.ts";

const CARD = "card/";
const VERDICT = "verdict/";
const PENDING = "pending_calls";
export const CARD_TIMER = "close_cards";

const NO_VERDICT =
  "No longer waiting: it was answered elsewhere, overtaken, cut off or left too long.";

/** What a card shows, and the messages that go before it. */
export interface CardContent {
  before?: Post[];
  question: Post;
  buttons: Button[];
}

interface Card extends Posted {
  /** From `waitOf`. */
  wait: string;
  /** The card without its buttons. */
  question: Post;
  /** Set before the buttons are taken away. If its call then waits again, it needs a new card. */
  closing?: boolean;
}

type Waiting = Pick<PendingAction, "call_id" | "question"> & { expires_at?: string };

/** Names one wait. A call may ask several questions, and is approved again if its server moves. */
function waitOf({ call_id, question, expires_at }: Waiting): string {
  return question === undefined ? `${call_id}/${expires_at}` : `${call_id}#${question}`;
}

function pendingWaits({ storage }: ChannelContext): string[] {
  return storage.get<string[]>(PENDING) ?? [];
}

function closeCardsSoon({ storage, setTimer }: ChannelContext): void {
  if (storage.keys(CARD).length > 0) setTimer(CARD_TIMER, new Date());
}

/** Every output lists all that waits, so an action may have its card from an earlier one. */
function needsCard(context: ChannelContext, id: string, wait: string): boolean {
  const { storage } = context;
  // A try whose outcome is unknown may have left a card, which must be found to be closed.
  if (wasTried(storage, id)) return !wasPosted(storage, id);
  const cards = storage.keys(CARD).map((key) => storage.get<Card>(key));
  const isShown = cards.some((card) => card?.wait === wait && !card.closing);
  return !isShown && pendingWaits(context).includes(wait);
}

export async function postCard(
  { api, context, thread }: ThreadContext,
  { id, action }: { id: string; action: PendingAction },
  { before = [], question, buttons }: CardContent,
): Promise<void> {
  const { storage } = context;
  const wait = waitOf(action);
  if (!needsCard(context, id, wait)) return;
  for (const [index, page] of before.entries())
    await postOnce({ api, storage }, thread, `${id}-plan-${index}`, page);

  const blocks: KnownBlock[] = [...question.blocks, { type: "actions", elements: buttons }];
  const posted = await postOnce({ api, storage }, thread, id, { ...question, blocks });
  storage.put(CARD + posted.ts, { ...posted, wait, question } satisfies Card);
  // It may have been answered elsewhere while the card was on its way.
  if (!pendingWaits(context).includes(wait)) closeCardsSoon(context);
}

/** Notices when a call stops waiting, whether by a button, the API, a new message or time. */
export function watchPending(event: ChatEvent, context: ChannelContext): void {
  const { storage } = context;
  if (event.type === "action_required") storage.put(PENDING, event.pending_actions.map(waitOf));
  else if (event.type === "status" && event.status !== "requires_action") storage.delete(PENDING);
  else return;
  closeCardsSoon(context);
}

/** Keeps what a card will say in place of its buttons, such as "Denied by @Ada." */
export function recordVerdict(
  context: ChannelContext,
  answered: Waiting & { user: string },
  verdict: string,
): void {
  // An approval's button does not say when it expires.
  const wait =
    answered.question === undefined
      ? pendingWaits(context).find((name) => name.startsWith(`${answered.call_id}/`))
      : waitOf(answered);
  if (wait) context.storage.put(VERDICT + wait, `${verdict} by <@${answered.user}>.`);
}

/** Puts the outcome in place of the buttons, on each card that no longer waits. */
export async function closeCards(context: ChannelContext): Promise<void> {
  const { storage } = context;
  const api = slackApi(context.env);
  for (const key of storage.keys(CARD)) {
    const card = storage.get<Card>(key);
    if (!card || (!card.closing && pendingWaits(context).includes(card.wait))) continue;
    const { channel, ts, wait, question } = card;
    if (!card.closing) storage.put(key, { ...card, closing: true });
    const verdict = storage.get<string>(VERDICT + wait) ?? NO_VERDICT;
    const blocks = [...question.blocks, ...noteBlocks([verdict])];
    await api
      .call("chat.update", { channel, ts, text: question.text, blocks })
      .catch(nullIfRefused);
    storage.delete(key);
    storage.delete(VERDICT + wait);
  }
}
