// Workers AI speaks Chat Completions, through its binding.

import type { JsonObject } from "../../../../schema/common.ts";
import { type Post, requireStream } from "../post.ts";
import { requestJson } from "../request-json.ts";
import type { Wire } from "../wire.ts";
import { completions } from "./request.ts";

/** The binding's own types know only the models of the day on which they were published. */
interface AnyModelBinding {
  run(model: string, inputs: JsonObject, options: AiOptions): Promise<Response>;
}

/**
 * Without a cap of ours the older models stop after 256 tokens. The newer ones get none: they
 * reason first, and a cap could end a reply before it had said anything.
 */
const OUTPUT_CAPS: [RegExp, number][] = [
  [/gpt-oss/, 16_384],
  [/llama|mistral|granite|qwq|qwen(1|2|3-30b)|gemma-([237]|sea-lion)|deepseek-r1/, 4096],
];

export function workersAi(model: string, ai: Ai | undefined): Wire {
  const post: Post = async (_path, params, { signal, session }) => {
    const {
      model: _,
      messages,
      ...inputs
    } = JSON.parse(requestJson(params)) as {
      model: string;
      messages: JsonObject[];
    };
    // The binding refuses the null content of a reply that only makes calls.
    const filled = messages.map((message) => ({ ...message, content: message.content ?? "" }));
    const extraHeaders = session ? { "x-session-affinity": session } : undefined;
    const options = { returnRawResponse: true, signal, extraHeaders };
    const binding = ai as unknown as AnyModelBinding;
    return requireStream(await binding.run(model, { ...inputs, messages: filled }, options));
  };
  const maxTokens = OUTPUT_CAPS.find(([family]) => family.test(model))?.[1];
  // The older models have a JSON mode of another shape, which cannot be streamed.
  return completions(model, post, { maxTokens, noResponseFormat: maxTokens !== undefined });
}
