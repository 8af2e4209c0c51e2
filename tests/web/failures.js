// Each failure is told on the page and in the console.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { visit } = require('./visit');

async function tells(game, pattern) {
  assert.match(await game.message(), pattern);
  assert.match(game.problems.splice(0).join('\n'), pattern);
}

const answering = (file, answer) => ({ status: null, prepare: (page) => page.route(`**/${file}`, (route) => route.fulfill(answer)) });

for (const file of ['player.js', 'player.wasm', 'game.zip']) {
  test(`a missing ${file}`, async (t) => {
    await tells(await visit(t, 'probe', answering(file, { status: 404 })), new RegExp(`${file}: cannot be loaded`));
  });
}

test('a damaged program', async (t) => {
  await tells(await visit(t, 'probe', answering('player.wasm', { body: '<html>' })), /player.wasm: is damaged/);
});

test('a program with one wrong byte', async (t) => {
  const body = fs.readFileSync('probe/player.wasm');
  body[body.length >> 1] ^= 1;
  await tells(await visit(t, 'probe', answering('player.wasm', { body })), /player.wasm: is damaged.*XZ/);
});

test('a damaged pack', async (t) => {
  await tells(await visit(t, 'probe', answering('game.zip', { body: '<html>' })), /^probe: game.zip: is not a pack/);
});

test('a file that the game lacks', async (t) => {
  await tells(await visit(t, 'lacking', { status: 1 }), /main.lua:\d+:.*gem.wav/);
});

test('a script error, as text', async (t) => {
  const game = await visit(t, 'probe');
  await game.page.keyboard.press('e');
  await tells(game, /main.lua:11: <b>as asked<\/b>[^]*traceback/);
});

for (const file of ['player.js', 'game.zip']) {
  test(`a download of ${file} that stalls, and then goes on`, async (t) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const prepare = async (page) => {
      await page.addInitScript(() => {
        const usual = setTimeout;
        window.setTimeout = (call, time, ...rest) => usual(call, time / 10, ...rest);
      });
      await page.route(`**/${file}`, (route) => held.then(() => route.continue()));
    };
    const game = await visit(t, 'probe', { prepare, status: null });
    await game.until('the message', async () => (await game.message()).startsWith(`${file}: the download has stalled`));
    release();
    await game.hasStatus('running');
    assert.ok(await game.page.isHidden('#notice'));
  });
}

test('WebGL that is asked for and absent', async (t) => {
  await tells(await visit(t, 'probe', { webgl: false, query: '?renderer=gl', status: 1 }), /gives no WebGL 2/);
});

test('an exception of a C++ game, and one outside it', async (t) => {
  await tells(await visit(t, 'own', { status: 1 }), /own: .*no more than 3 steps, with main's variables alive/);
  const prepare = (page) => page.addInitScript(() => (window.name = 'early'));
  await tells(await visit(t, 'own', { prepare, status: 1 }), /uncaught exception: too early/);
});

test("a C++ game's own flag, right and wrong", async (t) => {
  await tells(await visit(t, 'own', { query: '?more-steps=2', status: 1 }), /no more than 5 steps/);
  await tells(await visit(t, 'own', { query: '?more-steps=few', status: 2 }), /--more-steps: "few" is not a whole number/);
});

test('a failure offers a report, and a replay that ends in the same way', async (t) => {
  const game = await visit(t, 'probe', { webgl: false });
  await game.page.keyboard.press('e');
  await tells(game, /as asked/);
  for (const name of ['error.log', 'error.replay']) {
    const [download] = await Promise.all([game.page.waitForEvent('download'), game.page.getByText(name).click()]);
    await download.saveAs(`probe/${name}`);
  }
  assert.match(fs.readFileSync('probe/error.log', 'utf8'), /^probe\nMade with Tethys .* for web[^]*as asked/);
  await tells(await visit(t, 'probe', { webgl: false, query: '?replay=error.replay', status: 1 }), /as asked/);
});
