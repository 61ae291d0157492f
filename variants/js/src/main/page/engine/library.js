/**
 * The compiled rules, for what is quick enough to do between keystrokes. Long work goes to a Solver.
 *
 * @type {typeof import('../../npm/psionics.js')}
 */
export const library = Reflect.get(globalThis, 'Psionics');

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
