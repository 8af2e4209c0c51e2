// The readers that a page loads apart from its program, and the mixing that the browser does.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { Picture } = require('./picture');
const { listen, visit } = require('./visit');

test('each optional reader gives what it does on the desktop, and its errors can be caught', async (t) => {
  const game = await visit(t, 'formats', { webgl: false, query: '?replay=run', status: 0 });
  await game.prints('lengths\t0.3000 0.3000 0.3000 0.3000 0.3000');
  await game.prints(/^refused.*garden.ldtk: has no level "Attic"/);
  assert.match(game.problems.pop(), /run: \d+ steps replayed as recorded/);
  assert.equal((await game.picture()).differenceFrom(new Picture(fs.readFileSync('formats/played.png')), 0), 0);
});

test('effects, changes and layers are as loud as on the desktop', async (t) => {
  const game = await visit(t, 'formats', { webgl: false, prepare: (page) => page.addInitScript(listen) });
  const hear = async (keys, low, high) => {
    await game.page.keyboard.type(keys, { delay: 100 });
    await game.until(`a level from ${low} to ${high} after ${keys}`, async () => {
      const level = await game.page.evaluate(() => window.loudness());
      game.lines.push(`the level is ${level}`);
      return level >= low && level <= high;
    });
  };
  // The two channels of the tone average to an eighth.
  await hear('t', 0.12, 0.13);
  await hear('l', 0.007, 0.009);
  await hear('n', 0.12, 0.13);
  for (const effect of ['e', 'r']) {
    await hear(effect, 0.001, 2);
    await game.frames(30);
    // It rings on.
    await hear('s', 0.001, 0.02);
    await hear('n', 0, 0.0001);
    await hear('t', 0.12, 0.13);
  }
  await hear('c', 0.06, 0.065);
  await hear('f', 0.115, 0.13);
});
