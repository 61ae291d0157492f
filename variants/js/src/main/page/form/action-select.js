/** @import { Action } from '../types.js' */
import { label } from '../answer/words.js';
import { h } from '../preact.js';
import { usePage } from '../shell/context.js';
import { Labelled } from './field.js';

const GROUPS = ['attack', 'control', 'heal', 'boost', 'sense', 'move', 'other', 'downtime', "the GM's steps"];

/** @type {(action: Action) => string | undefined} */
const groupOf = (action) => (action.own ? action.purpose : GROUPS.at(-1));

/**
 * The system's actions, grouped by what they are for.
 *
 * @param {{name: string, path: string, id?: string, actions?: Action[], onPick: (action: Action) => void}} props
 */
export function ActionSelect({ name, path, id = '', actions, onPick }) {
  const { rules } = usePage();
  const offered = rules.actions.filter((action) => !actions || actions.includes(action) || action.id === id);
  /** @param {string} group */
  const options = (group) => {
    const members = offered.filter((action) => groupOf(action) === group);
    const items = members.map((action) => h('option', { value: action.id }, label(action.id)));
    return items.length > 0 && h('optgroup', { label: label(group) }, items);
  };
  return h(Labelled, {
    name,
    path: `${path}.do`,
    input: (labelling) =>
      h(
        'select',
        {
          ...labelling,
          value: id,
          /** @param {{currentTarget: HTMLSelectElement}} event */
          onChange({ currentTarget }) {
            const action = offered.find((each) => each.id === currentTarget.value);
            if (action) onPick(action);
          },
        },
        !offered.some((action) => action.id === id) && h('option', { value: id }, id || 'Choose…'),
        GROUPS.map(options),
      ),
  });
}
