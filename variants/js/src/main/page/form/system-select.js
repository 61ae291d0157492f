import { library } from '../engine/library.js';
import { h } from '../preact.js';
import { fightExample, tableExample } from '../question/examples.js';
import { usePage } from '../shell/context.js';
import { Labelled } from './field.js';
import { Select } from './inputs.js';

/** Another system starts on its own example. Back returns to the question that was left. */
export function SystemSelect() {
  const { draft, rules, change } = usePage();
  const example = draft.fight ? fightExample : tableExample;
  return h(Labelled, {
    name: 'System',
    path: 'system',
    hint: rules.summary,
    input: (labelling) =>
      h(Select, {
        labelling,
        names: library.systems(),
        value: draft.system,
        onChange: (system) => change(example(String(system))),
      }),
  });
}
