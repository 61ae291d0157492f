/** @import { Chance, Spread } from '../types.js' */
import { Disclosure } from '../form/disclosure.js';
import { h } from '../preact.js';
import { Histogram } from './histogram.js';
import { isNumeric } from './spreads.js';
import { chanceText, decimal, intervalText, label, percent } from './words.js';

const MOST_BARS = 8;
const FEWEST_COLUMNS = 4;
const LONGEST_FRACTION = 24;

/** @type {(value: string) => string} */
export const valueLabel = (value) => (value === 'true' ? 'Yes' : value === 'false' ? 'No' : label(value));

/**
 * One measure's chances, as a picture and as a table.
 *
 * @param {{spread: Spread, title: string, show?: (value: string) => string}} props
 */
export function Chart({ spread, title, show = valueLabel }) {
  const { chances, mean } = spread;
  const numeric = isNumeric(chances);
  const columns = numeric && chances.length >= FEWEST_COLUMNS;
  const bars = numeric ? chances : chances.toSorted((one, other) => other.chance - one.chance);
  const about = chances[0]?.fraction === undefined ? '~' : '';
  return h(
    'section',
    { class: 'chart' },
    h('h3', null, title, mean !== undefined && h('small', null, ' mean ', h('b', null, about + decimal(mean)))),
    columns
      ? h(Histogram, { spread, title })
      : h(Bars, { bars: bars.slice(0, MOST_BARS).map((chance) => ({ name: show(chance.value), chance })) }),
    (columns || bars.length > MOST_BARS) &&
      h(Disclosure, { summary: 'Every value' }, h(Table, { chances, title, show })),
  );
}

/** @param {{bars: {name: string, chance: Chance, tone?: string}[]}} props */
export function Bars({ bars }) {
  return h(
    'ul',
    { class: 'bars' },
    bars.map(({ name, chance, tone }) =>
      h(
        'li',
        { key: name, class: tone, title: chance.chance > 0 ? exactly(chance) : undefined },
        h('span', null, name),
        h('div', { class: 'track' }, h('i', { style: { width: `${100 * chance.chance}%` } })),
        h('b', null, chanceText(chance)),
      ),
    ),
  );
}

/** @param {{chances: Chance[], title: string, show: (value: string) => string}} props */
function Table({ chances, title, show }) {
  const heads = [title, 'Chance', chances[0]?.fraction === undefined ? '95% interval' : 'Exactly'];
  /** @param {Chance} each */
  const row = (each) =>
    h(
      'tr',
      null,
      h('th', { scope: 'row' }, show(each.value)),
      h('td', null, percent(each.chance, 2)),
      h('td', null, exactly(each)),
    );
  return h(
    'table',
    null,
    h(
      'thead',
      null,
      h(
        'tr',
        null,
        heads.map((head) => h('th', { scope: 'col' }, head)),
      ),
    ),
    h('tbody', null, chances.map(row)),
  );
}

/** @param {Chance} chance */
function exactly(chance) {
  if (chance.high !== undefined) return intervalText(chance);
  return chance.fraction && chance.fraction.length <= LONGEST_FRACTION
    ? chance.fraction
    : chance.chance.toPrecision(10);
}
