/** @import { Data } from '../types.js' */
import { Fragment, h } from '../preact.js';
import { freeName, renamed, takenNames } from '../question/creatures.js';
import { findName } from '../question/data.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { NameInput } from './name-input.js';
import { Sheet } from './sheet.js';

/** A card for each creature at the table. */
export function Creatures() {
  const { draft, rules, change } = usePage();
  /** @type {(name: string, sheet: Data) => void} */
  const set = (name, sheet) => change({ ...draft, creatures: { ...draft.creatures, [name]: sheet } });
  /** @type {(from: string, to: string | undefined) => void} */
  const rename = (from, to) => change(renamed(draft, rules, new Map([[from, to]])));

  /** @param {[string, Data]} creature */
  const card = ([name, sheet]) =>
    h(
      'section',
      { class: 'card', 'aria-label': name },
      h(
        'div',
        { class: 'card-head' },
        h(NameInput, {
          name,
          title: 'Name',
          isTaken: (wanted) => ![undefined, name].includes(findName(wanted, takenNames(draft))),
          onRename: (wanted) => rename(name, wanted),
        }),
        h(Button, {
          text: `Copy ${name}`,
          icon: 'copy',
          look: 'bare',
          onClick: () => set(freeName(name, draft), sheet),
        }),
        h(Button, { text: `Remove ${name}`, icon: 'remove', look: 'bare', onClick: () => rename(name, undefined) }),
      ),
      h(Sheet, { name, sheet, onChange: (changed) => set(name, changed) }),
    );
  /** @type {(text: string, name: string, sheet: Data) => import('preact').ComponentChild} */
  const adder = (text, name, sheet) =>
    h(Button, { text, icon: 'add', look: 'quiet', onClick: () => set(freeName(name, draft), sheet) });

  return h(
    Fragment,
    null,
    Object.entries(draft.creatures).map(card),
    h(
      'div',
      { class: 'row' },
      adder('Add a psion', 'Psion', rules.samples.psion),
      adder('Add an opponent', 'Guard', rules.samples.opponent),
    ),
  );
}
