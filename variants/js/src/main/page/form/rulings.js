/** @import { Description, Draft, Ruling } from '../types.js' */
import { count, label } from '../answer/words.js';
import { h, useId } from '../preact.js';
import { put, same, unlessEmpty } from '../question/data.js';
import { departures, houseRules, keepHouseRules } from '../question/house-rules.js';
import { actionOf } from '../question/systems.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { saveFile } from '../shell/sharing.js';
import { Disclosure } from './disclosure.js';
import { useProblem } from './problem.js';

/** The rulings that bear on the question, and any others that are set. */
export function Rulings() {
  const { draft, rules } = usePage();
  const problem = useProblem('rulings');
  const set = departures(draft.system, draft.rulings);
  const read = (draft.steps ?? []).flatMap((step) => {
    const reactions = rules.powers.filter(({ id }) => [step.reactions].flat().includes(id));
    return [actionOf(step, rules), ...reactions].flatMap((each) => each?.rulings ?? []);
  });
  const shown = rules.rulings.filter(({ id }) => draft.fight || id in set || read.includes(id));
  const changed = Object.keys(set).length;
  const summary = ['Rulings', h('small', null, changed > 0 ? `${changed} changed` : 'all as default')];
  return h(
    'section',
    { class: 'card', 'aria-label': 'Rulings' },
    h(
      Disclosure,
      { summary, wanted: problem !== '' },
      problem && h('p', { class: 'problem', tabIndex: -1 }, problem),
      shown.map((ruling) => h(RulingChoice, { key: ruling.id, ruling })),
      shown.length === 0 && h('p', { class: 'muted' }, 'No ruling bears on this.'),
    ),
    h(HouseRules, null),
  );
}

/** @param {{ruling: Ruling}} props */
export function RulingChoice({ ruling }) {
  const { draft, change } = usePage();
  const name = useId();
  const inForce = draft.rulings?.[ruling.id] ?? ruling.default;
  return h(
    'fieldset',
    { class: 'ruling' },
    h('legend', null, ruling.question),
    ruling.values.map(({ id, meaning }) =>
      h(
        'label',
        null,
        h('input', { type: 'radio', name, checked: id === inForce, onChange: () => change(ruled(draft, ruling, id)) }),
        h('span', null, meaning, id === ruling.default && h('small', null, ' default')),
      ),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {Pick<Ruling, 'id' | 'default'>} ruling
 * @param {string} value
 */
export function ruled(draft, ruling, value) {
  const rulings = put(draft.rulings ?? {}, ruling.id, value === ruling.default ? undefined : value);
  return put(draft, 'rulings', unlessEmpty(rulings));
}

/** Says how the question's rulings stand to the house rules. A link brings its own, so the two can differ. */
export function HouseRules() {
  const { draft, change, tell } = usePage();
  const { system } = draft;
  const house = houseRules(system);
  const kept = Object.keys(house).length;
  const save = () => saveFile(`${system}-house-rules.json`, { system, rulings: house });

  if (same(house, departures(system, draft.rulings)) && same(Object.keys(draft.rulings ?? {}).length, kept)) {
    return kept === 0
      ? null
      : h(
          'div',
          { class: 'row house' },
          h('p', null, `Your ${count(kept, 'house rule')} for ${label(system)} ${kept === 1 ? 'is' : 'are'} in force.`),
          h(Button, { text: 'Save as a file', look: 'quiet', onClick: save }),
        );
  }
  return h(
    'div',
    { class: 'row house' },
    h('p', null, kept > 0 ? 'These are not your house rules.' : 'These rulings hold for this question only.'),
    h(Button, { text: 'Keep as house rules', onClick: () => tell(keepHouseRules(system, draft.rulings)) }),
    h(Button, {
      text: kept > 0 ? 'Use mine' : 'Reset',
      look: 'quiet',
      onClick: () => change(put(draft, 'rulings', unlessEmpty(house))),
    }),
  );
}
