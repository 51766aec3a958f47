// Invisible characters can hide text or change its order, so that a call's arguments read as
// something else. Whoever approves a call sees them as escapes.

const HIDDEN = /(?![\n\t])[\p{Cc}\p{Cf}]/gu;
const JOINER = /\p{Join_Control}/u;

/** Emoji and some scripts cannot be drawn without the two joiners. */
export function revealHidden(text: string, { keepsJoiners = false } = {}): string {
  return text.replace(HIDDEN, (hidden) =>
    keepsJoiners && JOINER.test(hidden) ? hidden : `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}
