// What a page gives a game, as the game in probe/ reports it.
'use strict';

const assert = require('node:assert/strict');
const { test } = require('node:test');
const { listen, visit } = require('./visit');

const orange = [255, 128, 0];
const green = [0, 255, 0];

const fills = (game, color) =>
  game.until(`the colour ${color}`, async () => {
    const picture = await game.picture();
    return [picture.at(0, 0), picture.at(picture.width - 1, picture.height - 1)].every((pixel) => `${pixel}` === `${color}`);
  });

test('the title stays text', async (t) => {
  const title = `</title><script>window.hacked = 1</script> "Zoë's" & @NAME@`;
  const { page } = await visit(t, 'probe');
  assert.equal(await page.title(), title);
  assert.equal(await page.textContent('h1'), title);
  assert.equal(await page.evaluate(() => window.hacked), undefined);
});

test("the game's window is the page", async (t) => {
  const prepare = (page) => page.addInitScript(() => (window.open = (url) => console.log(`opened ${url}`)));
  const permissions = ['clipboard-read', 'clipboard-write'];
  const game = await visit(t, 'probe', { prepare, permissions, locale: 'pt-BR', deviceScaleFactor: 2 });
  const cursor = () => game.page.$eval('canvas', (canvas) => getComputedStyle(canvas).cursor);

  await game.page.keyboard.press('i');
  await game.prints('window\t<Zoë>\t2.0\tpt-BR');
  assert.equal(await game.page.title(), '<Zoë>');
  assert.match(await game.page.getAttribute('link[rel=icon]', 'href'), /^data:image\/png/);
  assert.match(await cursor(), /^url\("data:image\/png.*"\) 3 4, default$/);

  await game.page.keyboard.press('j');
  await game.prints('opened https://example.org/a%20b');
  await game.prints('clipboard\tseed é');
  assert.equal(await cursor(), 'pointer');
});

test('a bar shows while the game loads', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route('**/player.wasm', (route) => held.then(() => route.continue()));
  const game = await visit(t, 'probe', { prepare, status: null });
  assert.ok(await game.page.isVisible('progress'));
  release();
  await game.hasStatus('running');
  assert.ok(await game.page.isHidden('progress'));
});

for (const webgl of [true, false]) {
  test(`the canvas follows the window and its density, ${webgl ? 'with' : 'without'} WebGL`, async (t) => {
    const game = await visit(t, 'probe', { webgl, deviceScaleFactor: 2 });
    await game.prints('size\t400\t240');
    await game.page.setViewportSize({ width: 250, height: 420 });
    await game.prints('size\t250\t420');
    await fills(game, orange);
    assert.deepEqual(await game.page.$eval('canvas', ({ width, height }) => [width, height]), [500, 840]);

    await game.page.mouse.click(30, 70, { button: 'right' });
    await game.prints('mouse\t30.0\t70.0');
  });

  test(`telemetry has what applies, ${webgl ? 'with' : 'without'} WebGL`, async (t) => {
    const game = await visit(t, 'own', { webgl, status: 1 });
    const [drawn, damaged] = webgl ? ['available', 'not_applicable'] : ['not_applicable', 'available'];
    assert.deepEqual(game.lines.filter((line) => line.startsWith('measured')), [
      `measured by ${webgl ? 'Browser WebGL' : 'Bitmap'}`,
      'measured build.cpu.ms: available',
      'measured presentation.count: available',
      `measured draw.calls: ${drawn}`,
      `measured damage.percent: ${damaged}`,
      'measured mailbox.slots: not_applicable',
    ]);
    game.problems.length = 0;
  });
}

test('keys, the wheel and typed text arrive', async (t) => {
  const game = await visit(t, 'probe');
  const keys = { ArrowUp: 'up', Digit0: 'digit_0', Slash: 'slash', F5: 'f5', Numpad0: 'keypad_0', ShiftRight: 'right_shift' };
  for (const [code, name] of Object.entries(keys)) {
    await game.page.keyboard.press(code);
    await game.prints(`key\t${name}\treleased`);
  }
  await game.page.mouse.move(50, 50);
  await game.page.mouse.wheel(0, -100);
  await game.prints('wheel\t1.0');

  await game.page.keyboard.press('t');
  await game.page.waitForSelector('textarea:focus');
  await game.page.keyboard.press('Z');
  await game.prints('typed\tZ');
  await game.page.keyboard.insertText('ë世');
  await game.prints('typed\të世');
});

test('fingers reach the game, unless they are on the touch pad', async (t) => {
  const game = await visit(t, 'probe', { hasTouch: true, isMobile: true });
  await game.touch([200, 40]);
  await game.prints('touch\t200.0\t40.0');
  assert.equal(await game.page.innerText('#pad'), 'jump');
  await game.touch(await game.centre('#stick', [-50, 0]), await game.centre('#pad_south'));
  await game.until('both actions', () => ['move.left', 'jump'].every((action) => game.lines.includes(`action\t${action}`)));
  assert.ok(!game.lines.some((line) => line.startsWith('touch')));

  await game.page.keyboard.press('k');
  assert.equal(await game.page.innerText('#pad_east'), 'dash');
});

