// The two ways in on which the answer comes back to the sender: `/v1` and a chat's WebSocket.

import { setTimeout as sleep } from "node:timers/promises";
import type { Doors, Writer } from "./entries.ts";
import type { Conversation } from "./plan.ts";
import { type Answer, bearer, NO_ANSWER } from "./stage.ts";
import { idsIn, question } from "./words.ts";

const STARTS_AGAIN = "[The reply was cut off, and starts again.]";
const RECONNECT_MS = 250;

/** Undefined for a stream that failed or did not end. */
function contentOf(text: string, isStream: boolean): string | undefined {
  if (!isStream) return JSON.parse(text).choices[0].message.content;
  const data = Array.from(text.matchAll(/^data: (.*)$/gm), ([, line]) => line);
  if (data.pop() !== "[DONE]") return undefined;
  const chunks = data.map((line) => JSON.parse(line));
  if (chunks.some(({ error }) => error)) return undefined;
  return chunks.map(({ choices }) => choices[0]?.delta.content ?? "").join("");
}

/** Each request has the whole conversation so far. Every other one asks for a stream. */
export function overV1({ stage }: Doors, { assistant, messages: [first] }: Conversation): Writer {
  const messages: object[] = [];
  return async ({ id }) => {
    const stream = id % 2 === 0;
    const length = messages.push({ role: "user", content: question(id) });
    const body = JSON.stringify({ model: assistant ?? "dunlin", messages, stream });
    const headers = {
      ...bearer(),
      "idempotency-key": `key-${id}`,
      "x-dunlin-conversation": `talk-${first.id}`,
    };
    const chatId = (answer: Answer) => answer.headers!.get("x-dunlin-chat-id")!;

    async function attempt() {
      const answer = await stage.fetch("POST", "/v1/chat/completions", body, headers);
      if (answer.status !== 200) return answer;
      const content = contentOf(answer.text, stream);
      if (content === undefined) return NO_ANSWER;
      // A request that is sent twice rightly gets its answer twice.
      if (messages.length > length) return answer;
      messages.push({ role: "assistant", content });
      const text = content.split(STARTS_AGAIN).at(-1)!;
      stage.records.heard.push({ chat_id: chatId(answer), text });
      stage.faults.count(stream ? "/v1 answer streamed" : "/v1 answer in one piece");
      return answer;
    }
    return [{ attempt, chatId }];
  };
}

/** Follows a chat from its start, and resumes after each break, until `isDone`. */
function follow({ stage, operator }: Doors, chat_id: string, isDone: (ids: number[]) => boolean) {
  const heard: number[] = [];
  let after = 0;
  let socket: WebSocket;
  /** Frames are answered in the order of sending. */
  const waiting: ((answer: Answer) => void)[] = [];

  function hear(event: any) {
    if (event.type === "accepted") waiting.shift()!({ status: 202, text: "" });
    if (event.type === "refused")
      waiting.shift()!({ status: event.status, text: JSON.stringify(event.error) });
    if (event.type === "action_required") operator.attend(chat_id, event.pending_actions);
    if (event.type === "message") {
      const { id, role, parts } = event.message;
      const text = role === "assistant" ? parts.map((part) => part.text).join("") : "";
      after = id;
      if (text) stage.records.heard.push({ chat_id, text });
      heard.push(...idsIn(text, "end"));
    }
    if (waiting.length === 0 && isDone(heard)) socket.close();
  }

  async function connect() {
    for (let isFirst = true; !isDone(heard) && !stage.deadline.aborted; ) {
      const path = `/api/chats/${chat_id}/stream?after=${after}`;
      socket = new WebSocket(stage.url.replace("http", "ws") + path, { headers: bearer() });
      socket.addEventListener("open", () => {
        if (!isFirst) stage.faults.count("WebSocket resumed");
        isFirst = false;
      });
      socket.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
      await new Promise((resolve) => socket.addEventListener("close", resolve));
      for (const settle of waiting.splice(0)) settle(NO_ANSWER);
      await sleep(RECONNECT_MS);
      await stage.killer.done;
    }
  }
  void stage.inBackground(connect());

  return async (frame: object) => {
    if (socket.readyState !== WebSocket.OPEN) return NO_ANSWER;
    socket.send(JSON.stringify(frame));
    return new Promise<Answer>((resolve) => waiting.push(resolve));
  };
}

/** The chat is made over HTTP, and all its messages are frames. */
export async function overSocket(doors: Doors, { assistant, messages }: Conversation) {
  const { stage } = doors;
  const headers = { ...bearer(), "idempotency-key": `socket-${messages[0].id}` };
  const create = () => stage.fetch("POST", "/api/chats", JSON.stringify({ assistant }), headers);
  const chatId: string = JSON.parse((await stage.persist(create)).text).id;
  const last = messages.at(-1)!.id;
  const isDone = (heard: number[]) => heard.includes(last) && !!stage.messages.get(last)?.chat_id;
  const send = follow(doors, chatId, isDone);
  const write: Writer = async ({ id }) => {
    const frame = { type: "send", text: question(id), idempotency_key: `key-${id}` };
    return [{ attempt: () => send(frame), chatId: () => chatId }];
  };
  return write;
}
