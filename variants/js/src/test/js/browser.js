import { accessSync, constants, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { built } from './paths.js';

export const PAGE = pathToFileURL(built('psionics.html')).href;

/** Starts the browser that $CHROMIUM names, or else the first one on the PATH. */
export function launch() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(isProgram);
  if (!executablePath) throw new Error('install Chromium, or set CHROMIUM to its path');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Returns a link to a question, made apart from the page's own code. Text is taken to be JSON already. */
export function link(view, scenario, base = PAGE) {
  const json = typeof scenario === 'string' ? scenario : JSON.stringify(scenario);
  return `${base}#q=${deflateSync(json).toString('base64url')}&view=${view}`;
}

/** Opens a page in a profile of its own. Its `faults` gathers script errors, and every request but for itself. */
export async function open(browser, url = PAGE, options = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, permissions, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && page.faults.push(message.text()));
  context.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) page.faults.push(request.url());
  });
  await page.goto(url);
  await page.locator('main').waitFor();
  return page;
}

/** Waits for the work to be done, and returns the answer's headline. */
export async function headline(page) {
  // An edit is drawn in a later task, and until then the last answer still looks finished.
  await page.evaluate(() => new Promise((done) => setTimeout(done)));
  return page.locator('[aria-label=Answer][aria-busy=false] .answer h2').innerText();
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const field = (scope, name) => scope.getByLabel(name, { exact: true });

export const region = (scope, name) => scope.getByRole('region', { name, exact: true });

/** Presses a button that copies, and returns what it copied. */
export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  for (;;) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
  }
}

/** Presses a button that saves a file, and returns the file's text. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function openFile(page, contents) {
  await button(page, 'Open').click();
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
  await page.locator('input[type=file]').setInputFiles(file);
}
