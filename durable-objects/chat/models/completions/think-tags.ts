// Open models write their reasoning between tags, and many servers pass those on as text.

const TAGS: [open: string, close: string][] = [
  ...["think", "thinking", "thought", "reasoning", "seed:think", "mm:think"].map(
    (name): [string, string] => [`<${name}>`, `</${name}>`],
  ),
  ["[think]", "[/think]"],
  ["◁think▷", "◁/think▷"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|start_thinking|>", "<|end_thinking|>"],
  ["<|channel>thought", "<channel|>"],
];

/** No reply opens with more blank space than this before its tag. */
const MAX_HELD_LENGTH = 256;

/**
 * Takes the reasoning off the start of a reply, however the stream cuts its tags. A tag anywhere
 * else is text: the reply may be about such tags.
 */
export class ThinkTags {
  reasoning = "";
  #state: "start" | "inside" | "after" | "text" = "start";
  #closingTag = "";
  /** What has come and may yet turn out to be part of a tag. */
  #held = "";

  /** Returns the text that `piece` adds to the reply. */
  push(piece: string): string {
    if (this.#state === "text") return piece;
    this.#held += piece;
    if (this.#state === "start") this.#open();
    if (this.#state === "inside") this.#close();
    if (this.#state === "after") {
      this.#held = this.#held.trimStart();
      if (this.#held) this.#state = "text";
    }
    return this.#state === "text" ? this.#take() : "";
  }

  /** Returns the last of the reply's text. */
  end(): string {
    if (this.#state === "inside") this.reasoning += this.#take();
    this.reasoning = this.reasoning.trim();
    return this.#take();
  }

  #open(): void {
    const lower = this.#held.slice(0, MAX_HELD_LENGTH).trimStart().toLowerCase();
    const [open, close] = TAGS.find(([tag]) => lower.startsWith(tag)) ?? [];
    if (open && close) {
      this.#state = "inside";
      this.#closingTag = close;
      this.#held = this.#held.trimStart().slice(open.length);
    } else if (
      this.#held.length > MAX_HELD_LENGTH ||
      !TAGS.some(([tag]) => tag.startsWith(lower))
    ) {
      this.#state = "text";
    }
  }

  #close(): void {
    const { length } = this.#closingTag;
    const at = this.#held
      .replace(/[A-Z]+/g, (upper) => upper.toLowerCase())
      .indexOf(this.#closingTag);
    const end = at < 0 ? Math.max(0, this.#held.length - length) : at;
    this.reasoning += this.#held.slice(0, end);
    this.#held = this.#held.slice(at < 0 ? end : end + length);
    if (at >= 0) this.#state = "after";
  }

  #take(): string {
    const held = this.#held;
    this.#held = "";
    return held;
  }
}
