/** @import { Answer, Chance, Fraction, Interval, Spread } from '../types.js' */

const SCALE = 10n ** 15n;

/**
 * Returns a fraction as a number to draw. Its terms may be far too long for a number.
 *
 * @param {Fraction} fraction
 */
export function numberOf(fraction) {
  const [over = 0n, under = 1n] = fraction.split('/').map(BigInt);
  return Number((over * SCALE) / under) / Number(SCALE) || (over > 0n ? Number.MIN_VALUE : 0);
}

/** @type {(figure: Fraction | Interval) => number} */
export const figureOf = (figure) => (typeof figure === 'string' ? numberOf(figure) : figure.estimate);

/**
 * Returns exact and sampled answers in one shape.
 *
 * @param {Pick<Answer, 'odds' | 'intervals' | 'means'>} answer
 * @returns {Spread[]}
 */
export function spreadsOf({ odds, intervals, means }) {
  return Object.entries({ ...intervals, ...odds }).map(([measure, rows]) => {
    const chances = Object.entries(rows ?? {}).map(([value, row]) => chanceOf(value, row));
    const mean = means?.[measure];
    if (isNumeric(chances)) chances.sort((one, other) => Number(one.value) - Number(other.value));
    return { measure, chances, mean: mean === undefined ? mean : figureOf(mean) };
  });
}

/** @type {(value: string, row: Fraction | Interval) => Chance} */
function chanceOf(value, row) {
  return typeof row === 'string'
    ? { value, chance: numberOf(row), fraction: row }
    : { value, chance: row.estimate, low: row.low ?? 0, high: row.high ?? 1 };
}

/** @type {(chances: Chance[]) => boolean} */
export const isNumeric = (chances) => chances.length > 0 && chances.every(({ value }) => /^-?\d+$/.test(value));
