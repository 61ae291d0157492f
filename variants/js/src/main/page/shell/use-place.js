/** @import { Draft, Place, View } from '../types.js' */
import { messageOf } from '../engine/library.js';
import { useLayoutEffect, useRef, useState } from '../preact.js';
import { fightExample, tableExample } from '../question/examples.js';
import { firstSystem } from '../question/systems.js';
import { fragmentOf, placeOf } from './address.js';

/**
 * Keeps the page and its address in step. Each edit is an entry in the history, but for further typing in one input.
 *
 * @returns {{place?: Place, go: (place: Place) => void, viewing: (view: View) => Place, linkProblem: string}}
 */
export function usePlace() {
  const [place, setPlace] = useState(/** @type {Place | undefined} */ (undefined));
  const [linkProblem, setLinkProblem] = useState('');
  const typingIn = useRef(/** @type {Element | null} */ (null));
  const written = useRef(Promise.resolve());
  // A fight and a single action are separate questions, and each is kept while the other is shown.
  const kept = useRef(/** @type {{fight?: Draft, table?: Draft}} */ ({}));
  if (place) kept.current[place.draft.fight ? 'fight' : 'table'] = place.draft;

  useLayoutEffect(() => {
    const open = async () => {
      typingIn.current = null;
      const { hash } = location;
      let problem = '';
      /** @type {Awaited<ReturnType<typeof placeOf>>} */
      const found = await placeOf(hash).catch((error) => {
        problem = `This link could not be opened: ${messageOf(error)}. An example is shown in its place.`;
        return { view: 'odds' };
      });
      if (hash !== location.hash) return;
      const draft = found.draft ?? (found.view === 'fight' ? fightExample : tableExample)(firstSystem());
      setLinkProblem(problem);
      setPlace({ search: found.search ?? '', view: viewFor(draft, found.view), draft });
    };
    open();
    addEventListener('popstate', open);
    return () => removeEventListener('popstate', open);
  }, []);

  /** @param {Place} next */
  const go = (next) => {
    const input = document.activeElement?.matches('input:is([type=text], [type=search])')
      ? document.activeElement
      : null;
    const method = input && input === typingIn.current ? 'replaceState' : 'pushState';
    typingIn.current = input;
    setLinkProblem('');
    setPlace(next);
    const write = async () => history[method](null, '', await fragmentOf(next));
    written.current = written.current.then(write, write);
  };

  /** @param {View} view */
  const viewing = (view) => {
    const { draft } = /** @type {Place} */ (place);
    if (viewFor(draft, view) === view) return { view, draft, search: '' };
    const other = kept.current[view === 'fight' ? 'fight' : 'table'];
    const example = view === 'fight' ? fightExample : tableExample;
    const next = other?.system === draft.system ? other : example(draft.system);
    return { view, draft: { ...next, rulings: draft.rulings }, search: '' };
  };

  return { place, go, viewing, linkProblem };
}

/**
 * Returns the view that is wanted, unless it cannot show this draft.
 *
 * @param {Draft} draft
 * @param {View} wanted
 * @returns {View}
 */
export function viewFor(draft, wanted) {
  if (wanted === 'rules') return wanted;
  if (draft.fight) return 'fight';
  return wanted === 'fight' ? 'odds' : wanted;
}
