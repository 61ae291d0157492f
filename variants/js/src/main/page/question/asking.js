/** @import { Data, Draft } from '../types.js' */

/** @type {Record<string, string[] | undefined>} */
const ONLY_FOR = {
  dice: ['dispute', 'replay'],
  totals: ['dispute', 'replay'],
  claim: ['dispute'],
  trials: ['simulate'],
  within: ['estimate', 'advise'],
  pause: [],
  byHand: [],
  viewer: [],
  actor: [],
  targets: [],
  allies: [],
  rollForMe: [],
};

/**
 * One draft serves several asks, so each gets only the keys that go with it.
 *
 * @param {string} ask
 * @param {Draft} draft
 * @returns {Data}
 */
export function asking(ask, draft) {
  const kept = Object.entries(draft).filter(([key]) => !Object.hasOwn(ONLY_FOR, key) || ONLY_FOR[key]?.includes(ask));
  return { ask, ...Object.fromEntries(kept.filter(([key]) => key !== 'ask')) };
}
