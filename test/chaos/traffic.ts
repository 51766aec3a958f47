import { setTimeout as sleep } from "node:timers/promises";
import { type Doors, type Request, writerFor } from "./entries.ts";
import { type Conversation, type Message, plan, roll, type Size } from "./plan.ts";
import type { Stage } from "./stand-ins.ts";
import type { Sent } from "./tally.ts";

const CHATS_AT_ONCE = 8;
const RESEND_MS = 200;
const REQUEST_MS = 30_000;
/** How long a sender waits for an answer before it writes its next message anyway. */
const PATIENCE_MS = 30_000;
/** Longer than the longest pause before a failed server is listed again. */
const SERVER_PATIENCE_MS = 75_000;
const TWICE = {
  HTTP: "HTTP request sent twice",
  Slack: "Slack event sent twice",
  hook: "hook event sent twice",
} as const;

/** A server that lists its tools may still have their calls suspended. */
function takesCalls(health: any) {
  return (
    health?.outcome === "connected" &&
    !health.hanging_tools?.some(({ suspended_until }) => Date.parse(suspended_until) > Date.now())
  );
}

/** Sends the plan's messages as careful senders do: each request again until it is accepted. */
export class Traffic {
  readonly sent: Sent[] = [];
  readonly #accepted: Request[] = [];
  readonly #stage: Stage;
  readonly #doors: Doors;
  readonly #deadline: AbortSignal;

  constructor(stage: Stage, doors: Doors, deadline: AbortSignal) {
    this.#stage = stage;
    this.#doors = doors;
    this.#deadline = deadline;
  }

  async run(size: Size) {
    const { seed, faults, killer } = this.#stage;
    const conversations = plan(seed, size);
    // Faults that have yet to strike get more messages, but one that never will must not get all.
    const most = size.messages + 500;
    let count = 0;
    const sender = async () => {
      while (!this.#deadline.aborted && (count < size.messages || (faults.owing && count < most))) {
        const conversation: Conversation = conversations.next().value;
        count += conversation.messages.length;
        await this.#awaitServer();
        await this.#converse(conversation);
        await killer.done;
      }
    };
    await Promise.all(Array.from({ length: CHATS_AT_ONCE }, sender));
  }

  async #converse(conversation: Conversation) {
    const { faults, messages: known, answered } = this.#stage;
    const { entry, places, messages } = conversation;
    const write = writerFor(conversation, this.#doors);
    let chatId: string | undefined;
    let overtaken: (() => Promise<void>) | undefined;

    for (const [index, message] of messages.entries()) {
      const ahead = messages[index - 1];
      if (ahead && !message.hasty && !overtaken) await this.#awaitAnswer(ahead);
      known.set(message.id, message);
      faults.arm(...message.faults);
      const sent: Sent = { id: message.id, entry, places };
      this.sent.push(sent);
      const requests = await write(message.id, chatId);
      const deliver = async () => {
        const copies = faults.strikes(TWICE[entry]) ? [...requests, ...requests] : requests;
        [sent.chat_id] = await Promise.all(copies.map((request) => this.#send(request)));
        chatId ??= sent.chat_id;
        this.#accepted.push(...requests);
      };

      const mayFallBehind = entry === "Slack" && index === 0 && messages.length > 1;
      if (mayFallBehind && faults.strikes("Slack follow-up ahead of its mention")) {
        overtaken = deliver;
        continue;
      }
      await deliver();
      if (ahead && !answered.has(ahead.id)) faults.count(`${entry} message into a busy chat`);
      await overtaken?.();
      overtaken = undefined;
      if (faults.strikes("old message sent again")) await this.#replayOne(message);
    }
    await this.#awaitAnswer(messages.at(-1)!);
  }

  async #replayOne({ id }: Message) {
    const index = roll(this.#stage.seed, `replay after ${id}`, this.#accepted.length);
    await this.#send(this.#accepted[index], 1);
  }

  /**
   * Turns without tools would try too little. On a busy machine they would also keep the Worker
   * too slow to list the servers again.
   */
  async #awaitServer() {
    const until = Date.now() + SERVER_PATIENCE_MS;
    while (Date.now() < until && !this.#deadline.aborted) {
      const listed = await this.#doors.admin.get("/api/servers").catch(() => null);
      if (listed?.servers.some(({ health }) => takesCalls(health))) return;
      await sleep(500);
    }
  }

  /** Asks the model's side only. A request to the chat would wake it, and so hide a stuck one. */
  async #awaitAnswer({ id }: Message) {
    const until = Date.now() + PATIENCE_MS;
    while (!this.#stage.answered.has(id) && Date.now() < until && !this.#deadline.aborted)
      await sleep(25);
  }

  /** Returns the message's chat, or nothing if time ran out first. */
  async #send({ path, body, headers, chatId }: Request, sentBefore = 0) {
    for (let failures = 0; !this.#deadline.aborted; failures++) {
      const { status, text } = await fetch(this.#doors.admin.url + path, {
        method: "POST",
        body,
        headers: { ...headers(sentBefore + failures) },
        signal: AbortSignal.any([this.#deadline, AbortSignal.timeout(REQUEST_MS)]),
      })
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => ({ status: 503, text: "" }));
      if (status < 300) return chatId(text);
      if (status < 500) throw new Error(`POST ${path} was refused with ${status}: ${text}`);
      if (failures === 0) this.#stage.faults.count("request resent after a failure");
      await sleep(RESEND_MS);
    }
    return undefined;
  }
}
