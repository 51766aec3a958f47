// What has been typed and not yet sent, for each chat. It lasts as long as the browser's tab.

import { useSyncExternalStore } from "react";
import { useSession } from "../api/session.ts";

interface Draft {
  text: string;
  /** The idempotency key. It is kept too, so that sending again after a reload starts no second turn. */
  key: string;
}

const drafts = new Map<string, Draft>();
const readers = new Set<() => void>();

function subscribe(reader: () => void): () => void {
  readers.add(reader);
  return () => readers.delete(reader);
}

function newDraft(text: string): Draft {
  return { text, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/** Storage may be full or forbidden. A draft then lasts until the page is reloaded. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function read(name: string): Draft {
  const draft =
    drafts.get(name) ??
    withStorage((storage) => JSON.parse(storage.getItem(name) ?? "null") as Draft | null) ??
    newDraft("");
  drafts.set(name, draft);
  return draft;
}

/** The change applies even if the page has been left, as when a message is accepted late. */
export function useDraft(chatId: string): [Draft, (change: (text: string) => string) => void] {
  // Whoever signs in next in this tab has drafts of their own.
  const name = `draft/${useSession().data?.owner}/${chatId}`;
  const update = (change: (text: string) => string): void => {
    const draft = newDraft(change(read(name).text));
    drafts.set(name, draft);
    withStorage((storage) => {
      storage.removeItem(name);
      if (draft.text) storage.setItem(name, JSON.stringify(draft));
    });
    for (const reader of readers) reader();
  };
  return [useSyncExternalStore(subscribe, () => read(name)), update];
}
