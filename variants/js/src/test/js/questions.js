// Makes the scenarios on which JavaScript is compared with the JVM.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as psionics from '../../../target/npm/psionics.mjs';
import { inRepository } from './paths.js';

const GAME_KEYS = ['format', 'system', 'settings', 'rulings', 'combat', 'creatures', 'turn'];
const PLAN_KEYS = ['first', 'steps', 'fight', 'repeat', 'until', 'choices', 'of'];
const STRIKE = { do: 'strike', aim: 'random-foe', attack: '1d20+3', needs: 11, amount: '1d8+1' };

const only = (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)));

export function testData(name) {
  const folder = inRepository(`variants/all/src/test/resources/${name}`);
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  const lines = files.flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n').filter(Boolean));
  return lines.map((line) => {
    const { expect: _expect, ...scenario } = psionics.parse(line);
    return scenario;
  });
}

/** Gives a game for each action of each system, taken by the ready-made psion against every reaction. */
export function everyAction() {
  return psionics.systems().flatMap((system) => {
    const { actions, samples, reactions } = psionics.describe(system);
    return actions.map((action) => {
      const step = { do: action.id, actor: 'kira', ...(action.recipient === 'foe' && { reactions }) };
      for (const { id, shape, required } of action.parameters) {
        if (required || (id === 'target' && action.recipient === 'foe')) step[id] = valueFor(shape);
      }
      const creatures = { kira: samples.psion, Zoë: samples.psion, guard: samples.opponent };
      return equipped({ system, creatures, steps: [{ ...step, ...action.example }] });
    });
  });
}

function valueFor(shape) {
  if (shape.type === 'list') return shape.item.type === 'creature' ? ['Zoë', 'guard'] : [valueFor(shape.item)];
  const whole = Math.min(Math.max(3, shape.min ?? 3), shape.max ?? 3);
  return { whole, flag: true, 'one-of': shape.names?.[0], text: 'x', creature: 'Zoë', dice: '2d4+1' }[shape.type] ?? {};
}

function equipped(game) {
  if (psionics.answer({ ...game, ask: 'replay' }).error) return game;
  const changes = psionics.equip({ ...game, ask: 'replay' });
  const creatures = Object.entries(game.creatures).map(([name, sheet]) => [name, { ...sheet, ...changes[name] }]);
  return { ...game, creatures: Object.fromEntries(creatures) };
}

export function everyFight() {
  return psionics.systems().flatMap((system) => {
    const { samples, reactions } = psionics.describe(system);
    const creatures = { a: samples.psion, b: samples.psion, c: samples.opponent, d: samples.opponent };
    const fights = [
      { sides: { us: ['a', 'b'], them: ['c', 'd'] }, tactics: { them: [STRIKE] }, reactions: { us: reactions } },
      { sides: { us: ['a', 'c'], them: ['b', 'd'] }, order: ['d', 'a', 'b', 'c'], tactics: { d: [STRIKE] }, rounds: 3 },
    ];
    return fights.map((fight) => ({ system, creatures, fight, of: ['winner', 'length', 'a.down'] }));
  });
}

/**
 * Puts one game's question in every way. Later questions follow from earlier answers, as they do at a table.
 *
 * @param ask answers a scenario, and keeps it for the comparison
 */
export function askEveryWay(scenario, ask) {
  const game = only(scenario, GAME_KEYS);
  const play = only(scenario, [...GAME_KEYS, ...PLAN_KEYS]);
  const names = Object.keys(game.creatures ?? {});
  const isShort = !play.fight && !play.until && (play.repeat ?? 1) * (play.steps?.length ?? 0) <= 4;

  const rolled = ask({ ...play, ask: 'roll', seed: 1 });
  const dice = rolled.dice ?? [];
  ask({ ...play, ask: 'roll', seed: '-9007199254740993', of: undefined, viewer: names.slice(-1) });
  ask({ ...play, ask: 'simulate', seed: 3, trials: 30 });
  ask({ ...play, ask: 'replay', dice });
  ask({ ...game, ask: 'options', actor: names[0], targets: names.slice(1, 3) });
  if (isShort) {
    ask({ ...play, ask: 'odds' });
    ask({ ...play, ask: 'estimate', seed: 4, within: 0.1 });
    ask({ ...play, ask: 'dispute', dice, claim: 'outcome=success' });
    ask({ ...play, ask: 'dispute', totals: [7, 7] });
    if (rolled.next) ask({ ...rolled.next, ask: 'roll', steps: play.steps });
  }

  const paused = ask({ ...play, ask: 'replay', dice: dice.slice(0, dice.length >> 1) });
  if (paused.pending) ask({ ...paused.next, ask: 'replay', dice: dice.slice(dice.length >> 1) });
  const fight = play.fight && { ...play.fight, players: names.slice(0, 1) };
  playOn(ask({ ...play, fight, ask: 'roll', seed: 5, pause: true, byHand: names.slice(0, 1) }), ask);
}

/** Answers a few prompts, each from the game as it was saved. */
export function playOn(first, ask) {
  let answer = first;
  for (let turn = 0; answer.pending && turn < 3; turn++) {
    const { options } = answer.pending;
    answer = ask({ ...answer.next, ask: 'roll', ...(options ? { choices: [options[0]] } : { dice: [1 + turn] }) });
  }
}

const WRONG_VALUES = [null, true, -7, 2.5, 1e30, '', 'İnconnu "\\ 😀', [], { '\u0000': [] }];

/** Gives copies of a value, each with one part of it wrong, missing or misspelt. */
export function* spoiled(value) {
  if (typeof value === 'string') yield* [value.toUpperCase(), `${value}x`];
  yield* WRONG_VALUES;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    const put = (changed) => (Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed });
    for (const changed of spoiled(part)) yield put(changed);
    if (!Array.isArray(value)) yield* [put(undefined), { ...put(undefined), [`${key}e`]: part }];
  }
}

/** Gives the text cut short, or with a stray character, at many places. */
export function* damaged(text) {
  const strays = ['"', '}', ']', ',', '\\', "'", '\u0001', 'é', '“', '/', '-', '.', '0', 'e', '😀'];
  for (let at = 1; at < text.length; at++) {
    yield text.slice(0, at);
    yield text.slice(0, at) + strays[at % strays.length] + text.slice(at);
  }
}
