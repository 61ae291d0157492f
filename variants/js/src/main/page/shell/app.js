/** @import { ComponentChildren } from 'preact' */
import { label } from '../answer/words.js';
import { DisputeView } from '../dispute/view.js';
import { messageOf } from '../engine/library.js';
import { FightView } from '../fight/view.js';
import { OddsView } from '../odds/view.js';
import { Fragment, h, useEffect, useErrorBoundary, useState } from '../preact.js';
import { rulesOf } from '../question/systems.js';
import { RulesView } from '../rules/view.js';
import { PageContext, usePage } from './context.js';
import { Footer } from './footer.js';
import { Header } from './header.js';
import { usePlace } from './use-place.js';

const VIEWS = { odds: OddsView, dispute: DisputeView, fight: FightView, rules: RulesView };
const MESSAGE_MILLIS = 6000;

export function App() {
  const { place, go, viewing, linkProblem } = usePlace();
  const [message, setMessage] = useState({ text: '' });
  useEffect(() => {
    const timer = setTimeout(setMessage, MESSAGE_MILLIS, { text: '' });
    return message.text ? () => clearTimeout(timer) : clearTimeout(timer);
  }, [message]);
  useEffect(() => {
    if (place) document.title = `${label(place.view)} · ${label(place.draft.system)} · Psionics`;
  }, [place]);
  if (!place) return null;

  /** @type {import('./context.js').Page} */
  const page = {
    place,
    draft: place.draft,
    rules: rulesOf(place.draft),
    change: (draft) => go({ ...place, draft }),
    go,
    tell: (text) => setMessage({ text }),
  };
  return h(
    PageContext.Provider,
    { value: page },
    h(Header, { onView: (view) => go(viewing(view)) }),
    h(
      'main',
      null,
      h('h1', { class: 'unseen' }, `Psionics: ${place.view}`),
      linkProblem && h('p', { class: 'banner', role: 'alert' }, linkProblem),
      h(Guarded, null, h(VIEWS[place.view], { key: place.draft.system })),
    ),
    h(Footer, null),
    h('div', { class: 'message', role: 'status' }, message.text && h('p', null, message.text)),
  );
}

/**
 * Keeps the header, and so Open and Save, working if a view fails.
 *
 * @param {{children?: ComponentChildren}} props
 */
function Guarded({ children }) {
  const [error, reset] = useErrorBoundary();
  useEffect(reset, [usePage().place]);
  return error
    ? h('p', { class: 'banner', role: 'alert' }, `This question could not be shown: ${messageOf(error)}`)
    : h(Fragment, null, children);
}
