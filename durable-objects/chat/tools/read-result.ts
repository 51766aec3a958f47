import * as z from "zod";
import { answered, failed } from "../../../lib/tools/results.ts";
import { MAX_PAGE_SIZE, MAX_SHOWN_RESULT_BYTES } from "../../../schema/limits.ts";
import { excerpt } from "../store/excerpt.ts";
import type { Transcript } from "../store/transcript.ts";
import { messageIdOfCall } from "../turn/call-ids.ts";
import type { BuiltinTool } from "./builtin.ts";

/** A call's results follow the message that made it, up to the next one that is not a result. */
function findResult(transcript: Transcript, callId: string): string | undefined {
  for (let after = messageIdOfCall(callId); after !== null; ) {
    const { messages, more } = transcript.page(MAX_PAGE_SIZE, { after });
    for (const { id, parts } of messages) {
      if (parts[0]?.type !== "tool_result") return undefined;
      if (parts[0].call_id === callId) return transcript.fullText(id) ?? parts[0].text;
    }
    after = more ? (messages.at(-1)?.id ?? null) : null;
  }
  return undefined;
}

const Input = z.object({
  call_id: z.string().describe("From the note at the end of the cut result"),
  offset: z.int().min(0).default(0).describe("The character to start at"),
});

export const readResult: BuiltinTool<z.infer<typeof Input>> = {
  name: "read_result",
  description: "Reads more of a tool result that was cut for length.",
  input: Input,
  read_only: true,
  is_follow_up: true,
  // Offered before any result is cut, since a change of tools would void the provider's cache.
  applies: (_turn, { listed }) => listed.length > 0,

  run({ call_id, offset }, { turn, toolbox }) {
    const text = findResult(turn.chat.transcript, call_id);
    if (text === undefined)
      return failed("No result has that call_id. Use the one in the cut result's note.");
    if (offset >= text.length) return failed(`The result ends at offset ${text.length}.`);
    // A byte for each token of the window is about a quarter of it, so a page always fits.
    const maxBytes = Math.min(MAX_SHOWN_RESULT_BYTES, toolbox.limits.window);
    return answered(excerpt({ callId: call_id, text, offset, maxBytes }));
  },
};
