import { h } from '../preact.js';
import { Icon } from './icon.js';

/**
 * @param {object} props
 * @param {string} props.text
 * @param {() => unknown} props.onClick
 * @param {import('./icon.js').IconName} [props.icon]
 * @param {'primary' | 'quiet' | 'bare'} [props.look] a bare one shows only its icon
 * @param {string} [props.name] for a screen reader, where the text alone does not tell it from others
 * @param {boolean} [props.disabled] it still takes the focus, so that the keyboard does not lose its place
 * @param {boolean} [props.expanded]
 */
export function Button({ text, onClick, icon, look, name, disabled, expanded }) {
  return h(
    'button',
    {
      type: 'button',
      class: `button ${look ?? ''}`,
      title: look === 'bare' ? text : undefined,
      'aria-label': name,
      'aria-disabled': disabled,
      'aria-expanded': expanded,
      onClick: () => disabled || onClick(),
    },
    icon && h(Icon, { name: icon }),
    h('span', { class: look === 'bare' ? 'unseen' : undefined }, text),
  );
}
