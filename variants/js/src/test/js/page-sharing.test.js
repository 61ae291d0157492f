import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { answer } from '../../../target/npm/psionics.mjs';
import { button, copied, field, headline, link, openFile, PAGE, region, saved } from './browser.js';
import { addressChanges, pageTest, textOf, typeDice, ZAP } from './page-kit.js';
import { built, tool } from './paths.js';

const ZAP_ODDS = '66.4% success mean damage 8.65';

pageTest('Back undoes an edit at a time, and typing in one input is one edit', async (open) => {
  const page = await open(link('odds', ZAP));
  const dex = field(region(page, 'guard'), 'Dex');
  for (const text of ['1', '18']) await addressChanges(page, () => dex.fill(text));
  await addressChanges(page, () => button(page, 'Dispute').click());
  await page.goBack();
  await page.getByText('55.6% success').first().waitFor();
  await page.goBack();
  await page.getByText('66.4% success').first().waitFor();
  assert.equal(await dex.inputValue(), '14');
  await page.goForward();
  await page.getByText('55.6% success').first().waitFor();
});

pageTest('it works from a static host, and takes a link made by another copy', async (open) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('Content-Type', 'text/html').end(readFileSync(built('psionics.html')));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    const page = await open(`http://127.0.0.1:${server.address().port}/psionics.html`);
    await button(page, 'Open').click();
    await field(page, 'Or paste a link or a scenario').fill(` ${link('dispute', { ...ZAP, totals: [7, 8, 9] })}\n`);
    await button(page.getByRole('dialog'), 'Open').click();
    await page.getByRole('heading', { name: 'Success, damage 9' }).waitFor();
    assert.deepEqual(asked, ['/psionics.html']);
  } finally {
    server.close();
  }
});

pageTest('a saved file is a scenario, and opens again however it was typed', async (open) => {
  const page = await open(link('dispute', { ...ZAP, dice: [4, 3, 4, 4, 3, 3, 3] }));
  assert.equal(answer(await saved(page, 'Save')).verdict.values.damage, 9);

  const typed = JSON.stringify({ ...ZAP, ask: 'odds' }, null, 2)
    .toUpperCase()
    .replace('"KIRA": {', '"kira": {');
  await openFile(page, `\uFEFF${typed.replaceAll('\n', '\r\n')}`);
  await page.getByText('66.4% success').first().waitFor();
  assert.equal(await field(region(page, 'kira'), 'Wis').inputValue(), '14');
  assert.equal(await field(page, 'Actor').inputValue(), 'kira');

  await openFile(page, '{"system": "saga", "rulings": {"lightning-tie": "target"}}');
  await page.getByText('55.6% success').first().waitFor();
});

pageTest('a file that cannot be opened is named with its cause, and the question stays', async (open) => {
  const page = await open(link('odds', ZAP));
  const files = [
    ['{"system": "saga",\n "creatures": {,}}', /line 2, column 16/],
    ['{"system": "sage"}', /did you mean "saga"/],
    ['{"system": "saga", "creatures": {"a": {"wis": 1, "WIS": 2}}}', /"wis" is given twice/],
    ['{"system": "saga", "steps": {}}', /"steps" must be a list/],
    [Buffer.from('\uFEFF{}', 'utf16le'), /UTF-8/],
    [' '.repeat(1_000_001), /limit of 1 MB/],
  ];
  for (const [contents, cause] of files) {
    await openFile(page, contents);
    await page.locator('#open-problem', { hasText: cause }).waitFor();
    await page.keyboard.press('Escape');
  }
  assert.equal(await headline(page), ZAP_ODDS);
});

pageTest('a link that is cut short or far too large says so', async (open) => {
  const cut = await open(link('odds', ZAP).slice(0, -30));
  assert.match(await textOf(cut, '.banner'), /cut short/);
  const huge = await open(link('odds', ' '.repeat(20_000_000)));
  assert.match(await textOf(huge, '.banner'), /past the limit/);
  assert.match(await headline(huge), /% success/);
});

pageTest('bad input is named beside its field, and is not lost', async (open) => {
  const page = await open(link('odds', { ...ZAP, creatures: { ...ZAP.creatures, guard: { dex: 14, dexx: 3 } } }));
  assert.match(await textOf(page, '[aria-label=guard] .problem'), /did you mean "dex"/);
  await button(page, 'Remove dexx').click();

  const wis = field(region(page, 'kira'), 'Wis');
  await addressChanges(page, () => wis.fill('1o'));
  assert.equal(await headline(page), 'Something needs correcting');
  assert.match(await textOf(page, `[id="${await wis.getAttribute('aria-describedby')}"]`), /^Wis: .*1o/);
  await page.reload();
  await button(page, 'Show me').click();
  assert.equal(await page.evaluate(() => document.activeElement.value), '1o');
  await wis.fill(' +14');
  assert.equal(await headline(page), ZAP_ODDS);
  assert.equal(await wis.inputValue(), ' +14');

  await field(region(page, 'kira'), 'Name').fill('GUARD');
  await page.keyboard.press('Tab');
  assert.equal(await textOf(page, '[aria-label=kira] .problem'), 'That name is taken.');
});

pageTest('a parameter that only some uses need is asked for beside its field', async (open) => {
  const page = await open(PAGE);
  await field(page, 'System').selectOption('mystic');
  await field(page, 'Tn').fill('');
  assert.match(await textOf(page, '.question .problem'), /^Tn: missing/);
});

pageTest("a creature's name stays text, in the page and in Markdown", async (open) => {
  for (const name of ['<img src=x onerror=alert(1)> **@everyone**', '__proto__']) {
    const page = await open(link('dispute', { ...ZAP, totals: [7, 8, 9], claim: ['guard.hp=11'] }));
    await field(region(page, 'guard'), 'Name').fill(name);
    await page.keyboard.press('Enter');
    await headline(page);
    const shared = await open(await copied(page, 'Copy link'));
    assert.equal(await textOf(shared, '.answer .banner'), `The claim ${name}.hp=11 holds.`);
    assert.equal(await shared.locator('img').count(), 0);
    assert.doesNotMatch(await copied(shared, 'Copy as Markdown'), /(?<!\\)<img|@everyone|__proto/);
  }
});

pageTest('every view passes axe, light on a desktop and dark on a phone, and fits its width', async (open) => {
  const looks = [{ colorScheme: 'light' }, { colorScheme: 'dark', viewport: { width: 340, height: 700 } }];
  for (const look of looks) {
    const page = await open(PAGE, { ...look, reducedMotion: 'reduce' });
    await page.evaluate(readFileSync(tool('axe-core/axe.min.js'), 'utf8'));
    const prepare = {
      Odds: () => page.getByText('Every value').click(),
      Dispute: () => typeDice(page, '4344333').then(() => page.locator('.point').first().waitFor()),
      Fight: () =>
        button(page, 'Watch one')
          .click()
          .then(() => page.locator('.account').waitFor()),
      Rules: () => field(page, 'Search').fill('lightning'),
    };
    for (const [view, step] of Object.entries(prepare)) {
      await button(page, view).click();
      await step();
      const { violations } = await page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${view}: ${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${view} is too wide`);
    }
  }
});
