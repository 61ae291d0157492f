/** @import { Entry } from './entries.js' */

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/**
 * Keeps the entries that have every word, those named by the words first. A word that no entry has whole is taken as
 * the start of one, so "lightn" finds Lightning while "tie" does not find every tier.
 *
 * @param {[string, Entry[]][]} sections
 * @param {string} query
 */
export function search(sections, query) {
  const known = new Set(
    query && sections.flatMap(([, entries]) => entries.flatMap(({ texts }) => wordsOf(texts.join(' ')))),
  );
  /** @type {(term: string, word: string) => boolean} */
  const fits = (term, word) => (known.has(term) ? word === term || word === `${term}s` : word.startsWith(term));
  /** @type {(text: string) => boolean} */
  const matches = (text) => wordsOf(query).every((term) => wordsOf(text).some((word) => fits(term, word)));
  /** @type {(entry: Entry) => number} */
  const rank = (entry) => (matches(entry.key) ? 0 : 1);

  return sections
    .map(([name, entries]) => ({
      name,
      entries: entries.filter(({ texts }) => matches(texts.join(' '))).sort((one, other) => rank(one) - rank(other)),
    }))
    .filter(({ entries }) => entries.length > 0);
}
