// Questions and answers carry their message's id, so that any text shows what it holds of which.

export const question = (id: number) => `Please see to ask-${id}.`;

/** In pieces, so that half an answer can be told from a whole one. `reply` numbers the model's replies. */
export const answer = (id: number, reply: number) => [
  `begin-${id} `,
  "it has been seen to, ",
  `in reply-${reply} end-${id}. `,
];

/** What a task ends with. */
export const receipt = (id: number) => `Shipped as parcel-${id}.`;

/** One in ten is too long for the model to be shown all of it. */
export const fileFor = (id: number) => ({
  name: `${id}.txt`,
  content: `This is file-${id}.\n`.repeat(id % 10 === 0 ? 5000 : 20),
});

/** The ids under that mark, as often as they occur. */
export function idsIn(text: string, mark: "ask" | "begin" | "end" | "reply" | "parcel" | "file") {
  return Array.from(text.matchAll(new RegExp(`\\b${mark}-(\\d+)`, "g")), ([, id]) => Number(id));
}
