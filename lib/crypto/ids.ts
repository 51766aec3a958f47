import { randomHex, sha256 } from "./hash.ts";

const CHAT_ID_BYTES = 12;

export function randomChatId(): string {
  return randomHex(CHAT_ID_BYTES);
}

/**
 * The id of the chat that a key stands for, so that a repeated request finds the same object.
 *
 * @example await chatIdFor("http", owner, idempotencyKey)
 */
export async function chatIdFor(entry: string, ...key: string[]): Promise<string> {
  return (await sha256(JSON.stringify([entry, ...key]))).slice(0, CHAT_ID_BYTES * 2);
}

export function isChatId(text: string): boolean {
  return /^[0-9a-f]{24}$/.test(text);
}

/** Every run that started at or after `time` has an id that sorts at or after this. */
export function runIdFloor(time: number): string {
  return Math.max(0, time).toString(36).padStart(9, "0");
}

/** A run's id names its chat, which can answer for the run until D1 has it. */
export function makeRunId(startedAt: number, chatId: string, serial: number): string {
  return `${runIdFloor(startedAt)}${serial.toString(36).padStart(4, "0")}-${chatId}`;
}

export function chatIdOfRun(runId: string): string {
  return runId.slice(runId.indexOf("-") + 1);
}
