/** @import { Answer, Chance, Draft, Spread } from '../types.js' */
import { Bars, Chart } from '../answer/chart.js';
import { bold, givens, item, plain } from '../answer/markdown.js';
import { methodText } from '../answer/method.js';
import { spreadsOf } from '../answer/spreads.js';
import { chanceText, decimal, intervalText, label } from '../answer/words.js';
import { Workbench } from '../answer/workbench.js';
import { chances } from '../engine/chances.js';
import { useJob } from '../engine/use-job.js';
import { Rulings } from '../form/rulings.js';
import { SystemSelect } from '../form/system-select.js';
import { Fragment, h } from '../preact.js';
import { usePage } from '../shell/context.js';
import { Advice } from './advice.js';
import { fightOf, groupsOf } from './groups.js';
import { Setup } from './setup.js';
import { Side, toneOf } from './sides.js';
import { Watch } from './watch.js';

/** @typedef {{draft: Draft, answer: Answer, spreads: Spread[]}} Prospects */

const MOST_FOLLOWED = 12;
const NO_WINNER = new Map([
  ['none', 'No one is left'],
  ['undecided', 'Undecided'],
]);

export function FightView() {
  const { rules } = usePage();
  if (rules.health) return h(Fight, null);
  return h(
    'div',
    { class: 'card' },
    h('div', { class: 'fields finder' }, h(SystemSelect, null)),
    h('p', null, `A sheet of ${label(rules.id)} has no health, so no one can be brought down. Choose another system.`),
  );
}

function Fight() {
  const { draft } = usePage();
  const sides = fightOf(draft).sides;
  const work = useJob(draft, async function* (ask) {
    const everyone = Object.values(sides).flat();
    const fallen = everyone.length > MOST_FOLLOWED ? [] : everyone.map((name) => `${name}.down`);
    for await (const answer of chances(ask, { ...draft, of: ['winner', ...fallen] }, ['length'])) {
      yield { draft, answer, spreads: spreadsOf(answer) };
    }
  });
  const prospects = work.result;
  return h(
    Workbench,
    {
      work,
      question: [h(Setup, null), Object.keys(sides).map((side) => h(Side, { side })), h(Rulings, null)],
      failure: prospects?.answer.error,
      headline: prospects ? headlineOf(prospects) : '',
      markdown: prospects && (() => markdownOf(prospects)),
      more: prospects && [h(Watch, null), h(Advice, null)],
    },
    prospects && h(FightAnswer, prospects),
  );
}

/** @param {Prospects} prospects */
function FightAnswer(prospects) {
  const { draft, answer, spreads } = prospects;
  const length = spreads.find(({ measure }) => measure === 'length');
  const [leader] = winnersOf(prospects).toSorted((one, other) => other.chance.chance - one.chance.chance);
  const fallen = Object.entries(fightOf(draft).sides).flatMap(([side, names]) =>
    names.flatMap((name) => {
      const spread = spreads.find(({ measure }) => measure === `${name}.down`);
      return spread ? [{ name, tone: toneOf(draft, side), chance: chanceIn(spread, 'true') }] : [];
    }),
  );
  return h(
    Fragment,
    null,
    h('p', { class: 'kicker' }, titleOf(draft)),
    h('h2', null, headlineOf(prospects)),
    h('div', { class: 'winners' }, h(Bars, { bars: winnersOf(prospects) })),
    h(
      'p',
      { class: 'muted' },
      methodText(answer, 'fight'),
      leader?.chance.low !== undefined && ` ${leader.name}: ${intervalText(leader.chance)}, at 95% confidence.`,
    ),
    h(
      'div',
      { class: 'pair' },
      length && h(Chart, { spread: length, title: 'Rounds' }),
      fallen.length > 0 &&
        h('section', { class: 'chart' }, h('h3', null, 'Down at the end'), h(Bars, { bars: fallen })),
    ),
  );
}

/**
 * A value that never came up has no row.
 *
 * @type {(spread: Spread | undefined, value: string) => Chance}
 */
function chanceIn(spread, value) {
  const exact = spread?.chances[0]?.fraction !== undefined;
  return spread?.chances.find((each) => each.value === value) ?? { value, chance: 0, high: exact ? undefined : 0 };
}

/** @param {Prospects} prospects */
function winnersOf({ draft, spreads }) {
  const spread = spreads.find(({ measure }) => measure === 'winner');
  const sides = Object.keys(fightOf(draft).sides).map((name) => ({
    name,
    tone: toneOf(draft, name),
    chance: chanceIn(spread, name),
  }));
  const others = [...NO_WINNER].map(([value, name]) => ({ name, tone: 'tone-none', chance: chanceIn(spread, value) }));
  return [...sides, ...others.filter(({ chance }) => chance.chance > 0)];
}

/** @param {Prospects} prospects */
function headlineOf(prospects) {
  const [leader] = winnersOf(prospects).toSorted((one, other) => other.chance.chance - one.chance.chance);
  if (!leader) return '';
  return `${leader.name}: ${chanceText(leader.chance)}${NO_WINNER.has(leader.chance.value) ? '' : ' to win'}`;
}

/** @param {Draft} draft */
function titleOf(draft) {
  return Object.entries(fightOf(draft).sides)
    .map(([side, names]) => `${side} (${names.length})`)
    .join(' against ');
}

/** @param {Prospects} prospects */
function markdownOf(prospects) {
  const { draft, answer, spreads } = prospects;
  const rounds = spreads.find(({ measure }) => measure === 'length')?.mean;
  const groups = Object.keys(fightOf(draft).sides).flatMap((side) => groupsOf(draft, side));
  const sheets = givens(
    draft,
    groups.map(({ name, members, sheet }) => [`${name} ×${members.length}`, sheet]),
  );
  return [
    bold(titleOf(draft)),
    ...winnersOf(prospects).map(({ name, chance }) =>
      item(`${name}: ${chanceText(chance)}${chance.low === undefined ? '' : ` (${intervalText(chance)})`}`),
    ),
    ...(rounds === undefined ? [] : [item(`Rounds: mean ${decimal(rounds)}`)]),
    '',
    `${plain(methodText(answer, 'fight'))} ${sheets.join('\n')}`,
  ].join('\n');
}
