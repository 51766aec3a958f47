// A past turn, run again under another prompt or model against its recorded results.

import * as z from "zod";
import { PutAssistant } from "./assistants.ts";
import { ChatOptions } from "./chat-requests.ts";
import { JsonObject } from "./common.ts";
import { Output } from "./output.ts";
import { TurnError } from "./runs.ts";

export const ReplayRequest = z
  .strictObject({
    assistant_version: z.int().min(1).optional(),
    /** An assistant's body that is not saved. */
    draft: PutAssistant.optional(),
    ...ChatOptions.pick({ model: true, system_prompt: true }).shape,
    live_reads: z.boolean().default(false),
  })
  .refine(({ draft, assistant_version }) => !draft || assistant_version === undefined, {
    path: ["draft"],
    error: "cannot be given beside assistant_version",
  })
  .prefault({});
export type ReplayRequest = z.infer<typeof ReplayRequest>;

export const MadeCall = z.object({
  name: z.string(),
  input: JsonObject,
  /** The same as JSON text, where `input` has a number with more digits than a double keeps. */
  input_json: z.string().optional(),
});
export type MadeCall = z.infer<typeof MadeCall>;

/** What a turn did. `reply` is null where it failed, or a retry has replaced it. */
export const Conduct = z.object({
  reply: z.string().nullable(),
  output: Output,
  calls: z.array(MadeCall),
});
export type Conduct = z.infer<typeof Conduct>;

export const Difference = z.discriminatedUnion("kind", [
  /** A call that only the replay asked for, or only the original made. */
  MadeCall.extend({ kind: z.enum(["added", "dropped"]) }),
  /** Both called this tool, with other arguments. */
  MadeCall.extend({
    kind: z.literal("changed"),
    original_input: JsonObject,
    original_input_json: z.string().optional(),
  }),
  z.object({ kind: z.literal("output"), output: Output, original_output: Output }),
]);
export type Difference = z.infer<typeof Difference>;

/** While it is `running`, it has no differences yet. */
export const Replay = z.object({
  run_id: z.string(),
  replay_of: z.string(),
  outcome: z.enum(["running", "completed", "error", "interrupted"]),
  error: TurnError.nullable(),
  ...Conduct.shape,
  differences: z.array(Difference),
  original: Conduct,
});
export type Replay = z.infer<typeof Replay>;
