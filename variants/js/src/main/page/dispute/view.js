/** @import { Answer, Claim, Draft, Play, Point } from '../types.js' */
import { Log, Origins } from '../answer/log.js';
import { bold, givens, item, plain } from '../answer/markdown.js';
import { changeText, count, valuesText } from '../answer/words.js';
import { Workbench } from '../answer/workbench.js';
import { useJob } from '../engine/use-job.js';
import { Creatures } from '../form/creatures.js';
import { Disclosure } from '../form/disclosure.js';
import { Plan } from '../form/plan.js';
import { Rulings } from '../form/rulings.js';
import { Fragment, h, useMemo } from '../preact.js';
import { asking } from '../question/asking.js';
import { same } from '../question/data.js';
import { usePage } from '../shell/context.js';
import { Dice } from './dice.js';
import { PointCard, resultText } from './points.js';
import { entryKey, rollsOf } from './rolls.js';

const CHAT_CHARACTERS = 2000;

export function DisputeView() {
  const { draft } = usePage();
  const entered = useMemo(() => rollsOf(draft), [draft]);
  const question = asking('dispute', { ...draft, [entryKey(draft)]: entered.used });
  const work = useJob(question, async function* (ask) {
    yield await ask(question);
  });
  const answer = work.result ?? {};
  const { verdict } = answer;
  const settled = verdict && !verdict.pending ? verdict : undefined;

  return h(
    Workbench,
    {
      work,
      question: [h(Plan, null), h(Creatures, null), h(Rulings, null)],
      lead: h(Dice, { ...entered, failed: Boolean(answer.error) }),
      failure: answer.error,
      headline: settled ? `Verdict: ${resultText(settled)}` : (verdict?.pending?.prompt ?? ''),
      markdown: settled && (() => markdownOf(answer, settled, draft)),
      more: settled && [
        pointsOf(answer).map((point) => h(PointCard, { key: point.ruling, point, verdict: settled })),
        h(
          'div',
          { class: 'card' },
          h('h2', null, 'Step by step'),
          h(Log, { lines: settled.log ?? [] }),
          h(Origins, { lines: settled.log ?? [] }),
        ),
      ],
    },
    settled ? h(Verdict, { answer, verdict: settled }) : verdict && h(Waiting, verdict),
  );
}

/** @param {Play} verdict */
function Waiting({ pending, log = [] }) {
  return h(
    Fragment,
    null,
    h('p', { class: 'kicker' }, 'No verdict yet'),
    h('h2', { class: 'waiting' }, pending?.prompt),
    log.length > 0 && h(Disclosure, { summary: 'So far' }, h(Log, { lines: log })),
  );
}

/** @param {{answer: Answer, verdict: Play}} props */
function Verdict({ answer, verdict }) {
  const { steps = [] } = verdict;
  const shown = usePage().rules.fields.filter((field) => !field.readOnly && !field.bookkeeping);
  const changes = steps
    .flatMap((step) => step.changes ?? [])
    .filter(({ field }) => shown.some(({ id }) => id === field));
  const points = answer.disputes?.length ?? 0;
  return h(
    Fragment,
    null,
    h('p', { class: 'kicker' }, 'Verdict'),
    h('h2', null, resultText(verdict)),
    steps.map(({ refusal }) => refusal && h('p', { class: 'banner' }, refusal.message)),
    h(
      'ul',
      { class: 'chips' },
      changes.map((each) => h('li', { class: 'chip' }, changeText(each))),
    ),
    answer.claim && h('p', { class: answer.claim.upheld ? 'banner good' : 'banner' }, claimText(answer.claim)),
    h('p', null, points > 0 ? `${count(points, 'ruling')} would change this.` : 'No ruling changes this result.'),
  );
}

/**
 * Puts first the rulings that change the result itself, and of those the ones with the fewest values.
 *
 * @param {Answer} answer
 */
function pointsOf({ disputes = [], verdict }) {
  /** @type {(point: Point) => number} */
  const rank = (point) => {
    const readings = Object.values(point.readings);
    return readings.some(({ values }) => values && !same(values, verdict?.values))
      ? readings.length
      : Number.MAX_SAFE_INTEGER;
  };
  return disputes.toSorted((one, other) => rank(one) - rank(other));
}

/** @param {Claim} claim */
function claimText({ conditions, upheld, supportedBy, undecided, exhaustive }) {
  const claim = `The claim ${conditions.join(' and ')}`;
  if (upheld) return `${claim} holds.`;
  const ways = supportedBy.map(({ rulings }) => valuesText(rulings));
  if (ways.length > 0) return `${claim} holds only under other rulings: ${ways.join('; or ')}.`;
  if (undecided.length > 0) return `${claim} does not hold. Other rulings would need more dice to tell.`;
  return `${claim} holds under no ruling${exhaustive ? '' : ' that was tried'}.`;
}

/**
 * The cited steps are left out if the message would be too long for a chat.
 *
 * @type {(answer: Answer, verdict: Play, draft: Draft) => string}
 */
function markdownOf({ brief = [] }, { log = [] }, draft) {
  const [headline = '', ...rest] = brief;
  const cited = log
    .filter(({ topic }) => topic !== 'cost' && topic !== 'ruling')
    .map((line) => `${item(line.text)} *(${line.origin}: ${plain(line.citation.heading)})*`);
  /** @param {string[]} steps */
  const message = (steps) => [bold(headline), ...rest.map(plain), ...steps, '', ...givens(draft)].join('\n');
  return message(cited).length <= CHAT_CHARACTERS ? message(cited) : message([]);
}
