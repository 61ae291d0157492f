import { solverFor } from '../engine/solver.js';
import { useJob } from '../engine/use-job.js';
import { h, useState } from '../preact.js';
import { asking } from '../question/asking.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { Playback } from './playback.js';

/** Rolls one fight, and plays it out. */
export function Watch() {
  const [seed, setSeed] = useState(0);
  return h(
    'section',
    { class: 'card', 'aria-label': 'One fight' },
    h(
      'div',
      { class: 'card-head' },
      h('h2', null, 'One fight, blow by blow'),
      h(Button, {
        text: seed > 0 ? 'Roll another' : 'Watch one',
        icon: 'die',
        look: seed > 0 ? undefined : 'primary',
        onClick: () => setSeed(seed + 1),
      }),
    ),
    seed > 0 && h(Rolled, { seed }),
  );
}

/** @param {{seed: number}} props */
function Rolled({ seed }) {
  const { draft } = usePage();
  const question = asking('roll', { ...draft, seed, of: ['winner', 'length'] });
  const { result, stale, fault } = useJob(
    question,
    async function* (ask) {
      yield await ask(question);
    },
    solverFor('watch'),
  );
  const problem = fault ?? result?.error?.message;
  if (problem) return h('p', { class: 'problem', role: 'alert' }, problem);
  return result && !stale
    ? h(Playback, { key: JSON.stringify(question), fight: result })
    : h('progress', { 'aria-label': 'Rolling' });
}
