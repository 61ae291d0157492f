/** @import { Citation, Line, Origin } from '../types.js' */
import { h } from '../preact.js';

/** @type {Record<Origin, string>} */
const ORIGINS = {
  text: 'The source says so.',
  host: 'It comes from the game that the source was written for.',
  reading: 'The source is silent or unclear, and one reading is plainly best.',
  ruling: 'Tables differ, and you decide.',
};

/**
 * An explanation, each line with where it comes from.
 *
 * @param {{lines: Line[]}} props
 */
export function Log({ lines }) {
  return h(
    'ol',
    { class: 'log' },
    lines.map((line) => h('li', { class: line.topic }, h('span', null, line.text), h(Cited, line))),
  );
}

/** @param {{citation: Citation, origin?: Origin}} props */
export function Cited({ citation, origin }) {
  return h(
    'small',
    { class: 'cited' },
    h('cite', { title: citation.source }, citation.heading),
    origin && h('span', { class: `origin ${origin}`, title: ORIGINS[origin] }, origin),
  );
}

/** @param {{lines: Line[]}} props */
export function Origins({ lines }) {
  const used = Object.entries(ORIGINS).filter(([origin]) => lines.some((line) => line.origin === origin));
  const sources = new Set(lines.map((line) => `“${line.citation.source}”`));
  return h(
    'div',
    { class: 'origins' },
    used.map(([origin, meaning]) => h('p', null, h('span', { class: `origin ${origin}` }, origin), ` ${meaning}`)),
    h('p', null, `Headings are from ${[...sources].join(' and ')}.`),
  );
}
