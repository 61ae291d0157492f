/** @import { Data, Draft, Json, Shape } from '../types.js' */
/** @import { InputProps } from './inputs.js' */
import { label } from '../answer/words.js';
import { h, useState } from '../preact.js';
import { put, replaced } from '../question/data.js';
import { startingValue } from '../question/examples.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { asText, Select } from './inputs.js';
import { Value } from './value.js';

/** @param {InputProps & {name: string, item: Shape, items: Json[]}} props */
export function ListInput({ name, item, items, onChange, labelling }) {
  const names = namesOf(item, usePage().draft);
  const show = item.type === 'creature' ? String : label;
  /** @type {(value: Json, index: number) => import('preact').ComponentChild} */
  const entry = (value, index) => {
    const title = names ? show(asText(value)) : `${name} ${index + 1}`;
    return h(
      'div',
      { class: names ? 'chip' : 'entry' },
      names
        ? title
        : h(Value, {
            shape: item,
            name: title,
            value,
            labelling: { 'aria-label': title },
            onChange: (changed) => onChange(replaced(items, index, changed ?? '')),
          }),
      h(Remove, { title, next: labelling.id, onRemove: () => onChange(replaced(items, index, undefined)) }),
    );
  };
  /** @param {Json | undefined} value */
  const add = (value) => value !== undefined && onChange([...items, value]);
  const offered = item.type === 'creature' ? names?.filter((each) => !items.includes(each)) : names;
  return h(
    'div',
    { class: 'chips' },
    items.map(entry),
    offered
      ? h(Select, { value: undefined, onChange: add, labelling, names: offered, blank: 'Add…', show })
      : h('button', { ...labelling, type: 'button', class: 'button', onClick: () => add(startingValue(item)) }, 'Add'),
  );
}

/** @param {InputProps & {name: string, shape: Extract<Shape, {type: 'map'}>, entries: Data}} props */
export function MapInput({ name, shape, entries, onChange, labelling }) {
  const names = namesOf(shape.key, usePage().draft);
  const [typed, setTyped] = useState('');
  /** @param {[string, Json | undefined]} entry */
  const entry = ([key, value]) =>
    h(
      'div',
      { class: shape.value.type === 'struct' ? 'entry' : 'chip', key },
      h('span', null, names ? label(key) : key),
      h(Value, {
        shape: shape.value,
        name: key,
        required: true,
        value,
        labelling: { 'aria-label': `${name}: ${key}`, 'aria-invalid': labelling['aria-invalid'] },
        onChange: (changed) => onChange(put(entries, key, changed ?? '')),
      }),
      h(Remove, { title: key, next: labelling.id, onRemove: () => onChange(put(entries, key, undefined)) }),
    );
  /** @param {Json | undefined} key */
  const add = (key) => {
    if (typeof key !== 'string' || key === '' || Object.hasOwn(entries, key)) return;
    onChange(put(entries, key, startingValue(shape.value)));
    setTyped('');
  };
  const unused = names?.filter((key) => !Object.hasOwn(entries, key));
  return h(
    'div',
    { class: 'chips' },
    Object.entries(entries).map(entry),
    unused
      ? h(Select, { value: undefined, onChange: add, labelling, names: unused, blank: 'Add…' })
      : h(
          'div',
          { class: 'row' },
          h('input', {
            ...labelling,
            type: 'text',
            value: typed,
            placeholder: 'A new name',
            onInput: (event) => setTyped(event.currentTarget.value),
            onKeyDown: (event) => event.key === 'Enter' && add(typed.trim()),
          }),
          h(Button, { text: 'Add', name: `Add to ${name}`, onClick: () => add(typed.trim()) }),
        ),
  );
}

/** @param {{title: string, next?: string, onRemove: () => void}} props `next` is the id of what then takes the focus */
function Remove({ title, next = '', onRemove }) {
  const onClick = () => {
    document.getElementById(next)?.focus();
    onRemove();
  };
  return h(Button, { text: `Remove ${title}`, icon: 'remove', look: 'bare', onClick });
}

/** @type {(shape: Shape, draft: Draft) => string[] | undefined} */
function namesOf(shape, draft) {
  if (shape.type === 'creature') return Object.keys(draft.creatures);
  return shape.type === 'one-of' ? shape.names : undefined;
}
