import { Disclosure } from '../form/disclosure.js';
import { h } from '../preact.js';
import { usePage } from './context.js';

export function Footer() {
  const { rules } = usePage();
  return h(
    'footer',
    null,
    h(
      'p',
      null,
      'Unofficial. Rules from ',
      h('cite', null, rules.source),
      ', in our own words. Nothing you type leaves this page.',
    ),
    h(Disclosure, { summary: 'Licences' }, h('pre', { tabIndex: 0 }, document.getElementById('notices')?.textContent)),
  );
}
