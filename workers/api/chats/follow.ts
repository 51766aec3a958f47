import { Seen } from "../../../client/seen.ts";
import type { ChatAddress } from "../../../lib/chat/client.ts";
import { chatEvents } from "../../../lib/chat/events.ts";
import { eventForVisitor } from "../../../lib/chat/visitor-view.ts";
import { whyShutOut } from "../../../lib/identity/chats.ts";
import { unauthorized } from "../../../lib/runtime/refusal.ts";
import type { ChatEvent } from "../../../schema/events.ts";

/** A caller that a channel made has no key. A database that cannot answer has revoked nothing. */
async function checkKey({ env, caller }: ChatAddress): Promise<void> {
  const reason =
    caller.key_hash && (await whyShutOut(env, caller, async () => true).catch(() => null));
  if (reason) throw unauthorized("The key has ended, or its owner is suspended.");
}

/**
 * A chat's events, for a channel's route. It goes on across a restart of the chat's object, with
 * nothing lost or doubled, until you stop reading. It throws a refusal once the chat is gone,
 * or the caller's key is.
 *
 * @example
 * for await (const event of await followChat(address, { after: 0 })) console.log(event.type);
 */
export async function followChat(
  address: ChatAddress,
  { after }: { after?: number } = {},
): Promise<AsyncGenerator<ChatEvent, void>> {
  const { caller } = address;
  const watch = { signal: new AbortController().signal, checkKey: () => checkKey(address) };
  const events = chatEvents(address, after, watch);
  // Connected before it is read, so that a refusal comes here, and a message sent next is not missed.
  const first = await events.next();

  async function* follow(): AsyncGenerator<ChatEvent, void> {
    const seen = new Seen();
    try {
      for (let event = first.value; ; event = (await events.next()).value) {
        if (event.type === "reconnect") {
          seen.reconnected();
          continue;
        }
        const shown = caller.visitor ? (eventForVisitor(event, caller) as ChatEvent | null) : event;
        if (shown) yield* seen.news(shown);
      }
    } finally {
      await events.return(undefined as never);
    }
  }
  return follow();
}
