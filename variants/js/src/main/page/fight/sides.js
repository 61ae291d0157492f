/** @import { Draft } from '../types.js' */
/** @import { Group } from './groups.js' */
import { NameInput } from '../form/name-input.js';
import { GroupProblem } from '../form/problem.js';
import { Sheet } from '../form/sheet.js';
import { h } from '../preact.js';
import { baseName, renamed, takenNames } from '../question/creatures.js';
import { findName, own } from '../question/data.js';
import { psionTactics, WEAPON } from '../question/examples.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { fightOf, groupsOf, memberNames, withGroup, withOneMore, without } from './groups.js';
import { Tactics } from './tactics.js';

const MOST_MEMBERS = 50;
const LETTERS = ['', ...Array.from('BCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => ` ${letter}`)];

/** @type {(draft: Draft, side: string) => string} */
export const toneOf = (draft, side) => `tone-${Object.keys(fightOf(draft).sides).indexOf(side) % 3}`;

/** @param {{side: string}} props */
export function Side({ side }) {
  const { draft, rules, change } = usePage();
  const taken = takenNames(draft);

  /** @type {(text: string, kind: string, group: Pick<Group, 'sheet' | 'tactics'>) => import('preact').ComponentChild} */
  const adder = (text, kind, group) => {
    // A letter tells it from a group of the same kind, which a number would join.
    const name = LETTERS.map((letter) => kind + letter).find((each) => !findName(each, taken.map(baseName)));
    const onClick = () =>
      name && change(withGroup(draft, { ...group, side, name, members: [name], reactions: undefined }));
    return h(Button, { text, name: `${text} to ${side}`, icon: 'add', look: 'quiet', disabled: !name, onClick });
  };
  return h(
    'section',
    { class: `card side ${toneOf(draft, side)}`, 'aria-label': side },
    h(
      'div',
      { class: 'card-head' },
      h(NameInput, {
        name: side,
        title: 'Name of the side',
        isTaken: (wanted) => ![undefined, side].includes(findName(wanted, taken)),
        onRename: (wanted) => change(renamed(draft, rules, new Map([[side, wanted]]))),
      }),
      h('small', null, `${own(fightOf(draft).sides, side)?.length} in all`),
    ),
    h(GroupProblem, { path: `fight.sides.${side}` }),
    groupsOf(draft, side).map((group) => h(GroupFields, { group })),
    h(
      'div',
      { class: 'row later' },
      adder('Add a psion', 'Psion', { sheet: rules.samples.psion, tactics: psionTactics(rules) }),
      adder('Add an opponent', 'Guard', { sheet: rules.samples.opponent, tactics: [WEAPON] }),
    ),
  );
}

/** @param {{group: Group}} props */
function GroupFields({ group }) {
  const { draft, rules, change } = usePage();
  const { name, members, sheet } = group;
  const others = takenNames(draft).filter((each) => !members.includes(each));
  /** @param {string} wanted */
  const rename = (wanted) =>
    change(renamed(draft, rules, new Map(memberNames(group, wanted).map((to, index) => [members[index] ?? '', to]))));

  return h(
    'div',
    { class: 'stack later', role: 'group', 'aria-label': name },
    h(
      'div',
      { class: 'card-head group' },
      h(NameInput, {
        name,
        title: 'Name',
        isTaken: (wanted) => memberNames(group, wanted).some((each) => findName(each, others)),
        onRename: rename,
      }),
      h(
        'div',
        { class: 'stepper' },
        h(Button, {
          text: members.length > 1 ? `One ${name} fewer` : `Remove ${name}`,
          icon: members.length > 1 ? 'less' : 'remove',
          look: 'bare',
          onClick: () => change(without(draft, rules, members.slice(-1))),
        }),
        h('output', { 'aria-label': `How many of ${name}` }, members.length),
        h(Button, {
          text: `One ${name} more`,
          icon: 'add',
          look: 'bare',
          disabled: members.length >= MOST_MEMBERS,
          onClick: () => change(withOneMore(draft, group)),
        }),
      ),
    ),
    h(Sheet, {
      name: members[0] ?? '',
      sheet,
      onChange: (changed) => change(withGroup(draft, { ...group, sheet: changed })),
    }),
    h(Tactics, { group }),
  );
}
