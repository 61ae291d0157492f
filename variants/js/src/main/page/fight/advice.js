import { Bars } from '../answer/chart.js';
import { intervalText, stepText, valuesText } from '../answer/words.js';
import { Progress } from '../answer/workbench.js';
import { solverFor } from '../engine/solver.js';
import { useJob } from '../engine/use-job.js';
import { Select } from '../form/inputs.js';
import { h, useState } from '../preact.js';
import { asking } from '../question/asking.js';
import { unlessEmpty } from '../question/data.js';
import { actionOf } from '../question/systems.js';
import { usePage } from '../shell/context.js';
import { fightOf } from './groups.js';
import { toneOf } from './sides.js';

const PRECISIONS = [0.08, 0.02];
const MOST_MOVES = 6;

/** Ranks what one creature could open with. */
export function Advice() {
  const names = Object.values(fightOf(usePage().draft).sides).flat();
  const [chosen, setChosen] = useState('');
  const actor = names.find((name) => name === chosen);
  return h(
    'section',
    { class: 'card', 'aria-label': 'Advice' },
    h(
      'div',
      { class: 'card-head' },
      h('h2', null, 'The best first move'),
      h(
        'div',
        null,
        h(Select, {
          names,
          show: String,
          blank: 'For whom?',
          value: actor,
          labelling: { 'aria-label': 'Whom to advise' },
          onChange: (name) => setChosen(String(name)),
        }),
      ),
    ),
    actor && h(Moves, { actor }),
  );
}

/** @param {{actor: string}} props */
function Moves({ actor }) {
  const { draft, rules } = usePage();
  const question = { ...asking('advise', { ...draft, of: undefined }), actor, seed: draft.seed ?? 1 };
  const work = useJob(
    question,
    async function* (ask) {
      for (const within of PRECISIONS) yield await ask({ ...question, within });
    },
    solverFor('advice'),
  );
  const { advice, side = '', error } = (!work.stale && work.result) || {};
  const bars = advice?.slice(0, MOST_MOVES).map(({ step, chance, method }) => {
    const { do: _action, actor: _actor, target: _target, targets: _targets, ...options } = step;
    return {
      name: `${stepText(step)}${actionOf(step, rules)?.own && unlessEmpty(options) ? ` (${valuesText(options)})` : ''}`,
      tone: toneOf(draft, side),
      chance: {
        value: side,
        chance: chance.estimate,
        ...(method === 'sampled' && { low: chance.low ?? 0, high: chance.high ?? 1 }),
      },
    };
  });
  const best = bars?.[0]?.chance;
  const doubt =
    best?.high === undefined ? '' : ` The first lies within ${intervalText(best)}, so close ones may swap places.`;
  return h(
    'div',
    { class: 'stack moves', 'aria-busy': work.status === 'running' },
    bars && h(Bars, { bars }),
    bars &&
      h(
        'p',
        { class: 'muted' },
        bars.length > 0
          ? `The chance of a win for ${side}, if everyone then keeps to their tactics.${doubt}`
          : `${actor} can do nothing.`,
      ),
    h('p', { class: 'problem', role: 'alert' }, work.fault ?? error?.message),
    h(Progress, { work }),
  );
}
