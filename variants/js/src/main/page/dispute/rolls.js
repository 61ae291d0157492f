/** @import { Draft, Json, Pending } from '../types.js' */
import { library } from '../engine/library.js';
import { asking } from '../question/asking.js';

/**
 * @typedef {object} Roll
 * @property {Pending} asked
 * @property {number} first the place of its first number among those entered
 * @property {number} size how many numbers it takes
 * @property {string} [problem] what is wrong with them
 */

const MOST_ROLLS = 60;

/** @type {(draft: Draft) => 'dice' | 'totals'} */
export const entryKey = (draft) => (draft.totals && !draft.dice ? 'totals' : 'dice');

/**
 * Has the rules ask for one roll after another, for as long as the numbers entered answer them.
 *
 * @param {Draft} draft
 * @returns {{rolls: Roll[], used: Json[], spare: Json[]}} `used` is what can be judged, and `spare` what no roll needs
 */
export function rollsOf(draft) {
  const key = entryKey(draft);
  const entered = draft[key] ?? [];
  const replay = (/** @type {number} */ count) =>
    library.answer(asking('replay', { ...draft, of: undefined, [key]: entered.slice(0, count) }));

  /** @type {Roll[]} */
  const rolls = [];
  let first = 0;
  for (let answer = replay(0); answer.pending?.dice && rolls.length < MOST_ROLLS; ) {
    /** @type {Roll} */
    const roll = { asked: answer.pending, first, size: key === 'totals' ? 1 : sidesOf(answer.pending).length };
    rolls.push(roll);
    const numbers = entered.slice(first, first + roll.size);
    const gap = [...numbers, ''].indexOf('');
    answer = replay(first + gap);
    roll.problem = answer.error?.message.replace(`${answer.error.path}: `, '');
    if (answer.error || gap < roll.size) return { rolls, used: entered.slice(0, first), spare: [] };
    first += roll.size;
  }
  const spare = rolls.length > 0 ? entered.slice(first) : entered;
  return {
    rolls,
    used: entered.slice(0, [...entered, ''].indexOf('', first)),
    spare: spare.filter((each) => each !== ''),
  };
}

/**
 * Returns the size of each die that is asked for, for the boxes to enter them in.
 *
 * @param {Pending} asked
 */
export function sidesOf({ dice = '' }) {
  const terms = [...dice.matchAll(/(\d*)d(\d+)/g)];
  return terms.flatMap(([, count, sides]) => Array(Number(count || 1)).fill(Number(sides)));
}
