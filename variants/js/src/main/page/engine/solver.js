/** @import { Answer, Data, WorkerMessage } from '../types.js' */
import { answerAtOnce } from './first-answers.js';

// Starting a Worker takes about this long, so work that is no longer wanted gets as long to end by itself.
const GRACE_MILLIS = 200;
const PAINT_MILLIS = 30;

let source = '';

function startWorker() {
  // From file://, only a classic Worker made from a Blob will start.
  const scripts = () => ['library', 'worker'].map((id) => `${document.getElementById(id)?.textContent};\n`);
  source ||= URL.createObjectURL(new Blob(scripts(), { type: 'text/javascript' }));
  return new Worker(source);
}

/** Answers scenarios in a Worker, one at a time. */
class Solver {
  constructor() {
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown>} */
    this.idle = Promise.resolve();
  }

  /**
   * @param {Data} scenario
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   * @returns {Promise<Answer>} rejected if the signal aborts
   */
  async ask(scenario, signal, onProgress) {
    const early = this.worker ? undefined : answerAtOnce(scenario);
    if (early) {
      requestAnimationFrame(() => setTimeout(() => this.started(), PAINT_MILLIS));
      return early;
    }
    const answer = this.idle.then(() => this.run(scenario, signal, onProgress));
    this.idle = answer.catch(() => undefined);
    return answer;
  }

  started() {
    this.worker ??= startWorker();
    return this.worker;
  }

  /** @type {Solver['ask']} */
  run(scenario, signal, onProgress) {
    signal.throwIfAborted();
    const worker = this.started();
    return new Promise((resolve, reject) => {
      let timer = 0;
      const restart = (/** @type {unknown} */ reason) => {
        worker.terminate();
        this.worker = startWorker();
        reject(reason);
      };
      const abandon = () => {
        timer = setTimeout(restart, GRACE_MILLIS, signal.reason);
      };
      const release = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', abandon);
      };
      signal.addEventListener('abort', abandon);
      worker.onerror = (event) => {
        release();
        restart(new Error(event.message || 'this browser would not run the rules in the background'));
      };
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
        if ('progress' in data) {
          onProgress(data.progress);
        } else {
          release();
          resolve(data.answer);
        }
      };
      worker.postMessage(scenario);
    });
  }
}

/** @type {Map<string, Solver>} */
const solvers = new Map();

/**
 * Work that is done side by side, such as watching a fight while its odds sharpen, has a solver each.
 *
 * @param {string} work
 */
export function solverFor(work) {
  const solver = solvers.get(work) ?? new Solver();
  solvers.set(work, solver);
  return solver;
}
