/** @import { View } from '../types.js' */
import { label } from '../answer/words.js';
import { h, useLayoutEffect, useState } from '../preact.js';
import { store, stored } from '../question/stored.js';
import { fragmentOf, VIEWS } from './address.js';
import { Button } from './button.js';
import { usePage } from './context.js';
import { Icon } from './icon.js';
import { OpenDialog } from './open-dialog.js';
import { copy, saveScenario } from './sharing.js';

const LOCAL_LINK =
  'Link copied. It points to the file on this computer, so others paste it under Open in their own copy of the page.';

/** @param {{onView: (view: View) => void}} props */
export function Header({ onView }) {
  const { place, tell } = usePage();
  const [opening, setOpening] = useState(false);

  const copyLink = async () => {
    const link = new URL(await fragmentOf(place), location.href).href;
    tell(await copy(link, location.protocol === 'file:' ? LOCAL_LINK : 'Link copied. It holds the whole question.'));
  };
  /** @param {View} view */
  const tab = (view) =>
    h(
      'button',
      { type: 'button', 'aria-current': view === place.view ? 'page' : undefined, onClick: () => onView(view) },
      label(view),
    );

  return h(
    'header',
    { class: 'top' },
    h('div', { class: 'brand' }, h(Icon, { name: 'psi' }), 'Psionics'),
    h('nav', { 'aria-label': 'Views' }, VIEWS.map(tab)),
    h(
      'div',
      { class: 'tools' },
      h(Button, { text: 'Open', icon: 'open', look: 'quiet', onClick: () => setOpening(true) }),
      h(Button, { text: 'Save', icon: 'save', look: 'quiet', onClick: () => saveScenario(place) }),
      h(Button, { text: 'Copy link', icon: 'link', look: 'quiet', onClick: copyLink }),
      h(ThemeButton, null),
    ),
    opening && h(OpenDialog, { onClose: () => setOpening(false) }),
  );
}

function ThemeButton() {
  const [theme, setTheme] = useState(stored('theme') ?? '');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);

  const toggle = () => {
    const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
    const next = theme === opposite ? '' : opposite;
    store('theme', next);
    setTheme(next);
  };
  return h(Button, { text: 'Switch between light and dark', icon: 'theme', look: 'bare', onClick: toggle });
}
