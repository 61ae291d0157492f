import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launch, open } from './browser.js';

/** The roll of 9 meets the dodge of 9 exactly when the dice are 4 and 3, then 4 and 4. */
export const ZAP = {
  system: 'saga',
  creatures: { kira: { psicraft: 1, wis: 14, suite: ['lightning'] }, guard: { dex: 14 } },
  steps: [{ do: 'lightning', actor: 'kira', target: 'guard' }],
};

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** A test that is given a way to open pages. It fails if any of them has a script error or makes a request. */
export function pageTest(name, body) {
  test(name, async () => {
    const pages = [];
    try {
      await body(async (url, options) => {
        pages.push(await open(browser, url, options));
        return pages.at(-1);
      });
    } finally {
      for (const page of pages) await page.context().close();
      assert.deepEqual(
        pages.flatMap((page) => page.faults),
        [],
      );
    }
  });
}

/** Waits until the address has caught up with an edit. */
export async function addressChanges(page, edit) {
  const old = await page.evaluate(() => location.href);
  await edit();
  await page.waitForFunction((href) => location.href !== href, old);
}

export async function typeDice(page, keys) {
  await page.locator('#die-0').focus();
  await page.keyboard.type(keys);
}

export const textOf = (page, selector) => page.locator(selector).first().innerText();
