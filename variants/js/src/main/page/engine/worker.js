// Runs in a Worker, after the library's own script.
import { library } from './library.js';

const PROGRESS_MILLIS = 100;

/** @param {import('../types.js').WorkerMessage} message */
const send = (message) => self.postMessage(message);

self.onmessage = ({ data: scenario }) => {
  let told = performance.now();
  const answer = library.answer(scenario, (progress) => {
    if (performance.now() - told > PROGRESS_MILLIS) {
      told = performance.now();
      send({ progress });
    }
  });
  send({ answer });
};
