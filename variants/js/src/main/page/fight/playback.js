/** @import { Answer, StepResult } from '../types.js' */
import { Log } from '../answer/log.js';
import { count } from '../answer/words.js';
import { Disclosure } from '../form/disclosure.js';
import { Fragment, h, useEffect, useLayoutEffect, useMemo, useRef, useState } from '../preact.js';
import { resolved } from '../question/resolved.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { fightOf } from './groups.js';
import { toneOf } from './sides.js';

const STEP_MILLIS = 1100;

/** @param {{fight: Answer}} props */
export function Playback({ fight }) {
  const { log = [], values = {} } = fight;
  const steps = (fight.steps ?? [])
    .map((step, place) => ({ ...step, place }))
    .filter(({ step, changes }) => step.actor || changes?.length);
  const [shown, setShown] = useState(Math.min(1, steps.length));
  const [playing, setPlaying] = useState(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const over = shown >= steps.length;
  const account = useRef(/** @type {HTMLOListElement | null} */ (null));
  useEffect(() => {
    const timer = playing && !over ? setTimeout(setShown, STEP_MILLIS, shown + 1) : undefined;
    return () => clearTimeout(timer);
  }, [playing, shown]);
  useLayoutEffect(() => account.current?.scrollTo(0, account.current.scrollHeight), [shown]);

  /** @param {number} to */
  const skipTo = (to) => {
    setPlaying(false);
    setShown(to);
  };
  /** @type {(step: StepResult & {place: number}, index: number) => import('preact').ComponentChild} */
  const blow = ({ round, summary, place }, index) =>
    h(
      'li',
      null,
      round !== steps[index - 1]?.round && h('h3', null, round ? `Round ${round}` : 'At the start'),
      h(Disclosure, { summary }, h(Log, { lines: log.filter((line) => line.step === place) })),
    );

  return h(
    Fragment,
    null,
    h(Health, { steps: steps.slice(0, shown) }),
    h('ol', { class: 'account', ref: account, 'aria-live': 'polite' }, steps.slice(0, shown).map(blow)),
    h(
      'div',
      { class: 'row' },
      h(Button, { text: playing && !over ? 'Pause' : 'Play', disabled: over, onClick: () => setPlaying(!playing) }),
      h(Button, { text: 'Next', disabled: over, onClick: () => skipTo(shown + 1) }),
      h(Button, { text: 'To the end', disabled: over, onClick: () => skipTo(steps.length) }),
      h(
        'p',
        { class: 'result', role: 'status' },
        over && `Winner: ${values.winner}, after ${count(Number(values.length), 'round')}`,
      ),
    ),
  );
}

/**
 * Everyone's health after some steps, beside what they began with.
 *
 * @param {{steps: StepResult[]}} props
 */
function Health({ steps }) {
  const { draft, rules } = usePage();
  const field = rules.health ?? '';
  const starts = useMemo(() => {
    const everyone = Object.entries(fightOf(draft).sides).flatMap(([side, names]) =>
      names.map((name) => ({ name, side })),
    );
    const values = resolved(
      draft,
      everyone.map(({ name }) => `${name}.${field}`),
    );
    return everyone.map((each) => ({ ...each, start: Number(values[`${each.name}.${field}`]) }));
  }, [draft]);
  const changes = steps.flatMap((step) => step.changes ?? []).filter((change) => change.field === field);
  return h(
    'ul',
    { class: 'bars', 'aria-label': 'Health' },
    starts.map(({ name, side, start }) => {
      const health = Number(changes.findLast(({ who }) => who === name)?.after ?? start);
      const width = `${Math.max(0, (100 * health) / Math.max(1, start))}%`;
      return h(
        'li',
        { class: toneOf(draft, side) },
        h('span', null, name),
        h('div', { class: 'track' }, h('i', { style: { width } })),
        h('b', null, `${health} / ${start}`),
      );
    }),
  );
}
