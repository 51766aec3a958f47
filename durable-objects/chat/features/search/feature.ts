// Lets a chat be found by the words of its first message that lie past the index's short preview.

import { firstWordsOf } from "../../../../lib/text/search-terms.ts";
import type { Feature } from "../feature.ts";

const DOCUMENT = "first_words";

export const search: Feature = {
  inChat({ config, documents }) {
    let words: string[] | undefined;
    return {
      describe: ({ whole }) =>
        whole ? {} : { first_words: (words ??= documents.get<string[]>(DOCUMENT) ?? []) },
      onEvent(event) {
        if (event.type === "first_message") {
          const previewed = new Set(firstWordsOf(config.first_message ?? ""));
          const all = firstWordsOf(event.text);
          // A short message is all in the preview, and costs no write.
          words = all.every((word) => previewed.has(word)) ? [] : all;
          if (words.length > 0) documents.put(DOCUMENT, words);
        }
        if (
          event.type === "deleting" ||
          (event.type === "edited" && event.first_message !== null)
        ) {
          words = [];
          documents.delete(DOCUMENT);
        }
      },
    };
  },
};
