/** @import { Data, Input, Step } from '../types.js' */
/** @import { Group } from './groups.js' */
import { label, words } from '../answer/words.js';
import { ActionSelect } from '../form/action-select.js';
import { Disclosure } from '../form/disclosure.js';
import { Fields, Labelled } from '../form/field.js';
import { PhrasesInput } from '../form/inputs.js';
import { GroupProblem, useProblem } from '../form/problem.js';
import { h } from '../preact.js';
import { own, put, replaced } from '../question/data.js';
import { equipped, tacticFor } from '../question/examples.js';
import { actionOf } from '../question/systems.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { fightOf, withGroup } from './groups.js';

const AIMS = ['self', 'first-foe', 'weakest-foe', 'random-foe', 'foes', 'weakest-ally'];

/** @type {Input} */
const AIM = { id: 'aim', description: 'Whom it is aimed at.', shape: { type: 'one-of', names: AIMS }, default: 'self' };

/**
 * What a group does on its turn, and the reactions that it takes.
 *
 * @param {{group: Group}} props
 */
export function Tactics({ group }) {
  const { draft, rules, change } = usePage();
  const { tactics = [], members, side } = group;
  const [first = ''] = members;
  const path = `fight.tactics.${own(fightOf(draft).tactics, first) ? first : side}`;
  const problem = useProblem(path);
  const actions = rules.actions.filter((action) =>
    action.own ? action.purpose !== 'downtime' : action.id === 'strike',
  );

  /** @type {(entries: Step[]) => import('../types.js').Draft} */
  const withTactics = (entries) => withGroup(draft, { ...group, tactics: entries });
  /** @type {(index: number, entry: Step) => void} */
  const pick = (index, entry) => {
    const { aim, ...step } = entry;
    const takes = (/** @type {string} */ id) => actionOf(entry, rules)?.parameters.some((each) => each.id === id);
    const aimed = takes('target') ? { target: first } : takes('targets') ? { targets: [first] } : {};
    change(
      equipped(
        withTactics(tactics.toSpliced(index, 1, entry)),
        members.map((actor) => ({ ...step, ...aimed, actor })),
      ),
    );
  };
  /** @type {(entry: Step, index: number) => import('preact').ComponentChild} */
  const row = (entry, index) =>
    h(
      'li',
      { class: 'entry' },
      h(
        'div',
        { class: 'fields' },
        h(ActionSelect, {
          name: index === 0 ? 'First choice' : 'Or else',
          path: `${path}[${index}]`,
          id: entry.do,
          actions,
          onPick: (action) => pick(index, tacticFor(action)),
        }),
        h(Entry, {
          entry,
          path: `${path}[${index}]`,
          onChange: (changed) => change(withTactics(tactics.with(index, changed))),
        }),
      ),
      h(
        'div',
        { class: 'row end corner' },
        index > 0 &&
          h(Button, {
            text: `Move ${words(entry.do ?? '')} up`,
            icon: 'up',
            look: 'bare',
            onClick: () => change(withTactics(tactics.toSpliced(index, 1).toSpliced(index - 1, 0, entry))),
          }),
        h(Button, {
          text: `Remove ${words(entry.do ?? '')}`,
          icon: 'remove',
          look: 'bare',
          onClick: () => change(withTactics(replaced(tactics, index, undefined))),
        }),
      ),
    );
  /** @type {Input} */
  const reactions = {
    id: 'reactions',
    description: 'Taken against foes whenever it can.',
    shape: { type: 'list', item: { type: 'one-of', names: rules.reactions } },
  };
  /** @param {Data} data */
  const react = (data) => {
    const taken = [data.reactions ?? []].flat().map(String);
    const provoking = members.map((target) => ({ do: 'harm', target, amount: 1, reactions: taken }));
    change(equipped(withGroup(draft, { ...group, reactions: taken }), provoking));
  };
  const told = tactics.map((entry) => label(entry.do ?? '')).join(', or ') || 'its best attack, at the weakest foe';

  return h(
    Disclosure,
    { summary: ['Tactics', h('small', null, told)], wanted: problem !== '' },
    tactics.length > 0 && h('ol', { class: 'stack' }, tactics.map(row)),
    h(GroupProblem, { path }),
    h(
      'div',
      { class: 'fields' },
      h(ActionSelect, {
        name: 'Add a tactic',
        path: '',
        actions,
        onPick: (action) => pick(tactics.length, tacticFor(action)),
      }),
      rules.reactions.length > 0 &&
        h(Fields, { inputs: [reactions], data: { reactions: group.reactions }, path: '', onChange: react }),
    ),
  );
}

/** @param {{entry: Step, path: string, onChange: (entry: Step) => void}} props */
function Entry({ entry, path, onChange }) {
  const { rules } = usePage();
  const parameters = (actionOf(entry, rules)?.parameters ?? []).filter(
    ({ id }) => id in entry || !/^targets?$/.test(id),
  );
  const rest = parameters.filter((input) => !input.required);
  const problem = useProblem(path, false);
  return [
    h(Fields, { inputs: [AIM, ...parameters.filter((input) => input.required)], data: entry, path, onChange }),
    h(Labelled, {
      name: 'Only when',
      path: `${path}.when`,
      hint: 'Conditions that must all hold. They may name actor, target or any creature.',
      input: (labelling) =>
        h(PhrasesInput, {
          labelling,
          value: entry.when,
          placeholder: `target.${rules.health}<=4`,
          onChange: (when) => onChange(put(entry, 'when', when)),
        }),
    }),
    rest.length > 0 &&
      h(
        'div',
        { class: 'wide' },
        h(
          Disclosure,
          { summary: 'Options', wanted: rest.some(({ id }) => id in entry) },
          h('div', { class: 'fields' }, h(Fields, { inputs: rest, data: entry, path, onChange })),
        ),
      ),
    problem && h('p', { class: 'problem', tabIndex: -1 }, problem),
  ];
}
