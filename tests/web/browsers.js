// The dungeon in each browser, through plain WebDriver: a game is saved at the shrine, and continued after a reload.
'use strict';

const assert = require('node:assert/strict');
const { execSync, spawn } = require('node:child_process');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { Picture } = require('./picture');

const found = (command) => execSync(command).toString().trim();
const browsers = {
  Chromium: ['chromedriver', { 'goog:chromeOptions': { args: ['--no-sandbox', '--disable-background-networking'] } }],
  Firefox: [process.env.GECKODRIVER, { 'moz:firefoxOptions': { binary: found('command -v firefox-esr') } }],
  WebKitGTK: [
    'WebKitWebDriver',
    { 'webkitgtk:browserOptions': { binary: found('ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1'), args: ['--automation'] } },
  ],
};
const keys = { enter: '\uE007', left: '\uE012', right: '\uE014', down: '\uE015' };

async function until(what, condition) {
  for (const end = Date.now() + 90000; !(await condition()); await sleep(100)) assert.ok(Date.now() < end, `waited in vain for ${what}`);
}

class Session {
  constructor(port) {
    this.address = `http://127.0.0.1:${port}`;
  }

  async ask(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const { value } = await (await fetch(this.address + path, { method, headers, body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, value?.message);
    return value;
  }

  async start(capabilities) {
    await until('the driver', () => this.ask('/status').catch(() => false));
    this.address += `/session/${(await this.ask('/session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await this.ask('/window/rect', { width: 640, height: 520 });
  }

  /** Gives what the promise of `expression` does. */
  evaluate(expression) {
    return this.ask('/execute/async', { script: `Promise.resolve(${expression}).then(arguments[0])`, args: [] });
  }

  async open() {
    await this.ask('/url', { url: 'http://127.0.0.1:8000/' });
    await until('the game', async () => (await this.evaluate('document.body.dataset.status')) === 'running');
    await this.play(1);
  }

  /** Lets that many seconds pass in the game, which drops what a slow frame has beyond eight steps. */
  play(seconds) {
    return this.evaluate(`(async () => {
      for (let left = ${1000 * seconds}, last = await new Promise(requestAnimationFrame), now; left > 0; last = now) {
        now = await new Promise(requestAnimationFrame);
        left -= now - last > 250 ? 16 : Math.min(now - last, 133);
      }
    })()`);
  }

  async press(key, seconds = 0.05) {
    const send = (type) => this.ask('/actions', { actions: [{ type: 'key', id: 'keys', actions: [{ type, value: key }] }] });
    await send('keyDown');
    await this.play(seconds);
    await send('keyUp');
  }

  async picture() {
    return new Picture(Buffer.from(await this.ask('/screenshot'), 'base64'));
  }

  hasSave() {
    return this.evaluate(`FS.nameTable.some(function has(node) { return node && (node.name.startsWith('shrine.save') || has(node.name_next)); })`);
  }
}

Object.entries(browsers).forEach(([name, [driver, capabilities]], index) => {
  test(`the dungeon is played, saved and continued in ${name}`, async (t) => {
    const server = spawn(driver, [`--port=${4444 + index}`], { stdio: 'ignore' });
    const game = new Session(4444 + index);
    t.after(() => game.ask('', undefined, 'DELETE').finally(() => server.kill()));
    await game.start(capabilities);
    await game.open();
    await game.press(keys.enter);
    await game.play(1.5);
    const start = await game.picture();

    // The shrine is on the way to the left wall. On a busy machine a key is held for longer, so the hero may pass it.
    for (let tries = 0; !(await game.hasSave()); ++tries) {
      assert.ok(tries < 150, 'the shrine was not found');
      await game.press(tries % 45 < 30 ? keys.left : keys.right, 0.1);
      await game.press('e');
    }
    await game.play(0.5);

    await game.open();
    assert.ok(await game.hasSave(), 'the save was lost');
    await game.press(keys.down);
    await game.press(keys.enter);
    await game.play(1.5);
    assert.equal(await game.evaluate('document.body.dataset.status'), 'running');
    const continued = await game.picture();
    assert.ok(continued.differenceFrom(start) > 0.03, 'the game began anew, and not at the shrine');
  });
});
