/** @import { Data, Json, Shape } from '../types.js' */
/** @import { InputProps } from './inputs.js' */
import { label } from '../answer/words.js';
import { h } from '../preact.js';
import { isData, typedNumber } from '../question/data.js';
import { usePage } from '../shell/context.js';
import { ListInput, MapInput } from './collections.js';
import { Fields } from './field.js';
import { NumberInput, Select, TextInput } from './inputs.js';

/**
 * The input for a value of any shape. An empty one gives undefined, which leaves the default.
 *
 * @param {InputProps & {shape: Shape, name: string, required?: boolean, fallback?: Json}} props
 * @returns {import('preact').ComponentChildren}
 */
export function Value(props) {
  const { shape, name, required, fallback, value, onChange, labelling } = props;
  const { draft } = usePage();
  const input = { value, onChange, labelling };
  const blank = required ? undefined : typeof fallback === 'string' ? `${label(fallback)} (default)` : 'None';
  const given = value ?? fallback;

  switch (shape.type) {
    case 'maybe':
      return h(Value, { ...props, shape: shape.value, required: false });
    case 'whole':
      return h(NumberInput, { ...input, min: shape.min, max: shape.max, fallback });
    case 'flag':
      return h('input', {
        ...labelling,
        type: 'checkbox',
        checked: given === true,
        onChange: ({ currentTarget: { checked } }) => onChange(checked === fallback ? undefined : checked),
      });
    case 'one-of':
      return h(Select, { ...input, names: shape.names, blank });
    case 'creature':
      return h(Select, { ...input, names: Object.keys(draft.creatures), blank, show: String });
    case 'text':
      return h(TextInput, { ...input, read: (text) => text || undefined, placeholder: String(fallback ?? '') });
    case 'dice':
      return h(TextInput, { ...input, read: typedNumber, placeholder: String(fallback ?? 'such as 1d8+1') });
    case 'list':
      return h(ListInput, { ...input, name, item: shape.item, items: [given ?? []].flat() });
    case 'map':
      return h(MapInput, { ...input, name, shape, entries: isData(given) ? given : {} });
    case 'struct':
      return h(
        'div',
        { class: 'fields', role: 'group', 'aria-label': name },
        h(Fields, { inputs: shape.members, data: isData(given) ? given : {}, onChange, path: '' }),
      );
  }
}
