/** @import { Action, Data, Description, Draft, Json, Shape, Step } from '../types.js' */
import { library } from '../engine/library.js';
import { asking } from './asking.js';
import { mapEntries, own, put, unlessEmpty } from './data.js';
import { houseRules } from './house-rules.js';
import { rulesOf } from './systems.js';

// Weapons and target numbers are the GM's, so these are only something to start from.
export const WEAPON = { do: 'strike', aim: 'random-foe', attack: '1d20+1', needs: 13, amount: '1d8' };
const GM_NUMBER = 10;

/**
 * Returns the ready-made psion using a power on the ready-made opponent.
 *
 * @param {string} system
 * @returns {Draft}
 */
export function tableExample(system) {
  const rules = rulesOf({ system });
  const game = { ...emptyGame(system), creatures: { Psion: rules.samples.psion, Guard: rules.samples.opponent } };
  const action = signatureAction(rules);
  return action ? withStep(game, 0, action) : game;
}

/**
 * Returns two ready-made psions against three ready-made opponents.
 *
 * @param {string} system
 * @returns {Draft}
 */
export function fightExample(system) {
  const rules = rulesOf({ system });
  const { samples } = rules;
  const sides = { Psions: ['Psion 1', 'Psion 2'], Guards: ['Guard 1', 'Guard 2', 'Guard 3'] };
  return {
    ...emptyGame(system),
    creatures: Object.fromEntries([
      ...sides.Psions.map((name) => [name, samples.psion]),
      ...sides.Guards.map((name) => [name, samples.opponent]),
    ]),
    fight: { sides, tactics: { Psions: psionTactics(rules), Guards: [WEAPON] } },
  };
}

/**
 * Returns tactics for the ready-made psion: its attack for as long as it can, and then a weapon.
 *
 * @param {Description} rules
 */
export function psionTactics(rules) {
  const action = signatureAction(rules);
  return action?.purpose === 'attack' ? [tacticFor(action), WEAPON] : [WEAPON];
}

/** @type {(system: string) => Draft} */
const emptyGame = (system) => put({ system, creatures: {} }, 'rulings', unlessEmpty(houseRules(system)));

/**
 * Prefers an attack that the ready-made psion names on its sheet, and the earlier the better.
 *
 * @param {Description} rules
 */
function signatureAction(rules) {
  const actions = rules.actions.filter((action) => action.own);
  const named = Object.values(rules.samples.psion).flat();
  const known = named.flatMap((id) => actions.filter((action) => action.id === id));
  return [...known, ...actions].find((action) => action.purpose === 'attack') ?? known[0] ?? actions[0];
}

/**
 * Sets or adds a step that takes this action, and gives its actor what the action needs.
 *
 * @param {Draft} draft
 * @param {number} index
 * @param {Action} action
 * @returns {Draft}
 */
export function withStep(draft, index, action) {
  const steps = draft.steps ?? [];
  const old = steps[index] ?? {};
  const names = Object.keys(draft.creatures);
  const actor = typeof old.actor === 'string' ? old.actor : names[0];
  const aimedAt = [old.target ?? old.targets ?? []].flat();
  const others = aimedAt.length > 0 ? aimedAt : names.filter((name) => name !== actor).slice(0, 1);

  /** @type {Step} */
  const step = { do: action.id, ...(action.needsActor && { actor }), ...parametersFor(action) };
  for (const { id, required } of action.parameters) {
    const wanted = required || action.recipient === 'foe';
    if (id === 'target' && wanted && !('targets' in step)) step.target = others[0];
    if (id === 'targets' && wanted && !('target' in step)) step.targets = others;
  }
  const able = equipped({ ...draft, steps: steps.toSpliced(index, 1, step) });
  return { ...able, steps: steps.toSpliced(index, 1, completed(step, action, able)) };
}

/**
 * Some uses need a parameter that others do without, such as the GM's target number. The rules name it when asked.
 *
 * @param {Step} step
 * @param {Action} action
 * @param {Draft} draft
 * @returns {Step}
 */
function completed(step, action, draft) {
  const { system, settings, rulings, creatures } = draft;
  const { error } = library.answer({ ask: 'replay', system, settings, rulings, creatures, steps: [step] });
  const missing = action.parameters.find(({ id }) => id === error?.path && !(id in step));
  return missing ? completed({ ...step, [missing.id]: startingValue(missing.shape, GM_NUMBER) }, action, draft) : step;
}

/**
 * Returns an entry of a tactic that takes this action.
 *
 * @param {Action} action
 * @returns {Step}
 */
export function tacticFor(action) {
  if (action.id === WEAPON.do && !action.own) return WEAPON;
  const takes = (/** @type {string} */ id) => action.parameters.some((parameter) => parameter.id === id);
  const foes = takes('targets') ? 'foes' : 'weakest-foe';
  const aims = { foe: foes, anyone: foes, ally: 'weakest-ally', self: undefined };
  const aim = takes('target') || takes('targets') ? aims[action.recipient] : undefined;
  return put({ do: action.id, ...parametersFor(action) }, 'aim', aim);
}

/** @type {(action: Action) => Data} */
function parametersFor(action) {
  const needed = action.parameters.filter(({ id, required }) => required && id !== 'target' && id !== 'targets');
  return { ...Object.fromEntries(needed.map(({ id, shape }) => [id, startingValue(shape)])), ...action.example };
}

/**
 * @param {Shape} shape
 * @returns {Json}
 */
export function startingValue(shape, number = 1) {
  switch (shape.type) {
    case 'whole':
      return Math.min(Math.max(number, shape.min ?? number), shape.max ?? Number.POSITIVE_INFINITY);
    case 'dice':
      return '1d6';
    case 'flag':
      return true;
    case 'one-of':
      return shape.names[0] ?? '';
    case 'maybe':
      return startingValue(shape.value, number);
    case 'list':
      return [];
    case 'map':
      return {};
    case 'struct':
      return Object.fromEntries(shape.members.filter((m) => m.required).map((m) => [m.id, startingValue(m.shape)]));
    default:
      return '';
  }
}

/**
 * Gives the creatures the powers that these steps need. A draft that is wrong stays as it is.
 *
 * @param {Draft} draft
 * @returns {Draft}
 */
export function equipped(draft, steps = draft.steps) {
  try {
    const { system, settings, rulings, creatures } = draft;
    const changes = library.equip(asking('odds', { system, settings, rulings, creatures, steps }));
    return { ...draft, creatures: mapEntries(creatures, (name, sheet) => [name, { ...sheet, ...own(changes, name) }]) };
  } catch {
    return draft;
  }
}
