import { cutToBytes } from "../../../lib/text/text.ts";

/** Room for the note at the end of an excerpt. */
const NOTE_BYTES = 128;

/** The part of a result that fits in `maxBytes`, with a note on how to go on where there is more. */
export function excerpt(from: {
  callId: string;
  text: string;
  offset: number;
  maxBytes: number;
}): string {
  const { callId, text, offset, maxBytes } = from;
  const rest = text.slice(offset);
  // Copies, since a slice keeps the whole string alive.
  if (cutToBytes(rest, maxBytes).length === rest.length)
    return offset === 0 ? rest : structuredClone(rest);
  const shown = structuredClone(cutToBytes(rest, maxBytes - NOTE_BYTES));
  const next = JSON.stringify({ call_id: callId, offset: offset + shown.length });
  return `${shown}\n[Cut here. For more, call read_result with ${next}]`;
}
