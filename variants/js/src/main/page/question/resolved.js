/** @import { Data, Draft } from '../types.js' */
import { library } from '../engine/library.js';

/**
 * Returns what some fields of a sheet come to. One that is left out may follow from others, as health does from its
 * maximum. A sheet that is wrong gives none.
 *
 * @param {Draft} draft
 * @param {Data} sheet
 * @param {string[]} ids
 * @returns {Data}
 */
export function resolved({ system, settings }, sheet, ids) {
  const of = ids.map((id) => `it.${id}`);
  const { values } = library.answer({ ask: 'replay', system, settings, creatures: { it: sheet }, steps: [], of });
  return Object.fromEntries(ids.map((id) => [id, values?.[`it.${id}`]]));
}
