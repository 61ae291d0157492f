import { Labelled } from '../form/field.js';
import { NumberInput, Select } from '../form/inputs.js';
import { GroupProblem } from '../form/problem.js';
import { SystemSelect } from '../form/system-select.js';
import { h } from '../preact.js';
import { put } from '../question/data.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { fightOf } from './groups.js';

/** The system, who acts when, and for how long. */
export function Setup() {
  const { draft, change } = usePage();
  const fight = fightOf(draft);
  const { order } = fight;
  /** @type {(key: string, value: import('../types.js').Json | undefined) => void} */
  const set = (key, value) => change({ ...draft, fight: put(fight, key, value) });

  /** @type {(name: string, index: number, all: string[]) => import('preact').ComponentChild} */
  const place = (name, index, all) =>
    h(
      'li',
      { class: 'chip', key: name },
      `${index + 1}. ${name}`,
      h(Button, {
        text: `Move ${name} earlier`,
        icon: 'up',
        look: 'bare',
        disabled: index === 0,
        onClick: () => set('order', all.toSpliced(index, 1).toSpliced(index - 1, 0, name)),
      }),
    );
  return h(
    'section',
    { class: 'card', 'aria-label': 'The fight' },
    h(
      'div',
      { class: 'fields' },
      h(SystemSelect, null),
      h(Labelled, {
        name: 'Order',
        path: 'fight.order',
        size: 'narrow',
        hint: 'Who acts when: shuffled anew for each fight, or as you list them.',
        input: (labelling) =>
          h(Select, {
            labelling,
            names: ['fixed'],
            blank: 'Random',
            value: order && 'fixed',
            onChange: (fixed) => set('order', fixed && Object.values(fight.sides).flat()),
          }),
      }),
      h(Labelled, {
        name: 'Rounds',
        path: 'fight.rounds',
        size: 'narrow',
        hint: 'The most rounds to play.',
        input: (labelling) =>
          h(NumberInput, { labelling, min: 1, value: fight.rounds, onChange: (rounds) => set('rounds', rounds) }),
      }),
    ),
    order && h('ol', { class: 'chips', 'aria-label': 'Order' }, order.map(place)),
    h(GroupProblem, { path: 'fight' }),
    h(GroupProblem, { path: 'fight.sides' }),
  );
}
