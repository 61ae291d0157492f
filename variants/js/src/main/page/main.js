import { loadLibrary } from './engine/library.js';
import { solverFor } from './engine/solver.js';
import { h, render } from './preact.js';
import { App } from './shell/app.js';

const WORKER_START_MILLIS = 25;

// The page and its Worker each compile the rules. A Worker starts only while the page is idle, so it goes first, with a
// question that has it build the likeliest system.
const { system } = document.documentElement.dataset;
const ignore = () => undefined;
solverFor('main').ask({ ask: 'odds', system, steps: [] }, new AbortController().signal, ignore).catch(ignore);

setTimeout(() => {
  loadLibrary();
  render(h(App, null), /** @type {HTMLElement} */ (document.getElementById('app')));
}, WORKER_START_MILLIS);
