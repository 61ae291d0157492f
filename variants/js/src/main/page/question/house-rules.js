/** @import { Json } from '../types.js' */
import { store, stored } from './stored.js';
import { rulesOf } from './systems.js';

/**
 * Returns the rulings that this browser keeps for a system. New questions start with them.
 *
 * @param {string} system
 */
export function houseRules(system) {
  return departures(system, Object.fromEntries(new URLSearchParams(stored(`house.${system}`) ?? '')));
}

/**
 * @param {string} system
 * @param {Record<string, Json> | undefined} rulings
 * @returns {string} what to tell the user
 */
export function keepHouseRules(system, rulings) {
  return store(`house.${system}`, new URLSearchParams(departures(system, rulings)).toString())
    ? 'House rules kept in this browser. New questions start with them.'
    : 'This browser keeps nothing between visits, so save your house rules as a file.';
}

/**
 * Returns the rulings that differ from the defaults, in the rulebook's order.
 *
 * @param {string} system
 * @param {Record<string, Json> | undefined} rulings
 * @returns {Record<string, string>}
 */
export function departures(system, rulings) {
  return Object.fromEntries(
    rulesOf({ system }).rulings.flatMap((ruling) => {
      const value = ruling.values.find(({ id }) => id === rulings?.[ruling.id]);
      return value && value.id !== ruling.default ? [[ruling.id, value.id]] : [];
    }),
  );
}
