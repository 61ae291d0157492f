/** @import { Data, Field } from '../types.js' */
import { Fragment, h, useMemo, useRef, useState } from '../preact.js';
import { resolved } from '../question/resolved.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { Fields, sizeOf } from './field.js';
import { GroupProblem } from './problem.js';

const LEADING_NUMBERS = 6;
const SIZES = ['narrow', 'half', 'half tick', 'wide'];

/**
 * A creature's fields. At first it shows the leading numbers, the health, and whatever is set.
 *
 * @param {{name: string, sheet: Data, onChange: (sheet: Data) => void}} props
 */
export function Sheet({ name, sheet, onChange }) {
  const { draft, rules } = usePage();
  const [all, setAll] = useState(false);
  const usual = rules.fields.filter((field) => !field.readOnly && !field.bookkeeping);
  const numbers = usual.filter((field) => field.shape.type === 'whole').map((field) => field.id);
  // A field that was set stays when it is emptied, so that it does not vanish while being retyped.
  const shown = useRef(new Set([...numbers.slice(0, LEADING_NUMBERS), rules.health])).current;
  for (const id of Object.keys(sheet)) shown.add(id);

  /** @type {(field: Field) => number} */
  const rank = (field) => SIZES.indexOf(sizeOf(field.shape));
  const values = useMemo(
    () =>
      resolved(
        { ...draft, creatures: { it: { ...sheet, effects: undefined } } },
        numbers.map((id) => `it.${id}`),
      ),
    [sheet],
  );
  const inputs = rules.fields
    .filter((field) => !field.readOnly && (shown.has(field.id) || (all && usual.includes(field))))
    .map((field) => ({ ...field, default: values[`it.${field.id}`] ?? field.default }))
    .sort((one, other) => rank(one) - rank(other));
  const strays = Object.keys(sheet).filter((key) => !inputs.some(({ id }) => id === key));
  const path = `creatures.${name}`;
  return h(
    Fragment,
    null,
    h('div', { class: 'fields' }, h(Fields, { inputs, data: sheet, onChange, path, strays })),
    h(GroupProblem, { path }),
    (all || usual.some((field) => !shown.has(field.id))) &&
      h(Button, {
        text: all ? 'Fewer fields' : 'More fields',
        look: 'quiet',
        expanded: all,
        onClick: () => setAll(!all),
      }),
  );
}
