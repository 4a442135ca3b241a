/** What has been worked out from rows that are not changing, so that each thing is worked out once. */
export class Known {
  readonly #values = new Map<object, unknown>();

  once<T>(key: object, workOut: () => T): T {
    if (!this.#values.has(key)) this.#values.set(key, workOut());
    return this.#values.get(key) as T;
  }
}
