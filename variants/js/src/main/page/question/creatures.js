/** @import { Data, Description, Draft, Fight, Json, Shape, Step } from '../types.js' */
import { findName, isData, mapEntries, put, unlessEmpty } from './data.js';
import { actionOf } from './systems.js';

/**
 * Returns a name that no creature or side has: this one, or this one with a number.
 *
 * @param {string} wanted
 * @param {Draft} draft
 */
export function freeName(wanted, draft) {
  let name = wanted;
  for (let number = 2; findName(name, takenNames(draft)); number++) name = `${baseName(wanted)} ${number}`;
  return name;
}

/** @type {(draft: Draft) => string[]} */
export const takenNames = (draft) => Object.keys({ ...draft.creatures, ...draft.fight?.sides });

/** @type {(name: string) => string} */
export const baseName = (name) => name.replace(/ \d+$/, '');

/**
 * Renames creatures or sides wherever the draft names them. One whose new name is undefined is taken out.
 *
 * @param {Draft} draft
 * @param {Description} rules
 * @param {Map<string, string | undefined>} changes
 * @returns {Draft}
 */
export function renamed(draft, rules, changes) {
  /** @type {(name: string) => string[]} */
  const name = (old) => (changes.has(old) ? [changes.get(old) ?? []].flat() : [old]);
  /** @type {<T>(object: Record<string, T>, change: (value: T) => T) => Record<string, T>} */
  const keys = (object, change) =>
    Object.fromEntries(Object.entries(object).flatMap(([key, value]) => name(key).map((to) => [to, change(value)])));

  // A measure or a condition starts with its creature's name and a dot. The name may itself hold dots.
  const longestFirst = takenNames(draft).toSorted((one, other) => other.length - one.length);
  /** @type {(text: string) => string[]} */
  const measure = (text) => {
    const owner = longestFirst.find((each) => findName(text.slice(0, each.length + 1), [`${each}.`]));
    return owner === undefined ? [text] : name(owner).map((to) => to + text.slice(owner.length));
  };

  /** @type {(value: Json | undefined, shape: Shape | undefined) => Json | undefined} */
  const within = (value, shape) => {
    if (shape?.type === 'creature' && typeof value === 'string') return name(value)[0];
    if (shape?.type === 'maybe') return within(value, shape.value);
    if (shape?.type === 'list' && Array.isArray(value)) {
      return value.map((item) => within(item, shape.item)).filter((item) => item !== undefined);
    }
    return shape?.type === 'struct' && isData(value) ? members(value, shape.members) : value;
  };
  /** @type {(object: Data, inputs: {id: string, shape: Shape}[]) => Data} */
  const members = (object, inputs) =>
    mapEntries(object, (key, value) => [key, within(value, inputs.find(({ id }) => id === key)?.shape)]);
  /** @type {(step: Step) => Step} */
  const step = (old) => {
    const inputs = actionOf(old, rules)?.parameters ?? [];
    const changed = members(old, [{ id: 'actor', shape: { type: 'creature' } }, ...inputs]);
    return put(changed, 'when', old.when ? [old.when].flat().map(String).flatMap(measure) : undefined);
  };
  /** @type {(fight: Fight) => Fight} */
  const fight = (old) => ({
    ...old,
    sides: keys(old.sides, (names) => names.flatMap(name)),
    order: old.order?.flatMap(name),
    tactics: old.tactics && keys(old.tactics, (entries) => entries.map(step)),
    reactions: old.reactions && keys(old.reactions, (ids) => ids),
  });

  /** @type {(texts: string[] | undefined) => string[] | undefined} */
  const measures = (texts) => texts && unlessEmpty(texts.flatMap(measure));
  return {
    ...draft,
    creatures: keys(draft.creatures, (sheet) => members(sheet, rules.fields)),
    steps: draft.steps?.map(step),
    fight: draft.fight && fight(draft.fight),
    of: measures(draft.of),
    until: measures(draft.until),
    claim: measures(draft.claim),
  };
}
