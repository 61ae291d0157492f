/** @import { Data, Input, Json, Shape } from '../types.js' */
/** @import { Labelling } from './inputs.js' */
import { label } from '../answer/words.js';
import { Fragment, h, useId } from '../preact.js';
import { own, put } from '../question/data.js';
import { Button } from '../shell/button.js';
import { asText } from './inputs.js';
import { useProblem } from './problem.js';
import { Value } from './value.js';

/**
 * An input with its label, its hint, and whatever is wrong with it.
 *
 * @param {object} props
 * @param {string} props.name
 * @param {string} props.path its place in the scenario
 * @param {string} [props.hint]
 * @param {string} [props.size] a class that says how much of a row it takes
 * @param {(labelling: Labelling) => import('preact').ComponentChildren} props.input
 */
export function Labelled({ name, path, hint, size = 'half', input }) {
  const id = useId();
  const problem = useProblem(path);
  return h(
    Fragment,
    null,
    h(
      'div',
      { class: `field ${size}` },
      h('label', { class: 'label', for: id, title: hint }, name),
      input({ id, 'aria-invalid': problem !== '', 'aria-describedby': `${id}-${problem ? 'problem' : 'hint'}` }),
      h('p', { class: 'hint', id: `${id}-hint` }, hint),
    ),
    problem && h('p', { class: 'problem', id: `${id}-problem` }, `${name}: ${problem}`),
  );
}

/**
 * An input for each of some keys of an object. Any key that is not known is listed, to be removed.
 *
 * @template {Data} T
 * @param {object} props
 * @param {Input[]} props.inputs
 * @param {T} props.data
 * @param {(data: T) => void} props.onChange
 * @param {string} props.path
 * @param {string[]} [props.strays]
 */
export function Fields({ inputs, data, onChange, path, strays = [] }) {
  /** @param {Input} input */
  const field = ({ id, description, shape, required, default: fallback }) =>
    h(Labelled, {
      key: id,
      name: label(id),
      path: path && `${path}.${id}`,
      hint: description,
      size: sizeOf(shape),
      input: (labelling) =>
        h(Value, {
          shape,
          name: label(id),
          required,
          fallback,
          labelling,
          value: own(data, id),
          onChange: (value) => onChange(put(data, id, value)),
        }),
    });
  /** @param {string} key */
  const stray = (key) =>
    h(
      'p',
      { class: 'chip wide', key },
      `${key}: ${asText(own(data, key))}`,
      h(Button, {
        text: `Remove ${key}`,
        icon: 'remove',
        look: 'bare',
        onClick: () => onChange(put(data, key, undefined)),
      }),
    );
  return h(Fragment, null, inputs.map(field), strays.map(stray));
}

/** @type {(shape: Shape) => string} */
export function sizeOf(shape) {
  if (shape.type === 'maybe') return sizeOf(shape.value);
  if (shape.type === 'whole' || shape.type === 'dice') return 'narrow';
  if (shape.type === 'flag') return 'half tick';
  return ['list', 'map', 'struct'].includes(shape.type) ? 'wide' : 'half';
}
