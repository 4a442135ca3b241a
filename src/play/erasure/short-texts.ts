import type { Values } from '../../engine/rows.ts';

/**
 * Every column outside prose that holds words a person typed, and what takes their place once erased. Names keep
 * their row's id, so that they still tell two things apart. A test fails for any text column that is not accounted for.
 */
const SHORT_TEXTS: Record<string, (id: number) => Values> = {
  characters: (id) => ({ name: `Nameless ${id}`, pronouns: '' }),
  ships: () => ({ name: 'Nameless' }),
  // A hash, but of so few words that they could be guessed.
  store_searches: (id) => ({ digest: String(id) }),
  scenes: () => ({ title: 'Untitled' }),
};

export const tablesWithShortTexts = Object.keys(SHORT_TEXTS);

export function blanksOf(table: string, id: number): Values {
  return SHORT_TEXTS[table]?.(id) ?? {};
}
