import { wellFormedJson } from "../../../lib/text.ts";
import type { JsonObject } from "../../../schema/common.ts";
import { type Post, requireStream } from "./post.ts";

/** The binding's own types know only the models of the day on which they were published. */
interface AnyModelBinding {
  run(model: string, inputs: JsonObject, options: AiOptions): Promise<Response>;
}

/** Without a limit of ours these stop after 256 tokens. The newer models need room to reason. */
const SHORT_BY_DEFAULT = /llama|mistral|qwen|qwq|gemma-[23]|deepseek-r1|gpt-oss/;

/** Hands a Chat Completions request to the Workers AI binding. */
export function postToWorkersAi(ai: Ai | undefined): Post {
  return async (_path, params, signal) => {
    const { model, messages, ...inputs } = JSON.parse(wellFormedJson(JSON.stringify(params))) as {
      model: string;
      messages: JsonObject[];
    };
    // The binding refuses the null content of a reply that only makes calls.
    const filled = messages.map((message) => ({ ...message, content: message.content ?? "" }));
    const request = {
      ...inputs,
      messages: filled,
      max_tokens: SHORT_BY_DEFAULT.test(model) ? 4096 : undefined,
    };
    const options = { returnRawResponse: true, signal };
    return requireStream(await (ai as unknown as AnyModelBinding).run(model, request, options));
  };
}
