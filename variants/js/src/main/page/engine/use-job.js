/** @import { Job } from '../types.js' */
import { useLayoutEffect, useRef, useState } from '../preact.js';
import { messageOf } from './library.js';
import { solverFor } from './solver.js';

/**
 * @template T
 * @typedef {object} Work
 * @property {T} [result] the best so far, which is the last question's until this one has any
 * @property {'running' | 'done' | 'stopped'} status
 * @property {boolean} stale whether the result is the last question's
 * @property {number} [progress]
 * @property {string} [fault]
 * @property {() => void} stop
 * @property {() => void} restart
 */

/**
 * Runs a job in the background, and runs it afresh whenever its question changes.
 *
 * @template T
 * @param {unknown} question
 * @param {Job<T>} job
 * @returns {Work<T>}
 */
export function useJob(question, job, solver = solverFor('main')) {
  const [state, setState] = useState(
    /** @type {Omit<Work<T>, 'stop' | 'restart'>} */ ({ status: 'running', stale: true }),
  );
  const [attempt, setAttempt] = useState(0);
  const current = useRef(new AbortController());

  useLayoutEffect(() => {
    const control = new AbortController();
    current.current = control;
    /** @param {Partial<typeof state>} change */
    const update = (change) => control.signal.aborted || setState((old) => ({ ...old, ...change }));
    update({ status: 'running', stale: true, progress: undefined, fault: undefined });
    (async () => {
      const results = job((scenario) => solver.ask(scenario, control.signal, (progress) => update({ progress })));
      for await (const result of results) {
        update({ result, stale: false, progress: undefined });
      }
      update({ status: 'done' });
    })().catch((error) => update({ status: 'done', result: undefined, fault: messageOf(error) }));
    return () => control.abort();
  }, [JSON.stringify(question), attempt]);

  return {
    ...state,
    stop() {
      current.current.abort();
      setState((old) => ({ ...old, status: 'stopped', result: old.stale ? undefined : old.result }));
    },
    restart: () => setAttempt(attempt + 1),
  };
}
