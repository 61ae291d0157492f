import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import * as psionics from '../../../target/npm/psionics.mjs';
import { built, inRepository, tool } from './paths.js';
import { askEveryWay, everyAction, everyFight } from './questions.js';

const ZAP = {
  system: 'saga',
  creatures: { kira: { psicraft: 1, wis: 14, suite: ['lightning'] }, guard: { dex: 14 } },
  steps: [{ do: 'lightning', actor: 'kira', target: 'guard' }],
};
const project = mkdtempSync(join(tmpdir(), 'psionics-user-'));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: 'utf8', stdio: 'pipe' });

before(() => {
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  const tarball = run('npm', 'pack', '--silent', built('npm')).trim();
  run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);
});
after(() => rmSync(project, { recursive: true }));

/** Runs a Markdown file's first JavaScript example. Each line that prints says in its comment what. */
function assertExampleRuns(markdown) {
  const [, example] = readFileSync(markdown, 'utf8').match(/```js\n(.*?)```/s);
  const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, printed]) => printed);
  writeFileSync(join(project, 'example.js'), example);
  assert.ok(promised.length > 0);
  assert.deepEqual(run('node', 'example.js').trimEnd().split('\n'), promised);
}

function typeErrors(source) {
  writeFileSync(join(project, 'typed.ts'), source);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed.ts'];
  const { stdout, stderr } = spawnSync('node', [tool('typescript/bin/tsc'), ...flags], {
    cwd: project,
    encoding: 'utf8',
  });
  return (stdout + stderr)
    .split('\n')
    .filter(Boolean)
    .slice(0, 8)
    .map((line) => line.slice(-300));
}

test("the installed package runs its README's example, and the manual's", () => {
  assertExampleRuns(join(project, 'node_modules/psionics/README.md'));
  assertExampleRuns(inRepository('docs/javascript.md'));
});

test('it holds its licence and the notices of what is compiled in', () => {
  const folder = join(project, 'node_modules/psionics');
  assert.ok(readdirSync(folder).includes('LICENSE'));
  for (const part of [/TeaVM/, /Jackson/, /Apache Commons Numbers/, /non-commercial/]) {
    assert.match(readFileSync(join(folder, 'NOTICE'), 'utf8'), part);
  }
});

test('the UMD build serves require, and a script tag with no other global than its own', () => {
  assert.equal(run('node', '-p', "require('psionics').systems().join()").trim(), psionics.systems().join());
  const scope = {};
  runInNewContext(readFileSync(built('npm/psionics.umd.js'), 'utf8'), scope);
  assert.deepEqual(Object.keys(scope), ['Psionics']);
  assert.equal(scope.Psionics.answer({ ...ZAP, ask: 'odds' }).odds.outcome.success, '287/432');
});

test('the module is at most 550 KB gzipped', () => {
  const bytes = gzipSync(readFileSync(built('npm/psionics.mjs'))).length;
  assert.ok(bytes <= 550_000, `${bytes} bytes`);
});

test('the types fit real scenarios, answers and descriptions', () => {
  const games = [
    ...everyAction().filter((game, index) => index % 25 === 0 || game.steps[0].do === 'lightning'),
    everyFight().at(-1),
  ];
  const typed = (name, value) => `(${JSON.stringify(value)}) satisfies psionics.${name};`;
  const lines = psionics.systems().map((system) => typed('Description', psionics.describe(system)));
  const ask = (scenario) => {
    const answer = psionics.answer(scenario);
    lines.push(
      typed('Answer', answer),
      answer.error ? '' : typed(`Scenario & {system: '${scenario.system}'}`, scenario),
    );
    return answer;
  };
  for (const game of games) askEveryWay(game, ask);
  ask({ ...games.at(-1), ask: 'advise', actor: 'a', within: 0.2, of: undefined });
  ask({ ...games.at(-1), ask: 'estimate', within: 0.2 });
  assert.deepEqual(typeErrors(["import * as psionics from 'psionics';", ...lines].join('\n')), []);
});

test('the types refuse a misspelt field, power or ruling', () => {
  const wrong = [
    'creatures: {a: {wiss: 1}}',
    "steps: [{do: 'lightnin', actor: 'a'}]",
    "rulings: {'lightning-tie': 'gm'}",
  ];
  const lines = wrong.map((part) => `// @ts-expect-error\n({system: 'saga', ${part}}) satisfies SagaScenario;`);
  assert.deepEqual(typeErrors(["import type { SagaScenario } from 'psionics';", ...lines].join('\n')), []);
});

test('what is not plain data gets an error, and is not thrown', () => {
  const cycle = { ...ZAP };
  cycle.id = cycle;
  for (const given of [undefined, null, 7, () => {}, cycle, { ...ZAP, ask: 'roll', seed: 1n }]) {
    assert.equal(psionics.answer(given).error.kind, 'input');
  }
});

test('a roll without a seed picks one that repeats it', () => {
  const [one, other] = [1, 2].map(() => psionics.answer({ ...ZAP, ask: 'roll' }));
  assert.notEqual(one.next.generator.seed, other.next.generator.seed);
  assert.deepEqual(psionics.answer({ ...ZAP, ask: 'roll', seed: one.next.generator.seed }).dice, one.dice);
});

test('long work reports its progress', () => {
  const shares = [];
  psionics.answer({ ...ZAP, ask: 'simulate', trials: 20_000, seed: 1 }, (share) => shares.push(share));
  assert.ok(
    shares.some((share) => share > 0 && share < 1),
    `${shares}`,
  );
  assert.deepEqual(
    shares,
    shares.toSorted((one, other) => one - other),
  );
});

test('the other functions throw errors that name the cause', () => {
  assert.throws(() => psionics.describe('sage'), { message: /did you mean "saga"/ });
  assert.throws(() => psionics.parse('{"a": 1,\n"a": 2}'), { message: /"a"/ });
  assert.throws(() => psionics.equip({ ...ZAP, ask: 'odds', creatures: {} }), { message: /kira/ });
});

test('equip gives only what is lacking, and parse keeps a long seed whole', () => {
  const steps = [{ do: 'stun', actor: 'kira', target: 'guard' }];
  assert.deepEqual(psionics.equip({ ...ZAP, ask: 'odds', steps }), {
    kira: { suite: ['lightning', 'stun'] },
    guard: {},
  });
  assert.deepEqual(psionics.parse('[9007199254740991, 9007199254740993]'), [9007199254740991, '9007199254740993']);
});

test('Markdown is escaped', () => {
  assert.equal(
    psionics.escapeMarkdown('1. *É*_[x] <b> @all a.com'),
    '1\\. \\*É\\*\\_\\[x\\] \\<b> \\@\u2060all `a.com`',
  );
});
