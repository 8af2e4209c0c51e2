// A page as a phone's game: installed, offline, updated, clear of notches and turned.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { Picture, visit } = require('./visit');

const phone = { hasTouch: true, isMobile: true, webgl: false };
const upright = { ...phone, viewport: { width: 390, height: 844 } };

const isKept = (game) => game.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

/** A copy of the probe that has been visited, and a function that uploads those files of its next version. */
async function updatable(t, folder) {
  fs.cpSync('probe', folder, { recursive: true });
  const game = await visit(t, folder, { webgl: false });
  await isKept(game);
  // Just after a worker's first start, Chromium holds an update back for longer than the page waits.
  await game.page.waitForTimeout(1000);
  const upload = (names) => names.forEach((name) => fs.copyFileSync(`updated/${name}`, `${folder}/${name}`));
  return [game, upload];
}

test('the browser would install it', async (t) => {
  const game = await visit(t, 'dungeon', phone);
  const devtools = await game.page.context().newCDPSession(game.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.deepEqual([JSON.parse(data).name, JSON.parse(data).orientation], ['The Ember Crypt', 'landscape']);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Each test has a private window.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
});

test('the dungeon is played offline', async (t) => {
  const game = await visit(t, 'dungeon', { webgl: false });
  await isKept(game);
  await game.offline(async () => {
    await game.page.goto(new URL('.', game.page.url()).href);
    await game.shows(new Picture(fs.readFileSync('dungeon/title.png')), 0.06);
    await game.page.keyboard.press('Enter');
    await game.shows(new Picture(fs.readFileSync('dungeon/start.png')), 0.06);
  });
});

test('an update is taken at the next visit, and then works offline', async (t) => {
  const [game, upload] = await updatable(t, 'updating');
  upload(fs.readdirSync('updated'));
  await game.page.reload();
  await game.prints('updated');
  await game.offline(async () => {
    await game.page.reload();
    await game.prints('updated');
  });
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);
});

for (const late of ['game.zip', 'index.html', 'offline.js']) {
  test(`an update whose ${late} has not arrived is not taken`, async (t) => {
    const [game, upload] = await updatable(t, `without ${late}`);
    upload(fs.readdirSync('updated').filter((name) => name !== late));
    game.lines = [];
    await game.page.reload();
    await game.prints(/^started/);
    await game.frames(5);
    assert.ok(!game.lines.includes('updated'));
    upload([late]);
    await game.page.reload();
    await game.prints('updated');
  });
}

test('a game that has been taken down gives way to what is there now', async (t) => {
  const [game] = await updatable(t, 'replaced');
  fs.rmSync('replaced/offline.js');
  fs.writeFileSync('replaced/index.html', '<link rel="icon" href="data:,"><title>A blog</title>');
  await game.page.reload();
  await game.until('the blog', async () => (await game.page.title().catch(() => '')) === 'A blog');
  game.problems = [];
});

test('the game keeps clear of notches', async (t) => {
  const game = await visit(t, 'probe', phone);
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 40, right: 30, bottom: 20 } });
  await game.prints('size\t330\t220');
  assert.deepEqual(await game.page.locator('canvas').boundingBox(), { x: 40, y: 0, width: 330, height: 220 });
});

test('a game for landscape asks for it until the phone is turned', async (t) => {
  const game = await visit(t, 'dungeon', upright);
  const request = game.page.getByText('on its side');
  await request.waitFor();
  await game.page.setViewportSize({ width: 844, height: 390 });
  await request.waitFor({ state: 'hidden' });
});

test('where WebGL is emulated, the CPU draws', async (t) => {
  const game = await visit(t, 'probe', { renderer: null });
  assert.ok(await game.page.$eval('canvas', (canvas) => !!canvas.getContext('2d')));
});

test('with a GPU, WebGL draws with the first vertex, also after a lost context', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      };
      const gl = WebGL2RenderingContext.prototype;
      const { getExtension, getParameter } = gl;
      gl.getContextAttributes = () => ({ failIfMajorPerformanceCaveat: true });
      gl.getParameter = function (name) {
        return name === this.RENDERER ? 'A GPU' : getParameter.call(this, name);
      };
      const provoking = { FIRST_VERTEX_CONVENTION_WEBGL: 'first', provokingVertexWEBGL: (mode) => console.log(`vertex ${mode}`) };
      gl.getExtension = function (name) {
        return name === 'WEBGL_provoking_vertex' ? provoking : getExtension.call(this, name);
      };
    });
  const game = await visit(t, 'probe', { prepare, renderer: null });
  await game.prints('vertex first');
  await game.withoutContext(async () => (await game.frames(10), (game.lines = [])));
  await game.prints('vertex first');
});

test('a gamepad whose layout is not known is not read', async (t) => {
  const game = await visit(t, 'probe', { webgl: false });
  await game.page.evaluate(() => {
    navigator.getGamepads = () => [{ index: 0, id: 'A wheel', mapping: '', connected: true, buttons: [{ pressed: true }], axes: [-1, -1] }];
  });
  await game.frames(10);
  assert.match(game.problems.splice(0).join(), /^The gamepad "A wheel" is not used[^,]*,[^,]*$/);
  assert.ok(!game.lines.some((line) => line.startsWith('action')));
});
