/** @import { Draft, Spread } from '../types.js' */
import { library } from '../engine/library.js';
import { departures } from '../question/house-rules.js';
import { valueLabel } from './chart.js';
import { isNumeric } from './spreads.js';
import { chanceText, decimal, measureLabel, valuesText } from './words.js';

const MOST_VALUES = 8;

/** @type {(text: string) => string} */
export const plain = (text) => library.escapeMarkdown(text);

/** @type {(text: string) => string} */
export const bold = (text) => `**${plain(text)}**`;

/** @type {(text: string) => string} */
export const item = (text) => `- ${plain(text)}`;

/**
 * Sums a measure up in a line, since chats show no tables.
 *
 * @param {Spread} spread
 * @param {Draft} draft
 */
export function spreadItem({ measure, chances, mean }, draft) {
  const name = measureLabel(measure, Object.keys(draft.creatures));
  if (isNumeric(chances) && mean !== undefined) {
    return item(`${name}: mean ${decimal(mean)}, from ${chances[0]?.value} to ${chances.at(-1)?.value}`);
  }
  const likeliest = chances.toSorted((one, other) => other.chance - one.chance).slice(0, MOST_VALUES);
  return item(`${name}: ${likeliest.map((each) => `${valueLabel(each.value)} ${chanceText(each)}`).join(', ')}`);
}

/**
 * Returns what the answer rests on: the sheets, and the rulings that are not the default.
 *
 * @param {Draft} draft
 * @param {[string, import('../types.js').Data][]} sheets
 */
export function givens(draft, sheets = Object.entries(draft.creatures)) {
  const rulings = valuesText(departures(draft.system, draft.rulings));
  return [
    plain(`Under ${draft.system}${rulings && `, ruling ${rulings}`}:`),
    ...sheets.map(([name, sheet]) => item(`${name}: ${valuesText(sheet) || 'a blank sheet'}`)),
  ];
}
