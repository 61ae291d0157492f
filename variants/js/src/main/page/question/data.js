/** @import { Data, Json } from '../types.js' */

/**
 * @param {unknown} value
 * @returns {value is Data}
 */
export function isData(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Reads a key that a user chose, which may be one that every object inherits, such as "constructor".
 *
 * @template T
 * @param {Record<string, T> | undefined} object
 * @param {string} key
 */
export function own(object, key) {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

/**
 * Returns a copy with one key changed, or without it if the value is undefined.
 *
 * @template {Data} T
 * @param {T} object
 * @param {string} key
 * @param {Json | undefined} value
 * @returns {T}
 */
export function put(object, key, value) {
  const copy = { ...object, [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

/**
 * @template {Json[] | Data} T
 * @param {T} collection
 */
export function unlessEmpty(collection) {
  return Object.keys(collection).length > 0 ? collection : undefined;
}

/**
 * Returns a copy with one item replaced, or without it if the item is undefined.
 *
 * @template T
 * @param {T[]} list
 * @param {number} index
 * @param {T | undefined} item
 */
export function replaced(list, index, item) {
  return item === undefined ? list.toSpliced(index, 1) : list.with(index, item);
}

/**
 * @template T, U
 * @param {Record<string, T>} object
 * @param {(key: string, value: T) => [string, U]} change
 * @returns {Record<string, U>}
 */
export function mapEntries(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => change(key, value)));
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Finds a name in any letter case.
 *
 * @param {string} name
 * @param {string[]} known
 */
export function findName(name, known) {
  const fold = (/** @type {string} */ text) => text.trim().normalize().toLowerCase();
  return known.find((each) => fold(each) === fold(name));
}

/**
 * Returns a whole number as a number, and anything else as it was typed, for the rules to name what is wrong.
 *
 * @param {string} text
 */
export function typedNumber(text) {
  const plain = text.trim().replace('\u2212', '-');
  if (plain === '') return undefined;
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : text;
}
