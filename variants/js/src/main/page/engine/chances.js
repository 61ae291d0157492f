/** @import { Answer, Ask, Draft } from '../types.js' */
import { asking } from '../question/asking.js';

const FIRST_TRIALS = [100, 1000, 5000];
const LAST_TRIALS = 40_000;
const ROUGHLY = 0.1;

/**
 * Gives ever sharper answers: a rough one at once, and an exact one if that can be had. They all have the same seed, so
 * a link opens on the same figures.
 *
 * @param {Ask} ask
 * @param {Draft} draft
 * @param {string[]} [onlySampled] further measures, which would put exact odds out of reach
 * @returns {AsyncGenerator<Answer, void>} an exact answer keeps the last `intervals` of those measures
 */
export async function* chances(ask, draft, onlySampled = []) {
  const seed = draft.seed ?? 1;
  const of = draft.of && [...draft.of, ...onlySampled];
  const sample = (/** @type {number} */ trials) => ask({ ...asking('simulate', draft), of, seed, trials });

  if (!draft.fight && !draft.until && draft.repeat === undefined) {
    const exact = await ask(asking('odds', draft));
    if (exact.error?.kind !== 'limit') return yield exact;
  }
  /** @type {Answer | undefined} */
  let sampled;
  for (const trials of FIRST_TRIALS) {
    const answer = await sample(trials);
    if (answer.error?.kind === 'limit') break;
    yield answer;
    if (answer.error) return;
    sampled = answer;
  }
  const estimate = await ask({ ...asking('estimate', draft), seed, within: ROUGHLY });
  if (!sampled) return yield estimate;
  if (estimate.method === 'exact') {
    return yield { ...estimate, intervals: sampled.intervals, means: { ...sampled.means, ...estimate.means } };
  }
  const last = await sample(LAST_TRIALS);
  if (!last.error) yield last;
}
