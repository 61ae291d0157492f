import { Fragment, h, useId, useLayoutEffect, useState } from '../preact.js';

/**
 * A name that is edited in place. It changes when the input is left, as half a name may be someone else's.
 *
 * @param {object} props
 * @param {string} props.name
 * @param {string} props.title
 * @param {(name: string) => boolean} props.isTaken
 * @param {(name: string) => void} props.onRename
 */
export function NameInput({ name, title, isTaken, onRename }) {
  const id = useId();
  const [typed, setTyped] = useState(name);
  useLayoutEffect(() => setTyped(name), [name]);
  const wanted = typed.trim();
  const problem = wanted === '' ? 'A name is needed.' : wanted !== name && isTaken(wanted) ? 'That name is taken.' : '';
  return h(
    Fragment,
    null,
    h('input', {
      type: 'text',
      class: 'name',
      value: typed,
      autocomplete: 'off',
      spellcheck: false,
      'aria-label': title,
      'aria-invalid': problem !== '',
      'aria-describedby': problem ? id : undefined,
      onInput: (event) => setTyped(event.currentTarget.value),
      onChange: () => problem || wanted === name || onRename(wanted),
    }),
    problem && h('p', { class: 'problem', id, role: 'alert' }, problem),
  );
}
