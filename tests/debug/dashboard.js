'use strict';

const assert = require('node:assert/strict');
const { withPage } = require('../support/browser');

const [mode, url, markup] = process.argv.slice(2);

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor({ state: 'attached' });

async function looksAround(page) {
  await page.locator('#time-chart canvas').waitFor();
  await page.locator('#time-chart[data-points]:not([data-points="0"]):not([data-points="1"])').waitFor();
  assert.match(await page.locator('#time-chart .u-legend').innerText(), /cycle:?\s*\d/);

  await page.fill('#filter', 'BACKGROUND');
  assert.equal(await page.locator('#metrics .metric').count(), 1);
  await page.click('#metrics .metric');
  await shows(page, '#chosen-title', 'Engine / background.cpu.ms');

  for (const place of ['#title', '#scene .leaf', '#resources td', '#log .warning']) await shows(page, place, markup);
  await shows(page, '#memory', /1 loaded, \d+\.\d kB/);
  assert.equal(await page.locator('img').count(), 1);
  assert.equal(await page.evaluate(() => window.hacked), undefined);

  await page.locator('#screenshot:not([hidden])').waitFor();
  assert.equal(await page.locator('#screenshot').evaluate((image) => image.decode().then(() => image.naturalWidth)), 320);
}

async function controls(page) {
  await page.click('#pause');
  await shows(page, '#status', 'Paused');
  const { step } = await page.evaluate(async () => (await fetch(`/api/state${location.search}`)).json());
  await page.click('#step');
  await shows(page, '#status', `Paused at step ${step + 1},`);
  await page.click('text=Resume');
  await shows(page, '#status', 'Running');

  await page.click('#reboot');
  await shows(page, '#status', 'run 2');
  await page.locator('#log .warning').nth(1).waitFor();
}

async function onlyWatches(page) {
  assert.ok(await page.locator('#pause').isDisabled());
  assert.equal(await page.evaluate(async () => (await fetch(`/api/reboot${location.search}`, { method: 'POST' })).status), 409);
}

async function inspectsScripts(page) {
  await shows(page, '#functions tr:first-child', 'dawdle (main.lua:1)');
  await shows(page, '#log .print', markup);
  await page.fill('#find', 'SLIM');
  await shows(page, '#objects summary', '1 object');
  for (const text of ['kingslime', 'health9', markup, 'at 3.0, 4.0']) await shows(page, '#objects summary', text);

  await page.click('#pause');
  await shows(page, '#status', 'Paused');
  await page.waitForTimeout(1000);
  const costs = () => page.locator('#metrics .metric td:nth-child(2)').allInnerTexts();
  const before = await costs();
  await page.waitForTimeout(1000);
  assert.deepEqual(await costs(), before);
  assert.ok(Number(before[0]) >= Number(before[1]) && Number(before[1]) >= Number(before[2]) && Number(before[2]) > 0);
  assert.equal(await page.evaluate(() => window.hacked), undefined);

  process.kill(Number(process.env.GAME));
  await shows(page, '#status', 'The game has ended: main.lua:8: the end');
}

/** To the browser, localhost is another site than 127.0.0.1. */
async function keepsOthersOut(page) {
  const { origin, search } = new URL(url);
  assert.equal((await page.goto(origin)).status(), 403);

  await page.route('http://localhost:1024/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost:1024/');
  await page.evaluate((target) => fetch(target, { method: 'POST', mode: 'no-cors' }).catch(() => {}), `${origin}/api/pause${search}`);
  assert.equal((await (await page.goto(`${origin}/api/state${search}`)).json()).paused, false);
}

withPage(async (page) => {
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /status of (503|409)/.test(message.text()) || problems.push(message.text()));
  page.on('request', (request) => request.url().includes(new URL(url).origin) || problems.push(request.url()));

  await page.goto(url);
  if (mode === 'script') return inspectsScripts(page);
  await looksAround(page);
  await (mode === 'control' ? controls(page) : onlyWatches(page));
  assert.deepEqual(problems, []);
  if (mode === 'control') await keepsOthersOut(page);
});
