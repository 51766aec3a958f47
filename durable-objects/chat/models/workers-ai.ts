import type { JsonObject } from "../../../schema/common.ts";
import { checkResponse } from "./client-options.ts";

/** The binding's own types know only the models of the day on which they were published. */
interface AnyModelBinding {
  run(model: string, inputs: JsonObject, options: AiOptions): Promise<Response>;
}

/** Without this the older models stop after 256 tokens. */
const MAX_REPLY_TOKENS = 4096;

/** A `fetch` that hands a Chat Completions request to the Workers AI binding. */
export function workersAiFetch(
  ai: Ai | undefined,
): (input: unknown, init?: RequestInit) => Promise<Response> {
  return async (_input, init) => {
    const { model, messages, ...inputs } = JSON.parse(init?.body as string) as {
      model: string;
      messages: JsonObject[];
    };
    // The binding refuses the null content of a reply that only makes calls.
    const filled = messages.map((message) => ({ ...message, content: message.content ?? "" }));
    const request = { ...inputs, messages: filled, max_tokens: MAX_REPLY_TOKENS };
    const options = { returnRawResponse: true, signal: init?.signal ?? undefined };
    return checkResponse(await (ai as unknown as AnyModelBinding).run(model, request, options));
  };
}
