/** @import { Change, Chance, Data, Json } from '../types.js' */
import { isData } from '../question/data.js';

/**
 * Returns an id as words: "psychic-succor" and "maxHp" give "psychic succor" and "max hp".
 *
 * @param {string} id
 */
export function words(id) {
  return id
    .replace(/(?<=\p{L})-|-(?=\p{L})/gu, ' ')
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** @type {(id: string) => string} */
export const label = (id) => words(id).replace(/^./, (letter) => letter.toUpperCase());

// The first use of Intl holds the page up for longer than its first answer takes.
/** @type {(number: number) => string} */
const grouped = (number) => (Math.abs(number) < 1000 ? String(number) : number.toLocaleString('en'));

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? '' : 's'}`;

/**
 * Returns a measure as words: "guard.maxHp" gives "guard: max hp".
 *
 * @param {string} measure
 * @param {string[]} creatures
 */
export function measureLabel(measure, creatures) {
  const [owner] = creatures.filter((name) => measure.startsWith(`${name}.`)).sort((a, b) => b.length - a.length);
  return owner === undefined ? label(measure) : `${owner}: ${words(measure.slice(owner.length + 1))}`;
}

/**
 * Never rounds what is possible to 0%, nor what is uncertain to 100%.
 *
 * @param {number} chance
 */
export function percent(chance, digits = 1) {
  const least = 10 ** -digits;
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance * 100 < least) return `<${least}%`;
  return chance * 100 > 100 - least ? `>${100 - least}%` : `${(chance * 100).toFixed(digits)}%`;
}

/**
 * Marks a sampled chance as one.
 *
 * @param {Chance} chance
 */
export function chanceText({ chance, high }) {
  return high !== undefined ? `~${percent(chance)}`.replace(/~(?=[<>])/, '') : percent(chance);
}

/** @type {(chance: Chance) => string} */
export const intervalText = ({ low = 0, high = 1 }) => `${percent(low)} to ${percent(high)}`;

/** @type {(number: number) => string} */
export const decimal = (number) => grouped(Number(number.toFixed(2)));

/** @type {(value: Json | undefined) => string} */
export function valueText(value) {
  if (Array.isArray(value)) return value.map(valueText).join(', ') || 'none';
  if (isData(value)) return valuesText(value) || 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? 'none');
}

/** @type {(values: Data) => string} */
export function valuesText(values) {
  return Object.entries(values)
    .map(([name, value]) => (name === 'outcome' ? valueText(value) : `${words(name)} ${valueText(value)}`))
    .join(', ');
}

/** @type {(change: Change) => string} */
export const changeText = ({ who, field, before, after }) =>
  `${who}: ${words(field)} ${valueText(before)} → ${valueText(after)}`;

/** @param {Data} step */
export function stepText(step) {
  const targets = [step.target ?? step.targets ?? []].flat().join(', ');
  return `${label(String(step.do ?? ''))}${targets && ` at ${targets}`}`;
}
