// Questions and answers carry their message's id, so that any text shows what it holds of which.

export const question = (id: number) => `Please see to ask-${id}.`;

/** In pieces, so that half an answer can be told from a whole one. */
export const answer = (id: number) => [`begin-${id} `, "it has been seen to, ", `end-${id}. `];

/** The ids under that mark, as often as they occur. */
export function idsIn(text: string, mark: "ask" | "begin" | "end") {
  return Array.from(text.matchAll(new RegExp(`\\b${mark}-(\\d+)`, "g")), ([, id]) => Number(id));
}
