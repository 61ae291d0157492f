/** @import { Answer, Data } from '../types.js' */
import { library } from './library.js';

const MOST_MILLIS = 150;

/**
 * Answers a single step on the page's own thread, so that the first chart does not wait for a Worker to compile the
 * rules. It gives up on anything that is or turns out to be longer.
 *
 * @param {Data} scenario
 * @returns {Answer | undefined}
 */
export function answerAtOnce(scenario) {
  const isOneStep = Array.isArray(scenario.steps) && scenario.steps.length <= 1;
  if (!isOneStep || ['fight', 'first', 'repeat', 'until', 'trials'].some((key) => scenario[key])) return undefined;

  const deadline = performance.now() + MOST_MILLIS;
  let late = false;
  const answer = library.answer(scenario, () => {
    late = performance.now() > deadline;
    if (late) throw new Error('too slow for the page');
  });
  return late ? undefined : answer;
}
