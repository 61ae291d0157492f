/** @import { Draft } from '../types.js' */
import { library } from '../engine/library.js';

/**
 * Returns what some measures, such as "kira.hp", come to before any step. A field that is left out may follow from
 * others, as health does from its maximum. There are none if a sheet is wrong.
 *
 * @param {Draft} draft
 * @param {string[]} of
 */
export function resolved({ format, system, settings, rulings, combat, creatures }, of) {
  return (
    library.answer({ ask: 'replay', format, system, settings, rulings, combat, creatures, steps: [], of }).values ?? {}
  );
}
