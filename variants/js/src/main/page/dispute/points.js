/** @import { Play, Point, Reading } from '../types.js' */

import { Cited } from '../answer/log.js';
import { numberOf } from '../answer/spreads.js';
import { label, percent, valuesText } from '../answer/words.js';
import { Disclosure } from '../form/disclosure.js';
import { ruled } from '../form/rulings.js';
import { h } from '../preact.js';
import { same } from '../question/data.js';
import { houseRules, keepHouseRules } from '../question/house-rules.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';

const MOST_DIFFERENCES = 6;

/** @type {(play: Play) => string} */
export const resultText = ({ values = {}, pending }) =>
  pending ? `Needs more: ${pending.prompt}` : label(valuesText(values));

/**
 * One ruling that changes the verdict, with its values side by side.
 *
 * @param {{point: Point, verdict: Play}} props
 */
export function PointCard({ point, verdict }) {
  const { draft, change, tell } = usePage();
  const house = houseRules(draft.system);

  /** @param {string} value */
  const adopt = (value) => {
    tell(keepHouseRules(draft.system, { ...house, [point.ruling]: value }));
    change(ruled(draft, { id: point.ruling, default: point.default }, value));
  };
  /** @param {[string, Reading]} entry */
  const column = ([value, reading]) => {
    const inForce = value === point.inForce;
    const kept = inForce && value === (house[point.ruling] ?? point.default);
    const tags = [
      inForce ? 'in force' : [],
      value === point.default ? 'default' : value === house[point.ruling] ? 'house rule' : [],
    ];
    const told = differences(reading, verdict);
    return h(
      'div',
      { class: inForce ? 'reading in-force' : 'reading', key: value },
      h(
        'h4',
        null,
        label(value),
        tags.flat().map((tag) => h('small', null, tag)),
      ),
      h('p', null, reading.meaning),
      h('p', { class: same(reading.values, verdict.values) ? 'result' : 'result other' }, resultText(reading)),
      h('p', { class: 'muted' }, oddsText(point, reading)),
      told.length > 0 &&
        h(
          Disclosure,
          { summary: 'What changes' },
          told.map((text) => h('p', null, text)),
        ),
      !kept &&
        h(Button, {
          text: 'Make it the house rule',
          name: `Make it the house rule: ${reading.meaning}`,
          onClick: () => adopt(value),
        }),
    );
  };

  return h(
    'section',
    { class: 'card point' },
    h('h3', null, point.question, ' ', h(Cited, { citation: point.citation })),
    h('div', { class: 'readings' }, Object.entries(point.readings).map(column)),
    Object.entries(point.unplayable ?? {}).map(([value, why]) =>
      h('p', null, `${label(value)} cannot be tried: ${why}`),
    ),
    h('p', { class: 'muted' }, `Why the default: ${point.reason}`),
  );
}

/** @type {(reading: Reading, verdict: Play) => string[]} */
function differences(reading, verdict) {
  const agreed = new Set(verdict.log?.map((line) => line.text));
  const lines = (reading.log ?? []).filter((line) => line.topic !== 'ruling' && !agreed.has(line.text));
  return lines.slice(0, MOST_DIFFERENCES).map((line) => line.text);
}

/**
 * Tells what a lasting decision would cost, where the ruling moves the chance of success.
 *
 * @param {Point} point
 * @param {Reading} reading
 */
function oddsText(point, reading) {
  const success = (/** @type {Reading} */ { odds }) => odds?.outcome && (odds.outcome.success ?? '0');
  const chance = success(reading);
  const moves = Object.values(point.readings).some((other) => success(other) !== chance);
  return chance && moves && `${percent(numberOf(chance))} to succeed, before the roll`;
}
