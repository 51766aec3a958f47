/**
 * Our own id for a call, unique within its chat. Nine letters and digits are legal for every
 * provider; Mistral's endpoints take nothing else.
 */
export function makeCallId(messageId: number, index: number): string {
  return `c${messageId.toString(36).padStart(6, "0")}${index.toString(36).padStart(2, "0")}`;
}

/** The message that made a call, or null if `callId` is none of ours. */
export function messageIdOfCall(callId: string): number | null {
  return /^c[0-9a-z]{8}$/.test(callId) ? Number.parseInt(callId.slice(1, 7), 36) : null;
}
