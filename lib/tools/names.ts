import { fingerprint } from "../crypto/hash.ts";

/** The names that every provider takes. */
const LEGAL_NAME = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
const MAX_LENGTH = 64;

/** When a name must be shortened, the slug gives way first: the tool's name says what it does. */
const MIN_SLUG_LENGTH = 16;

function replaceIllegal(text: string): string {
  return text.replace(/[^A-Za-z0-9_-]/g, "_");
}

/**
 * The model's name for a server's tool: `slug__tool` where that is legal. Any other is made legal
 * and ends in a fingerprint of the original, so it depends on no other tool and never changes.
 */
export function toolName(slug: string, tool: string): string {
  const plain = `${slug}__${tool}`;
  if (LEGAL_NAME.test(plain)) return plain;

  const suffix = `_${fingerprint(`${slug}\n${tool}`)}`;
  const room = MAX_LENGTH - suffix.length;
  const head = replaceIllegal(slug).replace(/^(?![A-Za-z_])/, "_");
  const tail = `__${replaceIllegal(tool)}`;
  return (
    (head.slice(0, Math.max(MIN_SLUG_LENGTH, room - tail.length)) + tail).slice(0, room) + suffix
  );
}

/** Makes a name that a model invented fit to send back to a provider. */
export function legalName(name: string): string {
  return LEGAL_NAME.test(name) ? name : `_${replaceIllegal(name)}`.slice(0, MAX_LENGTH);
}
