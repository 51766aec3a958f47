import OpenAI from "openai";
import type { Client } from "../support/client.ts";

let serial = 0;

export const user = (content: any) => ({ role: "user" as const, content });
export const said = (content: string) => ({ role: "assistant" as const, content });
export const fn = (name: string) => ({ type: "function" as const, function: { name } });
export const resultOf = ({ id }: { id: string }, content: string) => ({
  role: "tool" as const,
  tool_call_id: id,
  content,
});

/** The real package, as a person whose conversations are like no other test's. */
export function connect({ url, token }: Client, { person = `p${++serial}`, ...options }: any = {}) {
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: token, ...options });
  const body = (messages: any[] | string, rest = {}) => ({
    model: "dunlin",
    user: person,
    messages: typeof messages === "string" ? [user(messages)] : messages,
    ...rest,
  });
  return {
    openai,
    body,
    /** `history` is what the next request begins with. */
    async ask(messages: any[] | string, rest = {}, headers = {}) {
      const sent = body(messages, rest);
      const { data, response } = await openai.chat.completions
        .create(sent, { headers })
        .withResponse();
      const [{ message, finish_reason }] = data.choices;
      return {
        ...message,
        calls: (message.tool_calls ?? []) as any[],
        finish_reason,
        usage: data.usage,
        chat: response.headers.get("x-dunlin-chat-id")!,
        history: [...sent.messages, message],
      };
    },
    stream: (messages: any[] | string, rest = {}) =>
      openai.chat.completions.stream(body(messages, rest)),
  };
}
