/** @import { Json } from '../types.js' */
/** @import { Roll, rollsOf } from './rolls.js' */
import { library } from '../engine/library.js';
import { Labelled } from '../form/field.js';
import { PhrasesInput, TextInput } from '../form/inputs.js';
import { h, useLayoutEffect, useRef } from '../preact.js';
import { asking } from '../question/asking.js';
import { put, typedNumber } from '../question/data.js';
import { Button } from '../shell/button.js';
import { usePage } from '../shell/context.js';
import { entryKey, sidesOf } from './rolls.js';

/**
 * Asks for the dice that fell, a roll at a time.
 *
 * @param {ReturnType<typeof rollsOf> & {failed: boolean}} props
 */
export function Dice({ rolls, spare, failed }) {
  const { draft, change, tell } = usePage();
  const key = entryKey(draft);
  const entered = draft[key] ?? [];
  const bare = { ...draft, dice: undefined, totals: undefined };

  // The next box may appear only once this one is filled.
  const next = useRef(-1);
  const moveOn = () => {
    document.getElementById(`die-${next.current}`)?.focus();
    next.current = -1;
  };
  useLayoutEffect(moveOn);

  /** @type {(index: number, value: Json | undefined) => void} */
  const enter = (index, value) => {
    const numbers = Array.from({ length: Math.max(entered.length, index + 1) }, (_, at) => entered[at] ?? '');
    numbers[index] = value ?? '';
    change({ ...draft, [key]: numbers.slice(0, numbers.findLastIndex((each) => each !== '') + 1) });
  };
  /** @type {(roll: Roll, offset: number) => import('preact').ComponentChild} */
  const box = ({ asked, first, size, problem }, offset) => {
    const index = first + offset;
    const sides = key === 'dice' ? sidesOf(asked)[offset] : undefined;
    return h(TextInput, {
      value: entered[index] === '' ? undefined : entered[index],
      read: typedNumber,
      numeric: true,
      placeholder: sides ? `d${sides}` : 'sum',
      labelling: {
        id: `die-${index}`,
        'aria-label': `${asked.who}, ${asked.purpose}: ${sides ? `die ${offset + 1} of ${size}` : `sum of ${asked.dice}`}`,
        'aria-invalid': Boolean(problem),
        'aria-describedby': problem && 'dice-problem',
      },
      onChange(value) {
        if (sides && typeof value === 'number' && value <= sides && value * 10 > sides) next.current = index + 1;
        enter(index, value);
      },
      onKeyDown(event) {
        if (event.key !== 'Enter' && (event.key !== 'Backspace' || (entered[index] ?? '') !== '')) return;
        event.preventDefault();
        next.current = event.key === 'Enter' ? index + 1 : index - 1;
        moveOn();
      },
    });
  };
  /** @param {Roll} roll */
  const row = (roll) =>
    h(
      'li',
      { class: entered.length < roll.first + roll.size ? 'awaited' : undefined },
      h('p', null, h('b', null, roll.asked.who), ` rolls ${roll.asked.dice} for ${roll.asked.purpose}`),
      h(
        'div',
        { class: 'faces', onFocusIn: selectText },
        Array.from({ length: roll.size }, (_, offset) => box(roll, offset)),
      ),
      roll.problem && h('p', { class: 'problem', id: 'dice-problem', role: 'alert' }, roll.problem),
    );
  /** @type {(text: string, mode: typeof key) => import('preact').ComponentChild} */
  const mode = (text, to) =>
    h(
      'button',
      {
        type: 'button',
        'aria-pressed': key === to,
        onClick: () => key === to || change({ ...bare, [to]: to === 'totals' ? sums() : [] }),
      },
      text,
    );
  const sums = () => {
    const faces = rolls.map(({ first, size }) => Array.from({ length: size }, (_, offset) => entered[first + offset]));
    const whole = faces.filter((each) => each.every((face) => typeof face === 'number'));
    return whole.map((each) => each.reduce((sum, face) => sum + face, 0));
  };
  const rollAll = () => {
    const { dice, error } = library.answer(asking('roll', { ...bare, seed: undefined, generator: undefined }));
    return error ? tell(error.message) : change({ ...bare, dice });
  };

  return h(
    'div',
    { class: 'card' },
    h(
      'div',
      { class: 'card-head' },
      h('h2', null, 'The dice that fell'),
      h(
        'div',
        { class: 'switch', role: 'group', 'aria-label': 'How dice are entered' },
        mode('Each die', 'dice'),
        mode('Sums', 'totals'),
      ),
    ),
    key === 'totals' && h('p', { class: 'muted' }, 'Give the sum of the faces, without modifiers.'),
    rolls.length > 0
      ? h('ol', { class: 'rolls' }, rolls.map(row))
      : h('p', { class: 'muted' }, failed ? 'The question has to be corrected first.' : 'No dice are called for.'),
    spare.length > 0 &&
      h('p', { class: 'muted' }, `Left over, and kept for any ruling that needs more: ${spare.join(', ')}`),
    h(
      'div',
      { class: 'fields claim' },
      h(Labelled, {
        name: 'A claim to check',
        path: 'claim',
        input: (labelling) =>
          h(PhrasesInput, {
            labelling,
            value: draft.claim,
            placeholder: 'such as outcome=success',
            onChange: (claim) => change(put(draft, 'claim', claim)),
          }),
      }),
      h(
        'div',
        { class: 'row end half' },
        h(Button, { text: 'Roll for me', icon: 'die', look: 'quiet', onClick: rollAll }),
        h(Button, {
          text: 'Clear',
          look: 'quiet',
          disabled: entered.length === 0,
          onClick: () => change({ ...bare, [key]: [] }),
        }),
      ),
    ),
  );
}

/** @param {FocusEvent} event */
function selectText({ target }) {
  if (target instanceof HTMLInputElement) target.select();
}
