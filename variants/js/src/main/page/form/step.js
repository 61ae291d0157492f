/** @import { Action, Input, Step } from '../types.js' */
import { Fragment, h } from '../preact.js';
import { same } from '../question/data.js';
import { equipped } from '../question/examples.js';
import { actionOf } from '../question/systems.js';
import { usePage } from '../shell/context.js';
import { Disclosure } from './disclosure.js';
import { Fields } from './field.js';
import { GroupProblem, useProblem } from './problem.js';

/**
 * Who takes a step, at whom, and how.
 *
 * @param {{step: Step, index: number}} props
 */
export function StepFields({ step, index }) {
  const { draft, rules, change } = usePage();
  const action = actionOf(step, rules);
  const path = `steps[${index}]`;
  const problem = useProblem(path);
  if (!action) return h(GroupProblem, { path });

  /** @param {Step} changed */
  const onChange = (changed) => {
    const next = { ...draft, steps: draft.steps?.with(index, changed) };
    const names = (/** @type {Step} */ each) => Object.values(each).filter((value) => typeof value !== 'number');
    change(same(names(step), names(changed)) ? next : equipped(next, [changed]));
  };
  /** @type {Input} */
  const actor = { id: 'actor', description: 'Who acts.', shape: { type: 'creature' }, required: action.needsActor };
  /** @type {Input} */
  const reactions = {
    id: 'reactions',
    description: 'Whoever can take these will.',
    shape: { type: 'list', item: { type: 'one-of', names: rules.reactions } },
  };
  const leads = (/** @type {Input} */ { id, required }) => required || id in action.example || /^targets?$/.test(id);
  const first = [actor, ...action.parameters.filter(leads)];
  const rest = [
    ...action.parameters.filter((input) => !leads(input)),
    ...(rules.reactions.length > 0 ? [reactions] : []),
  ];
  const strays = Object.keys(step).filter((key) => key !== 'do' && ![...first, ...rest].some(({ id }) => id === key));

  return h(
    Fragment,
    null,
    h(About, { action }),
    h('div', { class: 'fields' }, h(Fields, { inputs: first, data: step, onChange, path, strays })),
    rest.length > 0 &&
      h(
        Disclosure,
        { summary: 'Options', wanted: problem !== '' || rest.some(({ id }) => id in step) },
        h('div', { class: 'fields' }, h(Fields, { inputs: rest, data: step, onChange, path })),
      ),
    h(GroupProblem, { path }),
  );
}

/** @param {{action: Action}} props */
function About({ action }) {
  return h('p', { class: 'about' }, action.summary, action.own && h('small', null, `Costs ${action.cost}`));
}
