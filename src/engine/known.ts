/** What has been worked out from rows that are not changing, so that each thing is worked out once. */
export class Known {
  // There are only ever a few, for which lists are quicker to make and search than a Map.
  readonly #keys: object[] = [];
  readonly #values: unknown[] = [];

  once<T>(key: object, workOut: () => T): T {
    const at = this.#keys.indexOf(key);
    if (at >= 0) return this.#values[at] as T;
    const value = workOut();
    this.#keys.push(key);
    this.#values.push(value);
    return value;
  }
}
