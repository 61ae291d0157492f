// Prints the figures in docs/javascript.md. It asserts nothing, as times differ from one machine to the next.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { answer } from '../../../target/npm/psionics.mjs';
import { launch, PAGE } from './browser.js';
import { built } from './paths.js';

const ROUNDS = 7;
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

for (const file of ['npm/psionics.mjs', 'psionics.html']) {
  const bytes = readFileSync(built(file));
  console.log(
    `${file}: ${Math.round(bytes.length / 1000)} KB, ${Math.round(gzipSync(bytes).length / 1000)} KB gzipped`,
  );
}

const zap = (seed) =>
  `{"ask":"roll","seed":${seed},"system":"saga","creatures":{"kira":{"psicraft":1,"wis":14,"suite":["lightning"]},` +
  `"guard":{"dex":14}},"steps":[{"do":"lightning","actor":"kira","target":"guard"}]}`;
const rolls = {
  psionics: (seed) => JSON.stringify(answer(zap(seed))),
  'rpg-dice-roller': () => JSON.stringify(JSON.parse('["2d6+2","2d6+1","3d6"]').map((dice) => new DiceRoll(dice))),
};

function millisPerCall(call, millis) {
  const start = performance.now();
  let calls = 0;
  while (performance.now() - start < millis) call(calls++);
  return (performance.now() - start) / calls;
}

for (const roll of Object.values(rolls)) millisPerCall(roll, 3000);
const rounds = Array.from({ length: ROUNDS }, () => Object.values(rolls).map((roll) => millisPerCall(roll, 500)));
const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
console.log(
  `A roll: ${ours.toFixed(3)} ms, ${(ours / theirs).toFixed(1)} times rpg-dice-roller's ${theirs.toFixed(3)} ms`,
);

/** Resolves, in the page, with the time since navigation at which a headline has been painted. */
const painted = (selector) =>
  new Promise((done) => {
    const look = () =>
      document.querySelector(selector) ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
    look();
  });

const browser = await launch();
const times = {
  'The page, to its first chart': [],
  "From a click on Fight to the example's first figure": [],
  'A link to that fight, to its first figure': [],
};
for (let round = 0; round < ROUNDS; round++) {
  const [load, click, direct] = Object.values(times);
  const page = await browser.newPage();
  await page.goto(PAGE, { waitUntil: 'commit' });
  load.push(await page.evaluate(painted, '.histogram'));
  const clicked = await page.evaluate(() => {
    const now = performance.now();
    document.querySelectorAll('nav button')[2].click();
    return now;
  });
  click.push((await page.evaluate(painted, '.winners')) - clicked);
  await page.close();

  const linked = await browser.newPage();
  await linked.goto(`${PAGE}#view=fight`, { waitUntil: 'commit' });
  direct.push(await linked.evaluate(painted, '.winners'));
  await linked.close();
}
await browser.close();
for (const [name, millis] of Object.entries(times)) console.log(`${name}: ${Math.round(median(millis))} ms`);
