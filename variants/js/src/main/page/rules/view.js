import { count } from '../answer/words.js';
import { Labelled } from '../form/field.js';
import { HouseRules } from '../form/rulings.js';
import { SystemSelect } from '../form/system-select.js';
import { Fragment, h, useMemo } from '../preact.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { sectionsOf } from './entries.js';
import { search } from './search.js';

/** @type {Record<string, string | undefined>} */
const INTRODUCTIONS = {
  Rulings: 'Points on which tables differ. What you choose here holds in the other views.',
  Readings: 'Gaps in the source that have one plainly best reading.',
};

export function RulesView() {
  const { place, rules, go } = usePage();
  const sections = search(
    useMemo(() => sectionsOf(rules), [rules]),
    place.search,
  );
  const found = sections.flatMap(({ entries }) => entries).length;

  return h(
    'div',
    { class: 'stack' },
    h(
      'search',
      { class: 'card' },
      h(
        'div',
        { class: 'fields finder' },
        h(SystemSelect, null),
        h(Labelled, {
          name: 'Search',
          path: '',
          input: (labelling) =>
            h('input', {
              ...labelling,
              type: 'search',
              value: place.search,
              placeholder: 'A power, or a word such as tie',
              onInput: (event) => go({ ...place, search: event.currentTarget.value }),
            }),
        }),
      ),
      h('p', { class: 'about' }, rules.summary),
      h(
        'div',
        { class: 'row' },
        sections.map(({ name, entries }, index) =>
          h(Button, {
            key: name,
            text: `${name} (${entries.length})`,
            onClick: () => document.getElementById(`section-${index}`)?.focus(),
          }),
        ),
        h(
          'p',
          { role: 'status', class: found > 0 ? 'unseen' : undefined },
          found > 0 ? `${count(found, 'item')} found.` : 'Nothing matches.',
        ),
      ),
    ),
    sections.map(({ name, entries }, index) =>
      h(
        'section',
        { key: name, class: 'stack' },
        h(
          'h2',
          { class: 'section', id: `section-${index}`, tabIndex: -1 },
          name,
          h('small', null, INTRODUCTIONS[name]),
        ),
        name === 'Rulings' && h(HouseRules, null),
        h(
          'div',
          { class: 'entries' },
          entries.map(({ key, card }) => h(Fragment, { key }, card)),
        ),
      ),
    ),
  );
}
