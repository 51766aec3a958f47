import { overSocket, overV1 } from "./clients.ts";
import { type Doors, overHook, overHttp, overSlack, type Request } from "./entries.ts";
import { type Conversation, pick, plan, type Size } from "./plan.ts";
import type { Sent } from "./records.ts";

const CHATS_AT_ONCE = 16;
/** Faults that have yet to strike get more messages, but one that never will must not get all. */
export const EXTRA_MESSAGES = 500;

const ENTRIES = {
  HTTP: { open: overHttp, twice: "HTTP request sent twice" },
  Slack: { open: overSlack, twice: "Slack event sent twice" },
  hook: { open: overHook, twice: "hook event sent twice" },
  "/v1": { open: overV1, twice: "/v1 request sent twice" },
  WebSocket: { open: overSocket, twice: "WebSocket frame sent twice" },
} as const;

/** Sends the plan's messages as careful senders do: each request again until it is accepted. */
export class Traffic {
  /** How many messages senders have taken on. */
  count = 0;
  /** Those that can still be sent again at any time. */
  readonly #accepted: Request[] = [];
  readonly #doors: Doors;

  constructor(doors: Doors) {
    this.#doors = doors;
  }

  async run(size: Size) {
    const { stage } = this.#doors;
    const { seed, faults, killer, deadline } = stage;
    const conversations = plan(seed, size);
    const most = size.messages + (size.extra ?? EXTRA_MESSAGES);
    const wantsMore = () => this.count < size.messages || (faults.owing && this.count < most);
    const sender = async () => {
      while (!deadline.aborted && wantsMore()) {
        const conversation: Conversation = conversations.next().value;
        this.count += conversation.messages.length;
        stage.announce();
        await stage.inBackground(this.#converse(conversation));
        await killer.done;
      }
    };
    const senders = Array.from({ length: CHATS_AT_ONCE }, sender);
    await Promise.all([...senders, stage.inBackground(this.#rotateKey(size))]);
  }

  /** Early, since the sweep wakes every chat that there is by then. */
  async #rotateKey({ messages }: Size) {
    const { stage, operator } = this.#doors;
    const reach = (share: number) => stage.until(() => this.count >= messages * share, 2 ** 30);
    await reach(0.1);
    await operator.beginRotation();
    await reach(0.3);
    await operator.removeOldKey();
  }

  async #converse(conversation: Conversation) {
    const { stage, operator } = this.#doors;
    const { faults } = stage;
    const { entry, places, twist, messages } = conversation;
    const cast = twist && (await operator.cast(twist, messages.at(-1)!.id));
    const write = await ENTRIES[entry].open(this.#doors, { ...conversation, ...cast });
    let chatId: string | undefined;
    let ahead: Sent | undefined;
    let overtaken: (() => Promise<void>) | undefined;

    for (const [index, message] of messages.entries()) {
      if (ahead && !message.hasty && !overtaken) await this.#awaitEnd(ahead);
      const { faults: due = [], hasty: _, ...facts } = message;
      faults.arm(...due);
      const sent = stage.expect({ ...facts, entry, places });
      const requests = await write(message, chatId);
      const deliver = async () => {
        const copies = faults.strikes(ENTRIES[entry].twice) ? [...requests, ...requests] : requests;
        [sent.chat_id] = await Promise.all(copies.map((request) => this.#send(request)));
        chatId ??= sent.chat_id;
        stage.announce();
        if (operator.isPaused) faults.count("message accepted in a pause");
        if (!twist && entry !== "WebSocket") this.#accepted.push(...requests);
      };

      const mayFallBehind = entry === "Slack" && index === 0 && messages.length > 1;
      if (mayFallBehind && faults.strikes("Slack follow-up ahead of its mention")) {
        overtaken = deliver;
        continue;
      }
      await deliver();
      if (ahead && !stage.isOver(ahead) && entry !== "/v1")
        faults.count(`${entry} message into a busy chat`);
      await overtaken?.();
      [ahead, overtaken] = [sent, undefined];
      if (this.#accepted.length > 0 && faults.strikes("old message sent again"))
        await this.#send(pick(stage.seed, `replay after ${message.id}`, this.#accepted), 1);
    }
    await this.#awaitEnd(ahead!);
  }

  #awaitEnd(message: Sent) {
    const { stage } = this.#doors;
    return stage.until(() => stage.isOver(message));
  }

  /** Returns the message's chat. */
  async #send({ attempt, chatId }: Request, sentBefore = 0) {
    return chatId(await this.#doors.stage.persist((failures) => attempt(sentBefore + failures)));
  }
}
