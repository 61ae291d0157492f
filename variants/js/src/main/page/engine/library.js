/**
 * The compiled rules, for what is quick enough to do between keystrokes. Long work goes to a Solver.
 *
 * @type {typeof import('../../npm/psionics.js')}
 */
export let library;

export function loadLibrary() {
  const script = document.createElement('script');
  script.textContent = document.getElementById('library')?.textContent ?? '';
  document.head.append(script);
  library = Reflect.get(globalThis, 'Psionics');
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
