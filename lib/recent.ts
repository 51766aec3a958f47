/** A map that keeps only the entries that were set most recently. */
export class Recent<Value> extends Map<string, Value> {
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    const [oldest] = this.keys();
    if (this.size >= this.#capacity && oldest !== undefined) this.delete(oldest);
    return super.set(key, value);
  }
}
