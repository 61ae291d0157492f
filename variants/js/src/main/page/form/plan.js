/** @import { Action, Step } from '../types.js' */
import { h } from '../preact.js';
import { put, replaced } from '../question/data.js';
import { withStep } from '../question/examples.js';
import { actionOf } from '../question/systems.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { ActionSelect } from './action-select.js';
import { Disclosure } from './disclosure.js';
import { Labelled } from './field.js';
import { NumberInput, PhrasesInput } from './inputs.js';
import { StepFields } from './step.js';
import { SystemSelect } from './system-select.js';

/** The system, the steps that are taken, and how often. */
export function Plan() {
  const { draft, rules, change } = usePage();
  const steps = draft.steps ?? [];

  /** @type {(index: number, action: Action) => void} */
  const pick = (index, action) =>
    change(withStep({ ...draft, of: steps.length > 1 ? draft.of : undefined }, index, action));
  /** @type {(index: number) => import('preact').ComponentChild} */
  const select = (index) =>
    h(ActionSelect, {
      name: index === 0 ? 'Power or action' : `Step ${index + 1}`,
      path: `steps[${index}]`,
      id: steps[index]?.do,
      onPick: (action) => pick(index, action),
    });
  /** @type {(index: number) => import('preact').ComponentChild} */
  const remove = (index) =>
    h(Button, {
      text: `Remove step ${index + 1}`,
      icon: 'remove',
      look: 'bare',
      onClick: () => change({ ...draft, steps: replaced(steps, index, undefined) }),
    });
  const last = steps.at(-1);
  const lastAction = last && actionOf(last, rules);

  return h(
    'section',
    { class: 'card', 'aria-label': 'What is done' },
    h('div', { class: 'fields' }, h(SystemSelect, null), select(0)),
    steps.map((step, index) =>
      h(
        'div',
        { class: index > 0 ? 'stack later' : 'stack' },
        index > 0 && h('div', { class: 'fields' }, select(index), remove(index)),
        h(StepFields, { step, index }),
      ),
    ),
    h(
      Disclosure,
      { summary: 'More steps, or several tries', wanted: Boolean(draft.until || draft.combat) || 'repeat' in draft },
      h(Repeats, null),
      lastAction &&
        h(Button, { text: 'Add a step', icon: 'add', look: 'quiet', onClick: () => pick(steps.length, lastAction) }),
    ),
  );
}

function Repeats() {
  const { draft, rules, change } = usePage();
  /** @param {string} key */
  const bound = (key) => ({
    value: draft[key],
    onChange: (/** @type {import('../types.js').Json | undefined} */ value) => change(put(draft, key, value)),
  });
  const example = rules.health ? `${Object.keys(draft.creatures).at(-1)}.${rules.health}<=0` : 'outcome=success';
  return h(
    'div',
    { class: 'fields' },
    h(Labelled, {
      name: 'Times',
      path: 'repeat',
      size: 'narrow',
      hint: 'Go through the steps this many times at most.',
      input: (labelling) => h(NumberInput, { ...bound('repeat'), labelling, min: 0, fallback: draft.until ? null : 1 }),
    }),
    h(Labelled, {
      name: 'Until',
      path: 'until',
      hint: 'Play stops as soon as any of these holds.',
      input: (labelling) => h(PhrasesInput, { ...bound('until'), labelling, placeholder: example }),
    }),
    h(Labelled, {
      name: 'In combat',
      path: 'combat',
      size: 'half tick',
      input: (labelling) =>
        h('input', {
          ...labelling,
          type: 'checkbox',
          checked: draft.combat === true,
          onChange: (event) => bound('combat').onChange(event.currentTarget.checked || undefined),
        }),
    }),
  );
}
