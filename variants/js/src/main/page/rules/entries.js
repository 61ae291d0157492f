/** @import { Action, Description, Field, FixedReading, Power, Ruling } from '../types.js' */

import { Cited } from '../answer/log.js';
import { label, valueText, words } from '../answer/words.js';
import { Disclosure } from '../form/disclosure.js';
import { RulingChoice } from '../form/rulings.js';
import { h } from '../preact.js';
import { tableExample, withStep } from '../question/examples.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';

/** @typedef {{key: string, texts: string[], card: import('preact').ComponentChild}} Entry */

/**
 * Returns all that can be browsed, by section, each entry with the texts in which a search looks.
 *
 * @param {Description} rules
 * @returns {[string, Entry[]][]}
 */
export function sectionsOf(rules) {
  /** @type {(action: Action) => Entry} */
  const ofAction = (action) => ({
    key: action.id,
    texts: [
      action.id,
      action.summary,
      action.purpose,
      action.citation.heading,
      ...action.parameters.map((each) => each.description),
    ],
    card: h(ActionCard, { action }),
  });
  /** @type {(power: Power) => Entry} */
  const ofPower = (power) => ({
    key: `power ${power.id}`,
    texts: [power.id, power.summary, power.kind, power.citation.heading],
    card: h(PowerCard, { power }),
  });
  /** @type {(ruling: Ruling) => Entry} */
  const ofRuling = (ruling) => ({
    key: ruling.id,
    texts: [
      ruling.id,
      ruling.question,
      ruling.reason,
      ruling.citation.heading,
      ...ruling.values.map((each) => each.meaning),
    ],
    card: h(RulingCard, { ruling }),
  });
  /** @type {(reading: FixedReading) => Entry} */
  const ofReading = (reading) => ({
    key: reading.key,
    texts: [reading.text, reading.reason, reading.citation.heading],
    card: h(ReadingCard, { reading }),
  });
  /** @type {(field: Field) => Entry} */
  const ofField = (field) => ({
    key: field.id,
    texts: [field.id, words(field.id), field.description],
    card: h(FieldCard, { field }),
  });

  const isAction = (/** @type {Power} */ power) => rules.actions.some(({ id }) => id === power.id);
  const readings = [...rules.readings, ...[...rules.actions, ...rules.powers].flatMap((each) => each.readings)];
  return [
    [
      'Powers',
      [
        ...rules.actions.filter(({ own }) => own).map(ofAction),
        ...rules.powers.filter((each) => !isAction(each)).map(ofPower),
      ],
    ],
    ['Rulings', rules.rulings.map(ofRuling)],
    ['Readings', [...new Map(readings.map((each) => [each.key, each])).values()].map(ofReading)],
    ['Sheet', rules.fields.filter((field) => !field.bookkeeping).map(ofField)],
    ["GM's steps", rules.actions.filter(({ own }) => !own).map(ofAction)],
  ];
}

/** @param {{action: Action}} props */
function ActionCard({ action }) {
  const { draft, go } = usePage();
  const tryIt = () => {
    const table = draft.fight ? { ...tableExample(draft.system), rulings: draft.rulings } : draft;
    go({
      view: 'odds',
      search: '',
      draft: withStep({ ...table, of: undefined, steps: table.steps?.slice(0, 1) }, 0, action),
    });
    scrollTo(0, 0);
  };
  const tags = [action.purpose === 'other' ? [] : action.purpose, action.range ?? []].flat();
  return h(
    'article',
    { class: 'card' },
    h(
      'h3',
      null,
      label(action.id),
      tags.map((tag) => h('small', { class: 'tag' }, tag)),
    ),
    h('p', null, action.summary),
    action.own && h('p', { class: 'muted' }, `Costs ${action.cost}`),
    action.parameters.length > 0 &&
      h(
        Disclosure,
        { summary: 'Options' },
        h(
          'dl',
          null,
          action.parameters.map(({ id, description }) => [h('dt', null, label(id)), h('dd', null, description)]),
        ),
      ),
    h(
      'div',
      { class: 'row foot' },
      h(Cited, { citation: action.citation }),
      h(Button, { text: 'See the odds', name: `See the odds of ${words(action.id)}`, look: 'quiet', onClick: tryIt }),
    ),
  );
}

/** @param {{power: Power}} props */
function PowerCard({ power }) {
  return h(
    'article',
    { class: 'card' },
    h('h3', null, label(power.id), power.kind !== 'activated' && h('small', { class: 'tag' }, power.kind)),
    h('p', null, power.summary),
    power.uses.length > 0 && h('p', { class: 'muted' }, `Used through: ${power.uses.map(words).join(', ')}`),
    h('div', { class: 'row foot' }, h(Cited, { citation: power.citation })),
  );
}

/** @param {{ruling: Ruling}} props */
function RulingCard({ ruling }) {
  return h(
    'article',
    { class: 'card' },
    h('h3', null, label(ruling.id)),
    h(RulingChoice, { ruling }),
    h('p', { class: 'muted' }, `Why the default: ${ruling.reason}`),
    h('div', { class: 'row foot' }, h(Cited, { citation: ruling.citation })),
  );
}

/** @param {{reading: FixedReading}} props */
function ReadingCard({ reading }) {
  return h(
    'article',
    { class: 'card' },
    h('p', null, reading.text),
    h('p', { class: 'muted' }, `Why: ${reading.reason}`),
    h('div', { class: 'row foot' }, h(Cited, { citation: reading.citation })),
  );
}

/** @param {{field: Field}} props */
function FieldCard({ field }) {
  return h(
    'article',
    { class: 'card' },
    h(
      'h3',
      null,
      h('code', null, field.id),
      h('small', { class: 'tag' }, field.readOnly ? 'worked out' : `default ${valueText(field.default)}`),
    ),
    h('p', null, field.description),
  );
}
