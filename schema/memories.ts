import * as z from "zod";
import { cursorLike, NextCursor, PageQuery, Slug, Time, UNSTATED_LENGTH } from "./common.ts";

/** Together these keep a whole scope within one RPC message. */
export const MAX_MEMORIES = 1000;
export const MAX_MEMORY_LENGTH = 2000;

/** One set of memories, in an object of its own. */
export interface MemoryScope {
  assistant: string;
  /** Tells the assistant from an earlier one that had its slug. */
  assistant_created_at: string;
  /** Null where all who use the assistant share it. */
  person: string | null;
}

export const ScopeKind = z.enum(["person", "shared"]);

export const SCOPE_ID_LENGTH = 24;
const SCOPE_ID = `[0-9a-f]{${SCOPE_ID_LENGTH}}`;
const NUMBER = "[0-9a-z]{1,10}";
export const MEMORY_ID = `${SCOPE_ID}-${NUMBER}`;

/** An id names its scope, so that a memory is found without D1. */
export function memoryId(scopeId: string, number: number): string {
  return `${scopeId}-${number.toString(36)}`;
}

/** Null where `id` is no memory's id. */
export function parseMemoryId(id: string): { scopeId: string; number: number } | null {
  const [, scopeId, digits] = new RegExp(`^(${SCOPE_ID})-(${NUMBER})$`).exec(id) ?? [];
  return scopeId && digits ? { scopeId, number: Number.parseInt(digits, 36) } : null;
}

export const MemoryText = z
  .string()
  .trim()
  .min(1)
  // Formatting a number loads the locale's data, which a start-up can do without.
  .max(MAX_MEMORY_LENGTH, {
    error: () => `A memory may have ${MAX_MEMORY_LENGTH.toLocaleString("en")} characters`,
  })
  .meta(UNSTATED_LENGTH);

export const Memory = z.object({
  id: z.string(),
  assistant: z.string(),
  scope: ScopeKind,
  /** In whose turn it was saved. */
  actor: z.string(),
  text: z.string(),
  /** The chat in which it was saved, which may have been deleted since. */
  chat_id: z.string(),
  created_at: Time,
});
export type Memory = z.infer<typeof Memory>;

export const MemoryQuery = PageQuery.extend({
  /** An assistant, and a scope's or a memory's id. */
  cursor: cursorLike(new RegExp(`^[\\w-]{1,64}\\.${SCOPE_ID}(-${NUMBER})?$`)),
  assistant: Slug.optional(),
  actor: z.string().min(1).max(1000).optional(),
  scope: ScopeKind.optional(),
  /** Text that a memory contains, whatever its case and accents. */
  q: z.string().max(200).optional(),
});
export type MemoryQuery = z.infer<typeof MemoryQuery>;

export const MemoryPage = z.object({ memories: z.array(Memory), next_cursor: NextCursor });
export type MemoryPage = z.infer<typeof MemoryPage>;
