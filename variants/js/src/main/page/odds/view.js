/** @import { Answer, Ask, Draft, Refusal, Spread, Step } from '../types.js' */
import { Chart, valueLabel } from '../answer/chart.js';
import { Cited } from '../answer/log.js';
import { bold, givens, item, plain, spreadItem } from '../answer/markdown.js';
import { methodText } from '../answer/method.js';
import { spreadsOf } from '../answer/spreads.js';
import { chanceText, decimal, measureLabel, stepText, words } from '../answer/words.js';
import { Workbench } from '../answer/workbench.js';
import { chances } from '../engine/chances.js';
import { useJob } from '../engine/use-job.js';
import { Creatures } from '../form/creatures.js';
import { Plan } from '../form/plan.js';
import { Rulings } from '../form/rulings.js';
import { Fragment, h } from '../preact.js';
import { asking } from '../question/asking.js';
import { usePage } from '../shell/context.js';
import { Measures } from './measures.js';

/** @typedef {{draft: Draft, answer: Answer, spreads: Spread[], refusal?: Refusal}} Odds */

export function OddsView() {
  const { draft } = usePage();
  const work = useJob(draft, (ask) => oddsOf(ask, draft));
  const odds = work.result;
  return h(
    Workbench,
    {
      work,
      question: [h(Plan, null), h(Creatures, null), h(Rulings, null)],
      failure: odds?.answer.error,
      headline: odds ? figuresOf(odds).join(', ') : '',
      markdown: odds && (() => markdownOf(odds)),
      always: h(Measures, { measured: odds?.spreads.map(({ measure }) => measure) ?? [] }),
    },
    odds && h(OddsAnswer, odds),
  );
}

/**
 * @param {Ask} ask
 * @param {Draft} draft
 * @returns {AsyncGenerator<Odds, void>}
 */
async function* oddsOf(ask, draft) {
  // Odds say that a step is refused, but not why.
  const once = { ...draft, steps: draft.steps?.slice(0, 1), repeat: undefined, until: undefined, of: undefined };
  const refusal = (await ask(asking('replay', once))).steps?.[0]?.refusal;
  for await (const answer of chances(ask, draft)) yield { draft, answer, spreads: spreadsOf(answer), refusal };
}

/** @param {Odds} odds */
function OddsAnswer(odds) {
  const { draft, answer, spreads, refusal } = odds;
  const names = Object.keys(draft.creatures);
  const certain = spreads.filter((spread) => spread.chances.length === 1);
  return h(
    Fragment,
    null,
    h('p', { class: 'kicker' }, titleOf(draft)),
    h(
      'h2',
      null,
      figuresOf(odds).map((figure, index) => [h('span', { class: index === 0 ? 'first' : 'second' }, figure), ' ']),
    ),
    refusal && h('p', { class: 'banner' }, refusal.message, ' ', h(Cited, refusal)),
    spreads
      .filter((spread) => spread.chances.length > 1)
      .map((spread) => h(Chart, { key: spread.measure, spread, title: measureLabel(spread.measure, names) })),
    certain.length > 0 &&
      h(
        'dl',
        { class: 'facts' },
        certain.map(({ measure, chances: [only] }) =>
          h('div', null, h('dt', null, measureLabel(measure, names)), h('dd', null, valueLabel(only?.value ?? ''))),
        ),
      ),
    h('p', { class: 'muted' }, methodText(answer)),
  );
}

/** @param {Draft} draft */
function titleOf({ steps = [], repeat, until }) {
  const told = (/** @type {Step} */ step) => `${step.actor ? `${step.actor}: ` : ''}${stepText(step)}`;
  const often = [repeat === undefined ? [] : `${repeat} times`, until ? `until ${until.join(' or ')}` : []].flat();
  return [steps.map(told).join(', then '), ...often].join(', ');
}

/** @param {Odds} odds */
function figuresOf({ draft, spreads, refusal }) {
  if (refusal && draft.steps?.length === 1) return ['Not allowed'];
  const outcomes = spreads.find(({ measure }) => measure === 'outcome')?.chances ?? [];
  const outcome =
    outcomes.find(({ value }) => value === 'success') ?? outcomes.toSorted((a, b) => b.chance - a.chance)[0];
  const averaged = spreads.find(({ mean, chances }) => mean !== undefined && chances.length > 1);
  const name = averaged && measureLabel(averaged.measure, Object.keys(draft.creatures));
  const parts = [
    outcome && `${chanceText(outcome)} ${words(outcome.value)}`,
    averaged &&
      `mean ${averaged.measure.includes('.') ? name : words(averaged.measure)} ${decimal(averaged.mean ?? 0)}`,
  ];
  return parts.some(Boolean) ? parts.filter(Boolean) : [spreads.length > 0 ? 'The chances' : 'Choose a power'];
}

/** @param {Odds} odds */
function markdownOf({ draft, answer, spreads, refusal }) {
  return [
    bold(titleOf(draft)),
    ...(refusal ? [item(refusal.message)] : []),
    ...spreads.map((spread) => spreadItem(spread, draft)),
    '',
    `${plain(methodText(answer))} ${givens(draft).join('\n')}`,
  ].join('\n');
}
