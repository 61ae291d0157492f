import { h } from '../preact.js';

const PATHS = {
  psi: 'M5 4v5a7 7 0 0 0 14 0V4M12 3v18',
  open: 'M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
  save: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  link: 'M9 15l6-6M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1',
  theme: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  remove: 'M7 7l10 10M17 7L7 17',
  add: 'M12 6v12M6 12h12',
  less: 'M6 12h12',
  up: 'M6 14l6-6 6 6',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return h('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: PATHS[name] }));
}
