/** @import { Answer } from '../types.js' */
import { figureOf } from './spreads.js';
import { count, decimal, percent } from './words.js';

/**
 * Says how the figures were had, and anything that they leave out.
 *
 * @param {Answer} answer
 */
export function methodText({ odds, trials = 0, neverEnds, endlessChance, meanRepeats }, plays = 'play') {
  const sentences = [odds ? 'Exact odds.' : `Estimated from ${count(trials, plays)}.`];
  const never = endlessChance ?? neverEnds;
  if (meanRepeats && plays === 'play') sentences.push(`It takes ${decimal(figureOf(meanRepeats))} tries on average.`);
  if (typeof never === 'number') sentences.push(`${never} of them could never end.`);
  else if (never && figureOf(never) > 0) sentences.push(`Play never ends ${percent(figureOf(never))} of the time.`);
  return sentences.join(' ');
}
