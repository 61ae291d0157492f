import assert from 'node:assert/strict';
import { answer, describe, systems } from '../../../target/npm/psionics.mjs';
import { button, copied, field, headline, link, PAGE, region, saved } from './browser.js';
import { addressChanges, pageTest, textOf, typeDice, ZAP } from './page-kit.js';

pageTest('Odds: the chart follows the sheets and the power', async (open) => {
  const page = await open(link('odds', ZAP));
  assert.equal(await headline(page), '66.4% success mean damage 8.65');
  assert.match(await page.getByRole('img', { name: 'Damage' }).getAttribute('aria-label'), /from 1 to 18/);

  await field(region(page, 'guard'), 'Dex').fill('18');
  assert.match(await headline(page), /^55\.6% success/);
  await field(region(page, 'guard'), 'Dex').press('ArrowDown');
  assert.match(await headline(page), /^66\.4% success/);

  await field(page, 'Power or action').selectOption('crush');
  assert.match(await headline(page), /^83\.3% success/);
  await field(page, 'What is charted').fill('damage>=13');
  await headline(page);
  assert.match(
    await copied(page, 'Copy as Markdown'),
    /^\*\*kira: Crush at guard\*\*\n- Damage>=13: No 9\d\.\d%, Yes \d\.\d%\n/,
  );
});

pageTest('Odds: a refusal gives its reason, and repeats are solved exactly', async (open) => {
  const page = await open(link('odds', ZAP));
  await button(page, 'Remove Lightning').click();
  assert.equal(await headline(page), 'Not allowed');
  assert.match(await textOf(page, '.answer .banner'), /kira/);

  const harm = { do: 'harm', target: 'guard', amount: '1d6' };
  await page.goto(link('odds', { ...ZAP, steps: [harm], until: 'guard.hp<=15', of: ['guard.hp'] }));
  await page.getByText('Exact odds. It takes 1.85 tries on average.').waitFor();
});

pageTest('every system starts on an example, and no action of it breaks the page', async (open) => {
  const page = await open(PAGE);
  for (const system of systems()) {
    await field(page, 'System').selectOption(system);
    assert.match(await headline(page), /% success/, system);
    for (const { id } of describe(system).actions.filter(({ own }) => own)) {
      await field(page, 'Power or action').selectOption(id);
      assert.doesNotMatch(await headline(page), /went wrong/, `${system} ${id}`);
    }
  }
});

pageTest('Dispute: a GM settles the Lightning tie, shares it, and keeps a house rule', async (open) => {
  const page = await open(link('dispute', ZAP));
  assert.equal(await headline(page), 'kira is to roll 2d6 for the Psicraft check.');
  await typeDice(page, '4344');
  assert.match(await headline(page), /3d6 for the damage/);
  await page.keyboard.type('333');
  assert.equal(await headline(page), 'Success, damage 9');
  assert.match(await textOf(page, '.log li.verdict'), /tie.*Lightning/s);

  const tie = page.locator('.point', { hasText: 'Who wins' });
  assert.deepEqual(await tie.locator('.result').allInnerTexts(), ['Success, damage 9', 'Partial, damage 4']);
  assert.match(await tie.innerText(), /66\.4% to succeed.*55\.6% to succeed/s);
  await field(page, 'A claim to check').fill('damage=5');
  await page.getByText(/holds only under other rulings: .*lightning tie target/).waitFor();
  assert.match(
    await copied(page, 'Copy as Markdown'),
    /^\*\*.*damage 9.*lightning-tie.*damage 4.*\(text: Lightning\)/s,
  );

  const shared = await copied(page, 'Copy link');
  assert.ok(shared.length - PAGE.length < 400, shared);
  await tie.getByRole('button', { name: 'Make it the house rule' }).click();
  assert.equal(await headline(page), 'Partial, damage 4');
  assert.deepEqual(JSON.parse(await saved(page, 'Save as a file')), {
    system: 'saga',
    rulings: { 'lightning-tie': 'target' },
  });
  assert.equal(await headline(await open(shared)), 'Success, damage 9');

  await page.goto('about:blank');
  await page.goto(PAGE);
  await page.getByText('Your 1 house rule for Saga is in force.').waitFor();
  await page.goto(shared);
  await page.getByText('These are not your house rules.').waitFor();
  assert.equal(await headline(page), 'Success, damage 9');
  await button(page, 'Use mine').click();
  assert.equal(await headline(page), 'Partial, damage 4');
});

pageTest('Dispute: a wrong die is named, and the later ones are kept', async (open) => {
  const page = await open(link('dispute', { ...ZAP, dice: [4, 3, 4, 4, 3, 3, 3] }));
  await page.locator('#die-2').fill('7');
  assert.match(await textOf(page, '#dice-problem'), /7/);
  assert.match(await headline(page), /^guard is to roll/);
  await page.locator('#die-2').fill('6');
  assert.equal(await headline(page), 'Partial, damage 4');

  await button(page, 'Sums').click();
  assert.deepEqual(await page.locator('.faces input').evaluateAll((all) => all.map((each) => each.value)), [
    '7',
    '10',
    '9',
  ]);
  assert.equal(await headline(page), 'Partial, damage 4');
  await button(page, 'Roll for me').click();
  assert.match(await headline(page), /damage \d+/);
});

