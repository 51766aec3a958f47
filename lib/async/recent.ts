const lengths = new WeakMap<object, number>();

/** The length of a value as JSON. It is measured once, so the value must not change. */
export function jsonLength(value: unknown): number {
  if (typeof value !== "object" || value === null) return String(value).length;
  const length = lengths.get(value) ?? JSON.stringify(value).length;
  lengths.set(value, length);
  return length;
}

/**
 * A map that keeps only the entries that were set most recently. All of an isolate's requests and
 * objects share its 128 MB, so one whose values can be large also has a `maxLength` for their JSON
 * together. The newest entry stays whatever its size.
 */
export class Recent<Value> extends Map<string, Value> {
  readonly #capacity: number;
  readonly #maxLength: number | undefined;

  constructor(capacity: number, maxLength?: number) {
    super();
    this.#capacity = capacity;
    this.#maxLength = maxLength;
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    super.set(key, value);
    let excess = this.#excess();
    for (const [oldest, held] of this) {
      if (oldest === key || (this.size <= this.#capacity && excess <= 0)) break;
      if (excess > 0) excess -= jsonLength(held);
      this.delete(oldest);
    }
    return this;
  }

  #excess(): number {
    if (this.#maxLength === undefined || this.size === 1) return 0;
    let length = 0;
    for (const value of this.values()) length += jsonLength(value);
    return length - this.#maxLength;
  }
}
