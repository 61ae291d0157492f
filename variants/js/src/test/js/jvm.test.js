// TeaVM has faults that give no warning, so every kind of answer is compared with the JVM's.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, test } from 'node:test';
import { answer } from '../../../target/npm/psionics.mjs';
import { inRepository } from './paths.js';
import { askEveryWay, damaged, everyAction, everyFight, playOn, spoiled, testData } from './questions.js';

const MOST_SHOWN = 5;
const ZAP = {
  id: 7,
  system: 'saga',
  rulings: { 'lightning-tie': 'target' },
  creatures: { kira: { psicraft: 1, suite: ['lightning'] }, guard: { dex: 14 } },
  steps: [{ do: 'lightning', actor: 'kira', target: 'guard' }],
};
let compared = 0;
after(() => console.log(`${compared} answers were compared with the JVM's.`));

/** Runs `questions`, and then puts all that it asked to the JVM. It returns the answers. */
function compare(questions) {
  const lines = [];
  const answers = [];
  questions((scenario) => {
    lines.push(typeof scenario === 'string' ? scenario : JSON.stringify(scenario));
    answers.push(answer(scenario));
    return answers.at(-1);
  });
  const jvm = spawnSync(
    'java',
    ['-XX:TieredStopAtLevel=1', '-jar', inRepository('variants/all/target/psionics.jar'), 'batch'],
    {
      input: lines.join('\n'),
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    },
  );
  const expected = jvm.stdout.trimEnd().split('\n');
  assert.equal(expected.length, lines.length, jvm.stderr);

  // Parsing spells numbers alike, and keeps the order of keys as far as an object can.
  const differences = lines.flatMap((line, index) => {
    const [java, script] = [JSON.parse(expected[index]), answers[index]].map((each) => JSON.stringify(each));
    const at = Math.max(0, Array.from(java).findIndex((_, place) => java[place] !== script[place]) - 80);
    return java === script
      ? []
      : [`${line.slice(0, 900)}\n  JVM: ${java.slice(at, at + 260)}\n  JS:  ${script.slice(at, at + 260)}`];
  });
  assert.ok(differences.length === 0, `${differences.length} differ:\n${differences.slice(0, MOST_SHOWN).join('\n')}`);
  const faults = lines.filter((_, index) => answers[index].error?.kind === 'fault');
  assert.deepEqual(faults.slice(0, MOST_SHOWN), [], 'these are faults on the JVM too');
  compared += lines.length;
  return answers;
}

/** Guards against a comparison of nothing but errors. */
function assertHas(answers, least, ...keys) {
  for (const key of keys) {
    const found = answers.filter((each) => key in each).length;
    assert.ok(found >= least, `only ${found} answers have "${key}"`);
  }
}

test('every case, as it is written and asked in every way', () => {
  const answers = compare((ask) => {
    for (const scenario of testData('cases')) {
      ask(scenario);
      askEveryWay(scenario, ask);
    }
  });
  assertHas(answers, 100, 'values', 'pending', 'views', 'odds', 'counts', 'method', 'disputes', 'claim', 'options');
});

test('every action of every system, asked in every way', () => {
  const answers = compare((ask) => {
    for (const game of everyAction()) askEveryWay(game, ask);
  });
  assertHas(answers, 100, 'values', 'pending', 'views', 'odds', 'counts', 'disputes', 'options');
});

test('fights in every system, with estimates and advice', () => {
  const answers = compare((ask) => {
    for (const game of everyFight()) {
      askEveryWay(game, ask);
      if (game.fight.rounds) ask({ ...game, ask: 'advise', actor: 'a', seed: 2, within: 0.2, of: undefined });
      else ask({ ...game, ask: 'estimate', seed: 2, within: 0.1 });
    }
  });
  assertHas(answers, 4, 'values', 'pending', 'counts', 'method', 'advice');
});

test('games saved by earlier releases', () => {
  const answers = compare((ask) => {
    for (const game of testData('saved-games')) playOn(ask({ ...game, ask: 'roll', seed: 6 }), ask);
  });
  assertHas(answers, 7, 'next');
});

test('wrong values, misspelt keys and damaged JSON', () => {
  const [fight] = everyFight().filter(({ system }) => system === 'saga');
  const sound = [
    { ...ZAP, ask: 'dispute', dice: [4, 5, 3], claim: ['damage>=5'], of: ['guard.hp'] },
    { ...answer({ ...ZAP, ask: 'replay', dice: [4, 5, 3] }).next, ask: 'replay', dice: [6] },
    { ...fight, ask: 'roll', seed: 1, creatures: { a: {}, b: {}, c: {}, d: {} }, fight: { ...fight.fight, rounds: 1 } },
  ];
  // Without its seed, a roll is another each time.
  const isRepeatable = (scenario) => scenario?.ask?.toLowerCase?.() !== 'roll' || scenario.seed != null;
  const answers = compare((ask) => {
    for (const scenario of sound.flatMap((each) => [...spoiled(each)])) {
      if (isRepeatable(scenario)) ask(JSON.stringify(scenario));
    }
    for (const text of damaged(JSON.stringify({ ...ZAP, ask: 'odds', combat: true, seed: -12.0 }))) ask(text);
    ask(`\uFEFF${JSON.stringify({ ...ZAP, ask: 'odds' })}`);
    ask('{"system": "saga", "system": "mystic"}');
    ask(`{"id": 1, "creatures": ${'['.repeat(70)}${']'.repeat(70)}}`);
    ask(`{"ask": "roll", "system": "saga", "seed": 1${'0'.repeat(1000)}}`);
    ask('{"ask": "roll", "system": "saga", "seed": 1e9999999999}');
    ask({ ...ZAP, ask: 'roll', seed: 1, repeat: 1e9 });
    for (const name of [
      '__proto__',
      'constructor',
      'E\u0301owyn',
      'ΟΔΟΣ',
      '\u00a0a\u2003',
      '1',
      'a.b',
      '\ud83d',
      '😀'.repeat(70),
    ]) {
      const steps = [{ do: 'lightning', actor: 'KIRA', target: name.toLowerCase() }];
      ask({
        ...ZAP,
        ask: 'replay',
        dice: [1, 2, 3, 4, 5, 6, 1],
        steps,
        creatures: { kira: ZAP.creatures.kira, [name]: {} },
      });
    }
  });
  assertHas(answers, 1000, 'error');
});
