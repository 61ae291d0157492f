/** @import { Json } from '../types.js' */
import { label } from '../answer/words.js';
import { h, useState } from '../preact.js';
import { same, typedNumber } from '../question/data.js';

/**
 * @typedef {{id?: string, 'aria-label'?: string, 'aria-invalid'?: boolean, 'aria-describedby'?: string}} Labelling
 * @typedef {{value: Json | undefined, onChange: (value: Json | undefined) => void, labelling: Labelling}} InputProps
 */

/** @type {(value: Json | undefined) => string} */
export const asText = (value) => (typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value));

/**
 * Shows the text just as it was typed for as long as that stands for the value, so "+2" and "a, " are not rewritten.
 *
 * @param {InputProps & {
 *   read: (text: string) => Json | undefined,
 *   write?: (value: Json | undefined) => string,
 *   placeholder?: string,
 *   numeric?: boolean,
 *   onKeyDown?: (event: KeyboardEvent) => void,
 * }} props
 */
export function TextInput({ value, onChange, labelling, read, write = asText, placeholder, numeric, onKeyDown }) {
  const [typed, setTyped] = useState('');
  return h('input', {
    ...labelling,
    type: 'text',
    value: same(read(typed), value) ? typed : write(value),
    placeholder,
    inputMode: numeric ? 'numeric' : undefined,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    onKeyDown,
    onInput({ currentTarget }) {
      setTyped(currentTarget.value);
      onChange(read(currentTarget.value));
    },
  });
}

/** @param {InputProps & {min?: number, max?: number, fallback?: Json}} props */
export function NumberInput({ min = -Infinity, max = Infinity, fallback, ...props }) {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const from = props.value ?? fallback ?? 0;
    if (!by || typeof from !== 'number') return;
    event.preventDefault();
    props.onChange(Math.min(max, Math.max(min, from + by)));
  };
  // A phone's number pad has no minus sign.
  return h(TextInput, {
    ...props,
    read: typedNumber,
    placeholder: asText(fallback) || '–',
    numeric: min >= 0,
    onKeyDown,
  });
}

/**
 * A value that is not among the names is shown all the same, so that it can be seen and changed.
 *
 * @param {InputProps & {names: string[], blank?: string, show?: (name: string) => string}} props
 */
export function Select({ value, onChange, labelling, names, blank, show = label }) {
  const chosen = asText(value);
  const all = chosen === '' || names.includes(chosen) ? names : [chosen, ...names];
  return h(
    'select',
    {
      ...labelling,
      value: chosen,
      onChange(event) {
        const currentTarget = /** @type {HTMLSelectElement} */ (event.currentTarget);
        const picked = currentTarget.value;
        currentTarget.value = chosen;
        onChange(picked || undefined);
      },
    },
    (blank !== undefined || chosen === '') && h('option', { value: '' }, blank ?? 'Choose…'),
    all.map((name) => h('option', { key: name, value: name }, show(name))),
  );
}

/**
 * Conditions or measures, with commas between them.
 *
 * @param {InputProps & {placeholder: string}} props
 */
export function PhrasesInput(props) {
  return h(TextInput, {
    ...props,
    read(text) {
      const phrases = text.split(',').flatMap((phrase) => phrase.trim() || []);
      return phrases.length > 0 ? phrases : undefined;
    },
    write: (value) => [value ?? []].flat().map(asText).join(', '),
  });
}