pageTest('Fight: two psions against three guards, and then against more', async (open) => {
  const page = await open(`${PAGE}#view=fight`);
  const psionsWin = async () => {
    await page.getByText(/Estimated from [\d,]{5,} fights/).waitFor();
    return Number.parseFloat((await textOf(page, '.winners b')).replace(/[~<>]/, '')) / 100;
  };
  await page.getByText('Psions (2) against Guards (3)').waitFor();
  const shown = await psionsWin();
  const { intervals } = answer({ ...JSON.parse(await saved(page, 'Save')), seed: 9, within: 0.03, of: ['winner'] });
  assert.ok(Math.abs(intervals.winner.Psions.estimate - shown) < 0.08, `${shown}`);

  await button(page, 'One Guard more').click();
  await button(page, 'One Guard more').click();
  await page.getByText('Psions (2) against Guards (5)').waitFor();
  assert.ok((await psionsWin()) < shown - 0.1);

  await button(page, 'Watch one').click();
  await button(page, 'To the end').click();
  assert.match(await textOf(page, '[aria-label="One fight"] .result'), /^Winner: (Psions|Guards), after \d+ rounds$/);
  assert.match(await textOf(page, '.account'), /Round 1.*lightning at Guard.*goes down/is);
  assert.match(await textOf(page, '[aria-label=Health]'), /(^|\s)(0|-\d+) \/ \d+/);
  await field(page, 'Whom to advise').selectOption('Psion 1');
  assert.match(await textOf(page, '.moves .bars'), /(Lightning|Stun|Strike) at Guard/);
});

pageTest('Fight: groups, tactics and the order are edited as the scenario holds them', async (open) => {
  const page = await open(`${PAGE}#view=fight`);
  const guards = page.getByRole('group', { name: 'Guard', exact: true });
  await field(page, 'Order').selectOption('fixed');
  await button(page, 'One Guard fewer').click();
  await button(page, 'Move Guard 1 earlier').click();
  await guards.getByText('Tactics').click();
  await field(guards, 'Amount').fill('2x');
  await guards.locator('.problem').waitFor();
  await field(guards, 'Amount').fill('2d6');
  await field(guards, 'Add a tactic').selectOption('stun');
  await field(guards, 'Reactions').selectOption('rebuke');
  await field(guards, 'Name').fill('Orc');
  await page.keyboard.press('Enter');

  const { fight, creatures } = JSON.parse(await saved(page, 'Save'));
  assert.deepEqual(fight.order, ['Psion 1', 'Orc 1', 'Psion 2', 'Orc 2']);
  assert.deepEqual(
    fight.tactics['Orc 2'].map((entry) => [entry.do, entry.amount]),
    [
      ['strike', '2d6'],
      ['stun', undefined],
    ],
  );
  assert.deepEqual(creatures['Orc 2'].suite.toSorted(), ['rebuke', 'stun']);
  await page.getByText('Psions (2) against Guards (2)').waitFor();

  await field(page, 'System').selectOption('mystic');
  await page.getByText('has no health').waitFor();
});

pageTest('long work shows its progress and can be stopped, and the page goes on answering', async (open) => {
  const giant = { hp: 20_000 };
  const strike = [{ do: 'strike', aim: 'first-foe', attack: '1d20', needs: 11, amount: '1d8' }];
  const fight = { sides: { us: ['a'], them: ['b'] }, tactics: { us: strike, them: strike } };
  const page = await open(link('fight', { system: 'saga', creatures: { a: giant, b: giant }, fight }));
  await page.getByRole('progressbar').waitFor();
  await button(page, 'Stop').click();
  await page.getByText('Stopped.').waitFor();
  for (const name of ['a', 'b']) await field(page.getByRole('group', { name, exact: true }), 'Hp').fill('1');
  assert.match(await headline(page), /^(us|them): 50\.0% to win$/);
});

pageTest('Rules: a search finds rulings and powers, and is part of the address', async (open) => {
  const page = await open(`${PAGE}#view=rules`);
  await addressChanges(page, () => field(page, 'Search').fill('lightning tie'));
  await page.reload();
  await page.getByRole('radio', { name: 'A tie deals half damage.' }).check();
  assert.deepEqual(
    (await page.locator('article h3').allInnerTexts()).map((text) => text.slice(0, 9)),
    ['Lightning', 'Lightning'],
  );
  const battleStrike = page.getByRole('heading', { name: 'Battle strike' });
  await field(page, 'Search').fill('tier');
  await battleStrike.waitFor();
  await field(page, 'Search').fill('tie');
  await battleStrike.waitFor({ state: 'detached' });
  await button(page, 'See the odds of lightning').click();
  assert.match(await headline(page), /^55\.6% success/);
});

pageTest('a link to one long step is answered in the Worker', async (open) => {
  const page = await open(link('odds', { ...ZAP, steps: [{ do: 'harm', target: 'guard', amount: '300d20' }] }));
  assert.equal(await headline(page), '100% success mean damage 3,150');
});
