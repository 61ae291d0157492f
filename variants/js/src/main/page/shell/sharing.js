/** @import { Data, Place } from '../types.js' */
import { asking } from '../question/asking.js';

/**
 * @param {string} text
 * @param {string} done what to say if it works
 * @returns {Promise<string>} what to tell the user
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    prompt('Copy this:', text);
    return '';
  }
}

/**
 * Saves the question as a scenario, which the command line answers too.
 *
 * @param {Place} place
 */
export function saveScenario({ view, draft }) {
  const ask = draft.fight ? 'estimate' : view === 'dispute' ? 'dispute' : 'odds';
  saveFile(`${draft.system}-${draft.fight ? 'fight' : ask}.json`, asking(ask, draft));
}

/**
 * @param {string} name
 * @param {Data} data
 */
export function saveFile(name, data) {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(data, null, 2)}\n`)}`;
  link.download = name;
  link.click();
}