test("what the page's author has added is left alone", async (t) => {
  const game = await visit(t, 'probe');
  await game.page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<input style="position: fixed"><img src="data:,">'));
  await game.page.addScriptTag({ content: 'throw new Error("not the game")' });
  assert.deepEqual(game.problems.splice(0), ['not the game']);
  await game.page.click('input');
  await game.page.keyboard.type('q e');
  assert.equal(await game.page.inputValue('input'), 'q e');
  await game.page.mouse.click(300, 200);
  await game.page.keyboard.press('g');
  await game.prints('key\tg\tpressed');
  assert.ok(await game.page.isHidden('#notice'));
});

test('a tap keeps text that is being composed', async (t) => {
  const game = await visit(t, 'probe');
  await game.page.keyboard.press('t');
  await game.page.waitForSelector('textarea:focus');
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('Input.imeSetComposition', { text: 'Zo', selectionStart: 2, selectionEnd: 2 });
  await game.page.mouse.click(300, 200);
  await game.prints('typed\tZo');
});

test('a gamepad works its actions', async (t) => {
  const game = await visit(t, 'probe');
  const hold = (button, axes) =>
    game.page.evaluate(([held, tilt]) => {
      const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === held, value: 0 }));
      navigator.getGamepads = () => [null, { index: 1, id: 'A pad', mapping: 'standard', connected: true, buttons, axes: tilt }];
    }, [button, axes]);
  await hold(0, [0, 0]);
  await game.prints('action\tjump');
  await hold(12, [0, 0]);
  await game.prints('action\tmove.up');
  await hold(-1, [1, 0]);
  await game.prints('action\tmove.right');
});

test('a key can ask for full screen and for the mouse', async (t) => {
  const { page } = await visit(t, 'probe');
  await page.keyboard.press('f');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press('f');
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.keyboard.press('c');
  await page.waitForFunction(() => document.pointerLockElement);
});

test('sound starts at the first gesture', async (t) => {
  const game = await visit(t, 'probe', { prepare: (page) => page.addInitScript(listen) });
  await game.frames(10);
  assert.ok(await game.page.evaluate(() => !window.ear));

  await game.page.keyboard.press('m');
  await game.page.waitForFunction(() => window.loudness() > 0.02);
  await game.page.keyboard.press('b');
  await game.page.waitForFunction(() => window.loudness() === 0);
  await game.until('an effect', async () => {
    await game.page.keyboard.press('p');
    return game.page.evaluate(() => window.loudness() > 0.02);
  });
  await game.prints('sound ended');
});

test('time stands still while the page gets no frames', async (t) => {
  const game = await visit(t, 'probe', { webgl: false });
  await game.frames(5);
  await game.page.keyboard.press('w');
  await game.prints(/^longest/);
  // As a browser does to a hidden tab, which a headless one never has.
  await game.page.evaluate(() => {
    const usual = requestAnimationFrame;
    return new Promise((resolve) => {
      window.requestAnimationFrame = (frame) => setTimeout(() => resolve((window.requestAnimationFrame = usual)(frame)), 4000);
    });
  });
  await game.page.keyboard.press('w');
  assert.ok(Number((await game.prints(/^longest/)).split('\t')[1]) < 3);
});

test('saves and bindings outlast a reboot, which loads no page, and a reload', async (t) => {
  const game = await visit(t, 'probe');
  await game.prints('started\tnil\tfalse\tspace');
  await game.page.evaluate(() => (window.same = true));
  await game.page.keyboard.type('srg');
  await fills(game, green);
  await game.page.keyboard.press('b');
  await game.prints('started\tagain\tkept\tx');
  await fills(game, orange);
  assert.ok(await game.page.evaluate(() => window.same));

  await game.page.reload();
  await game.prints('started\tnil\tkept\tx');
  await game.page.keyboard.type('dg');
  await fills(game, green);
  await game.page.reload();
  await game.prints('started\tnil\tfalse\tx');
});

test('a still picture comes back after a lost context, again and again', async (t) => {
  const game = await visit(t, 'probe');
  for (const color of [orange, green]) {
    await game.withoutContext(async () => {
      if (color === green) await game.page.keyboard.press('g');
      await game.frames(5);
    });
    await fills(game, color);
  }
});

test('a slow callback is not stopped', async (t) => {
  const game = await visit(t, 'probe');
  await game.page.keyboard.press('l');
  await game.prints('at last');
});

test('a game that quits can be started again', async (t) => {
  const game = await visit(t, 'probe');
  await game.page.keyboard.press('q');
  await game.hasStatus(0);
  await game.page.click('text=Start again');
  await game.hasStatus('running');
});
