/** @import { Data, Draft, Input, Json, Shape } from '../types.js' */
import { findName, isData, mapEntries } from './data.js';

/**
 * Returns the object with its keys in their usual letter case.
 *
 * @param {Data} object
 * @param {string[]} known
 * @throws {Error} if two keys differ only in case
 */
export function respellKeys(object, known) {
  const keys = Object.keys(object).map((key) => findName(key, known) ?? key);
  const twice = keys.find((key, index) => keys.indexOf(key) < index);
  if (twice !== undefined) throw new Error(`"${twice}" is given twice`);
  return mapEntries(object, (key, value) => [findName(key, known) ?? key, value]);
}

/**
 * The rules take names in any letter case, but a form has to find them. What does not fit its shape is left as it is.
 *
 * @param {Json | undefined} value
 * @param {Shape} shape
 * @param {Draft['creatures']} creatures
 * @returns {Json | undefined}
 */
export function respell(value, shape, creatures) {
  if (shape.type === 'maybe') return respell(value, shape.value, creatures);
  if (shape.type === 'one-of' || shape.type === 'creature') {
    const names = shape.type === 'one-of' ? shape.names : Object.keys(creatures);
    return typeof value === 'string' ? (findName(value, names) ?? value) : value;
  }
  if (shape.type === 'list' && Array.isArray(value)) {
    return value.map((item) => respell(item, shape.item, creatures) ?? null);
  }
  if (shape.type === 'map' && isData(value)) {
    const entries = respellKeys(value, shape.key.type === 'one-of' ? shape.key.names : []);
    return mapEntries(entries, (key, item) => [key, respell(item, shape.value, creatures)]);
  }
  return shape.type === 'struct' && isData(value) ? respellMembers(value, shape.members, creatures) : value;
}

/**
 * @param {Data} object
 * @param {Pick<Input, 'id' | 'shape'>[]} members
 * @param {Draft['creatures']} creatures
 * @returns {Data}
 */
export function respellMembers(object, members, creatures) {
  const ids = members.map((member) => member.id);
  return mapEntries(respellKeys(object, ids), (key, value) => {
    const shape = members.find((member) => member.id === key)?.shape;
    return [key, shape ? respell(value, shape, creatures) : value];
  });
}
