/** @import { Place } from '../types.js' */
import { library, messageOf } from '../engine/library.js';
import { h, useLayoutEffect, useRef, useState } from '../preact.js';
import { readDraft } from '../question/draft.js';
import { tableExample } from '../question/examples.js';
import { placeOf } from './address.js';
import { Button } from './button.js';
import { usePage } from './context.js';
import { viewFor } from './use-place.js';

const MOST_BYTES = 1_000_000;

/**
 * Opens a file, a pasted scenario or a link. It starts with the question's own text, which can be edited here.
 *
 * @param {{onClose: () => void}} props
 */
export function OpenDialog({ onClose }) {
  const { place, go } = usePage();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => dialog.current?.showModal(), []);

  /** @param {string} given */
  const open = async (given) => {
    setText(given);
    try {
      go(await placeFrom(given, place));
      dialog.current?.close();
    } catch (error) {
      setProblem(`This could not be opened: ${messageOf(error)}`);
    }
  };
  /** @param {HTMLInputElement} input */
  const openFile = async (input) => {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    if (file.size > MOST_BYTES) return setProblem(`${file.name} is past this page's limit of 1 MB.`);
    try {
      await open(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
    } catch {
      setProblem(`${file.name} could not be read as UTF-8 text. Save it with that encoding, and open it again.`);
    }
  };

  return h(
    'dialog',
    { ref: dialog, onClose, 'aria-labelledby': 'open-title' },
    h('h2', { id: 'open-title' }, 'Open a question'),
    h(
      'label',
      { class: 'field' },
      h('span', { class: 'label' }, 'A scenario file, or house rules'),
      h('input', { type: 'file', accept: '.json,.txt', onChange: (event) => openFile(event.currentTarget) }),
    ),
    h(
      'label',
      { class: 'field' },
      h('span', { class: 'label' }, 'Or paste a link or a scenario'),
      h('textarea', {
        rows: 9,
        value: text,
        spellcheck: false,
        'aria-invalid': problem !== '',
        'aria-describedby': 'open-problem',
        onInput: (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => setText(event.currentTarget.value),
      }),
    ),
    h('p', { id: 'open-problem', class: 'problem', role: 'alert' }, problem),
    h(
      'div',
      { class: 'row end' },
      h(Button, {
        text: 'Edit this question as text',
        look: 'quiet',
        disabled: text !== '',
        onClick: () => setText(JSON.stringify(place.draft, null, 2)),
      }),
      h(Button, { text: 'Cancel', onClick: () => dialog.current?.close() }),
      h(Button, { text: 'Open', look: 'primary', onClick: () => open(text) }),
    ),
  );
}

/**
 * @param {string} text
 * @param {Place} current
 * @returns {Promise<Place>}
 */
async function placeFrom(text, current) {
  if (/^[^{]*#q=/.test(text)) {
    const { view, draft = current.draft, search = '' } = await placeOf(text.trim());
    return { view: viewFor(draft, view), draft, search };
  }
  const { ask, ...draft } = readDraft(library.parse(text));
  if (!draft.steps && !draft.fight && Object.keys(draft.creatures).length === 0) {
    // House rules alone: they apply to the question at hand.
    const question = draft.system === current.draft.system ? current.draft : tableExample(draft.system);
    const ruled = { ...question, rulings: draft.rulings, settings: draft.settings ?? question.settings };
    return { view: viewFor(ruled, current.view), draft: ruled, search: '' };
  }
  const disputed = draft.dice || draft.totals || /^(dispute|replay)$/i.test(String(ask));
  return { view: viewFor(draft, disputed ? 'dispute' : ask ? 'odds' : current.view), draft, search: '' };
}
