import { h, useContext } from '../preact.js';
import { FailureContext } from '../shell/context.js';

/**
 * Returns what the rules found wrong at this place in the draft, or anywhere inside it, or else nothing.
 *
 * @param {string} path
 */
export function useProblem(path, inside = true) {
  const failure = useContext(FailureContext);
  const at = failure?.path ?? '';
  const here = at === path || (inside && (at.startsWith(`${path}.`) || at.startsWith(`${path}[`)));
  if (!failure || !path || !here) return '';
  return failure.message.startsWith(`${at}: `) ? failure.message.slice(at.length + 2) : failure.message;
}

/**
 * Shows what is wrong with a group of inputs as a whole.
 *
 * @param {{path: string}} props
 */
export function GroupProblem({ path }) {
  const problem = useProblem(path, false);
  return problem ? h('p', { class: 'problem', tabIndex: -1 }, problem) : null;
}
