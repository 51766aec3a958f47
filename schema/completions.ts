// OpenAI's Chat Completions, as far as Dunlin serves it. A field that is not here is ignored, and
// clients send null for what they leave open.

import * as z from "zod";
import { JsonObject, textUpTo } from "./common.ts";
import { MAX_CALLS_PER_STEP, MAX_RESULT_BYTES } from "./limits.ts";
import { ModelParams, OutputSchema } from "./output.ts";

/** A new chat stores them all in one transaction. */
const MAX_REQUEST_MESSAGES = 10_000;

const TextPart = z.object({ type: z.literal("text"), text: z.string() });
const RefusalPart = z.object({ type: z.literal("refusal"), refusal: z.string() });
const ImagePart = z.object({
  type: z.literal("image_url"),
  image_url: z.object({
    url: z.string().startsWith("data:", "must be a data: URL, because Dunlin fetches no images"),
  }),
});
const FilePart = z.object({
  type: z.literal("file"),
  file: z.object({
    filename: z.string().max(255).nullish(),
    file_data: z.string("is required, because Dunlin has no files by id"),
  }),
});

/** A string stands for one text part. It is not a union, which would hide what is wrong in a part. */
function content<Part extends z.ZodType>(part: Part): z.ZodPreprocess<z.ZodArray<Part>> {
  return z.preprocess(
    (given) => (typeof given === "string" ? [{ type: "text", text: given }] : (given ?? [])),
    z.array(part, "must be a string or a list of parts"),
  );
}

const Call = z.object({
  id: z.string().max(500),
  function: z.object({ name: z.string(), arguments: z.string().nullish() }),
});

const Message = z.discriminatedUnion(
  "role",
  [
    z.object({ role: z.enum(["system", "developer"]), content: content(TextPart) }),
    z.object({
      role: z.literal("user"),
      content: content(
        z.discriminatedUnion("type", [TextPart, ImagePart, FilePart], {
          error: "must be text, image_url or file",
        }),
      ),
    }),
    z.object({
      role: z.literal("assistant"),
      content: content(z.discriminatedUnion("type", [TextPart, RefusalPart])).optional(),
      refusal: z.string().nullish(),
      tool_calls: z.array(Call).max(MAX_CALLS_PER_STEP).nullish(),
    }),
    z.object({
      role: z.literal("tool"),
      tool_call_id: z.string(),
      content: content(TextPart.extend({ text: textUpTo(MAX_RESULT_BYTES) })),
    }),
  ],
  { error: "must be system, developer, user, assistant or tool" },
);
export type CompletionMessage = z.infer<typeof Message>;

const NamedFunction = z.object({ name: z.string() });
const Choice = z.enum(["auto", "none", "required"]);
const { temperature, top_p, max_output_tokens, reasoning_effort } = ModelParams.shape;

export const CompletionRequest = z.object({
  model: z.string().min(1).max(200),
  messages: z.array(Message).min(1).max(MAX_REQUEST_MESSAGES),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  tools: z
    .array(
      z.object({
        type: z.literal("function"),
        function: NamedFunction.extend({
          description: z.string().nullish(),
          parameters: JsonObject.nullish(),
        }),
      }),
    )
    .nullish(),
  tool_choice: z
    .union([
      Choice,
      z.object({ function: NamedFunction }),
      z.object({
        allowed_tools: z.object({
          mode: Choice,
          tools: z.array(z.object({ function: NamedFunction })),
        }),
      }),
    ])
    .nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  response_format: z
    .discriminatedUnion(
      "type",
      [
        z.object({ type: z.enum(["text", "json_object"]) }),
        z.object({
          type: z.literal("json_schema"),
          json_schema: z.object({ schema: OutputSchema.nullish() }),
        }),
      ],
      { error: "must be text, json_object or json_schema" },
    )
    .nullish(),
  temperature: temperature.nullable(),
  top_p: top_p.nullable(),
  max_tokens: max_output_tokens.nullable(),
  max_completion_tokens: max_output_tokens.nullable(),
  reasoning_effort: reasoning_effort.nullable(),
  n: z.literal(1, "must be 1, because a turn has one reply").nullish(),
  user: z.string().nullish(),
  safety_identifier: z.string().nullish(),
});
export type CompletionRequest = z.infer<typeof CompletionRequest>;

export const ListedModel = z.object({
  id: z.string(),
  object: z.literal("model"),
  created: z.number(),
  owned_by: z.literal("dunlin"),
  /** Open WebUI shows this in place of the id. */
  name: z.string(),
});
export type ListedModel = z.infer<typeof ListedModel>;

export const ModelList = z.object({ object: z.literal("list"), data: z.array(ListedModel) });
