/** @import { Data, Description, Draft, Fight, Json, Shape, Step } from '../types.js' */
import { findName, isData, mapEntries } from './data.js';
import { respell, respellKeys, respellMembers } from './spelling.js';
import { rulesOf } from './systems.js';

const LISTS_OF_TEXT = ['of', 'until', 'claim'];
const KEYS = [
  ...['ask', 'system', 'settings', 'rulings', 'combat', 'creatures', 'first', 'steps', 'fight', 'repeat', 'seed'],
  ...['dice', 'totals', 'trials', 'within', 'pause', 'byHand', 'viewer', 'actor', 'targets', ...LISTS_OF_TEXT],
];
const MOST_ITEMS = 200;

/** @type {Shape} */
const CREATURES = { type: 'list', item: { type: 'creature' } };

/**
 * Makes a draft of what a link or a file holds. Only its outline is checked: the form shows what else is wrong.
 *
 * @param {Json} data
 * @returns {Draft}
 * @throws {Error} naming what the form could not show
 */
export function readDraft(data) {
  const scenario = respellKeys(object(data, 'a scenario'), KEYS);
  if (typeof scenario.system !== 'string') throw new Error('a scenario needs "system", the name of its rules');
  const settings = scenario.settings === undefined ? undefined : object(scenario.settings, '"settings"');
  const rules = rulesOf({ system: scenario.system, settings });
  const sheets = mapEntries(object(scenario.creatures ?? {}, '"creatures"'), (name, sheet) => [
    name,
    object(sheet, `the sheet of ${name}`),
  ]);
  const creatures = mapEntries(sheets, (name, sheet) => [name, respellMembers(sheet, rules.fields, sheets)]);

  /** @type {Draft} */
  const draft = { ...scenario, system: rules.id, creatures };
  if ('rulings' in scenario) draft.rulings = readRulings(object(scenario.rulings, '"rulings"'), rules);
  if ('steps' in scenario) draft.steps = readSteps(scenario.steps, '"steps"', rules, creatures);
  if ('fight' in scenario) draft.fight = readFight(object(scenario.fight, '"fight"'), rules, creatures);
  for (const key of ['dice', 'totals'].filter((each) => each in scenario)) list(scenario[key], `"${key}"`);
  for (const key of LISTS_OF_TEXT.filter((each) => each in scenario)) draft[key] = texts(scenario[key], `"${key}"`);
  return draft;
}

/**
 * @param {Data} rulings
 * @param {Description} rules
 */
function readRulings(rulings, rules) {
  const members = rules.rulings.map(({ id, values }) => ({ id, shape: oneOf(values.map((value) => value.id)) }));
  return mapEntries(respellMembers(rulings, members, {}), (id, value) => [id, String(value)]);
}

/**
 * @param {Json | undefined} steps
 * @param {string} what
 * @param {Description} rules
 * @param {Draft['creatures']} creatures
 * @returns {Step[]}
 */
function readSteps(steps, what, rules, creatures) {
  return list(steps, what).map((item) => {
    const step = respellKeys(object(item, `each of ${what}`), ['do', 'aim', 'when']);
    if (typeof step.do !== 'string') throw new Error(`each of ${what} needs "do", the name of its action`);
    const name = step.do;
    const action = rules.actions.find(({ id }) => findName(name, [id]));
    /** @type {{id: string, shape: Shape}[]} */
    const members = [
      { id: 'actor', shape: { type: 'creature' } },
      { id: 'reactions', shape: { type: 'list', item: oneOf(rules.reactions) } },
      ...(action?.parameters ?? []),
    ];
    return { ...respellMembers(step, members, creatures), do: action?.id ?? name };
  });
}

/**
 * @param {Data} given
 * @param {Description} rules
 * @param {Draft['creatures']} creatures
 */
function readFight(given, rules, creatures) {
  const data = respellKeys(given, ['sides', 'order', 'tactics', 'reactions', 'rounds']);
  /** @type {(names: Json | undefined, what: string) => string[]} */
  const members = (names, what) => texts(respell(names, CREATURES, creatures), what);
  const sides = mapEntries(object(data.sides, '"sides"'), (side, names) => [side, members(names, `the side ${side}`)]);
  /** @type {(key: string) => Data} */
  const byOwner = (key) => respellKeys(object(data[key], `"${key}"`), Object.keys({ ...creatures, ...sides }));

  /** @type {Fight} */
  const fight = { ...data, sides };
  if ('order' in data) fight.order = members(data.order, '"order"');
  if ('tactics' in data) {
    fight.tactics = mapEntries(byOwner('tactics'), (who, steps) => [
      who,
      readSteps(steps, `the tactics of ${who}`, rules, creatures),
    ]);
  }
  if ('reactions' in data) {
    fight.reactions = mapEntries(byOwner('reactions'), (who, ids) => [who, texts(ids, `the reactions of ${who}`)]);
  }
  return fight;
}

/** @type {(names: string[]) => Shape} */
const oneOf = (names) => ({ type: 'one-of', names });

/** @type {(value: Json | undefined, what: string) => Data} */
function object(value, what) {
  if (!isData(value)) throw new Error(`${what} must be an object, in { }`);
  return fitting(value, what);
}

/** @type {(value: Json | undefined, what: string) => Json[]} */
function list(value, what) {
  if (!Array.isArray(value)) throw new Error(`${what} must be a list, in [ ]`);
  return fitting(value, what);
}

/** @type {(value: Json | undefined, what: string) => string[]} */
function texts(value, what) {
  return (typeof value === 'string' ? [value] : list(value, what)).map((item) => {
    if (typeof item === 'object') throw new Error(`${what} must hold only text`);
    return String(item);
  });
}

/** @type {<T extends object>(collection: T, what: string) => T} */
function fitting(collection, what) {
  if (Object.keys(collection).length > MOST_ITEMS) {
    throw new Error(`${what} has more than the ${MOST_ITEMS} entries that this page shows; use the command line`);
  }
  return collection;
}
