import { measureLabel } from '../answer/words.js';
import { Labelled } from '../form/field.js';
import { PhrasesInput, Select } from '../form/inputs.js';
import { h } from '../preact.js';
import { put } from '../question/data.js';
import { actionOf } from '../question/systems.js';
import { usePage } from '../shell/context.js';

/**
 * Chooses what the answer reports.
 *
 * @param {{measured: string[]}} props what it reports as things stand
 */
export function Measures({ measured }) {
  const { draft, rules, change } = usePage();
  const creatures = Object.keys(draft.creatures);
  const results = actionOf(draft.steps?.at(-1) ?? {}, rules)?.results.map(({ id }) => id) ?? [];
  const fields = rules.fields.filter(({ bookkeeping, shape }) => !bookkeeping && !['list', 'map'].includes(shape.type));
  const current = draft.of ?? measured;
  const offered = ['outcome', ...results, ...creatures.flatMap((name) => fields.map(({ id }) => `${name}.${id}`))];

  return h(
    'div',
    { class: 'card' },
    h(
      'div',
      { class: 'fields' },
      h(Labelled, {
        name: 'Also chart',
        path: '',
        input: (labelling) =>
          h(Select, {
            labelling,
            value: undefined,
            blank: 'Add…',
            names: offered.filter((measure) => !current.includes(measure)),
            show: (measure) => measureLabel(measure, creatures),
            onChange: (measure) => change({ ...draft, of: [...current, String(measure)] }),
          }),
      }),
      h(Labelled, {
        name: 'What is charted',
        path: 'of',
        hint: `Results, fields or tests, such as ${results[0] ?? 'damage'}>=10, with commas between.`,
        input: (labelling) =>
          h(PhrasesInput, {
            labelling,
            value: draft.of,
            placeholder: ['outcome', ...results].join(', '),
            onChange: (value) => change(put(draft, 'of', value)),
          }),
      }),
    ),
  );
}
