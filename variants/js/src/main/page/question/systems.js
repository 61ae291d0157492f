/** @import { Data, Description, Step } from '../types.js' */
import { library } from '../engine/library.js';

/** @type {Map<string, Description>} */
const described = new Map();

/**
 * @param {{system: string, settings?: Data}} game
 * @throws {Error} if there is no such system, or its settings are wrong
 */
export function rulesOf({ system, settings }) {
  const key = JSON.stringify([system, settings]);
  const rules = described.get(key) ?? library.describe(system, settings);
  described.set(key, rules);
  return rules;
}

/**
 * @param {Step} step
 * @param {Description} rules
 */
export function actionOf(step, rules) {
  return rules.actions.find((action) => action.id === step.do);
}

/** The system that the page opens on, which the build names. */
export function firstSystem() {
  const named = document.documentElement.dataset.system ?? '';
  return library.systems().includes(named) ? named : (library.systems()[0] ?? '');
}
