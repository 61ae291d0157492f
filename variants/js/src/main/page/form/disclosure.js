import { h, useLayoutEffect, useState } from '../preact.js';

/**
 * Content that is drawn only once it is opened.
 *
 * @param {object} props
 * @param {import('preact').ComponentChildren} props.summary
 * @param {boolean} [props.wanted] opens it, as when it holds a value or a problem
 * @param {import('preact').ComponentChildren} [props.children]
 */
export function Disclosure({ summary, wanted = false, children }) {
  const [open, setOpen] = useState(wanted);
  useLayoutEffect(() => {
    if (wanted) setOpen(true);
  }, [wanted]);
  return h(
    'details',
    { open, onToggle: (event) => setOpen(event.currentTarget.hasAttribute('open')) },
    h('summary', null, summary),
    open && h('div', { class: 'stack' }, children),
  );
}
