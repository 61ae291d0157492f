/** @import { Chance, Spread } from '../types.js' */
import { h, useState } from '../preact.js';
import { chanceText, decimal } from './words.js';

const MOST_COLUMNS = 400;
const MOST_LABELS = 12;
const LABEL_STEPS = [1, 2, 5, 10, 20, 50];

/**
 * A column for each number. It is a picture of the table that goes with it, which is what a screen reader gets.
 *
 * @param {{spread: Spread, title: string}} props
 */
export function Histogram({ spread, title }) {
  const [pointed, setPointed] = useState('');
  const columns = withGaps(spread.chances);
  const likeliest = spread.chances.reduce((best, each) => (each.chance > best.chance ? each : best));
  const shown = spread.chances.find(({ value }) => value === pointed);
  const every = LABEL_STEPS.find((step) => columns.length <= step * MOST_LABELS) ?? Math.ceil(columns.length / 8);
  const first = Number(columns[0]?.value);

  /** @type {(column: Chance, index: number) => import('preact').ComponentChild} */
  const column = ({ value, chance }, index) =>
    h(
      'div',
      { key: value, class: value === shown?.value ? 'pointed' : undefined, onPointerEnter: () => setPointed(value) },
      chance > 0 && h('i', { style: { height: `${(100 * chance) / likeliest.chance}%` } }),
      (first + index) % every === 0 && h('span', null, value),
    );
  const mean = spread.mean === undefined ? '' : `, mean ${decimal(spread.mean)}`;
  return h(
    'div',
    { class: 'histogram', role: 'img', 'aria-label': `${title}: from ${first} to ${columns.at(-1)?.value}${mean}` },
    h(
      'p',
      null,
      shown ? '' : 'Likeliest: ',
      h('b', null, (shown ?? likeliest).value),
      ` at ${chanceText(shown ?? likeliest)}`,
    ),
    h(
      'div',
      {
        class: columns.length > 30 ? 'columns dense' : 'columns',
        onPointerLeave: (/** @type {PointerEvent} */ event) => event.pointerType === 'mouse' && setPointed(''),
      },
      columns.map(column),
    ),
  );
}

/**
 * Adds the numbers that cannot come up, so that the axis is even.
 *
 * @param {Chance[]} chances in order
 * @returns {Chance[]}
 */
function withGaps(chances) {
  const first = Number(chances[0]?.value);
  const length = Number(chances.at(-1)?.value) - first + 1;
  if (length > MOST_COLUMNS) return chances;
  const byValue = new Map(chances.map((chance) => [chance.value, chance]));
  return Array.from({ length }, (_, index) => String(first + index)).map(
    (value) => byValue.get(value) ?? { value, chance: 0 },
  );
}
