// Pages in matches with the desktop. online.sh has started the relay, its proxy and a display.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { test } = require('node:test');
const { visit } = require('./visit');

const { TETHYS, RELAY, SECURE_RELAY } = process.env;

/** The game on the desktop, for the length of `t`. */
function desktop(t, ...flags) {
  const child = spawn(TETHYS, ['run', 'game', '--renderer', 'cpu', '--size', '480x270', ...flags], { timeout: 120000 });
  const machine = { said: '', ended: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (machine.said += text));
  t.after(() => child.kill('SIGKILL'));
  return machine;
}

async function hostsRoom(machine) {
  for (const end = Date.now() + 60000; !machine.said.includes('hosting'); await new Promise((go) => setTimeout(go, 30))) {
    assert.ok(Date.now() < end, machine.said);
  }
}

async function endAlike(page, machine) {
  const ending = await page.prints(/^ends in step/);
  await page.hasStatus(0);
  assert.deepEqual(await machine.ended, [0, null], machine.said);
  assert.ok(machine.said.includes(ending), `the page ${ending}, and the desktop says:\n${machine.said}`);
}

test('a window and a page play with real keys, the page by wss', async (t) => {
  const host = desktop(t, '--host', RELAY, '--code', 'keys', '--players', '2');
  await hostsRoom(host);
  const query = `?join=${SECURE_RELAY}&code=keys&player-name=Zoë`;
  const page = await visit(t, 'kickabout', { webgl: false, query, ignoreHTTPSErrors: true });
  await page.prints(/^2\tjoins/);

  await page.page.keyboard.down('ArrowLeft');
  await page.page.keyboard.press('Space');
  await page.prints('2\tkicks');
  execFileSync('xdotool', 'search --sync --onlyvisible --name kickabout windowfocus --sync keydown d key space'.split(' '));
  await page.prints('1\tkicks');
  execFileSync('xdotool', ['keyup', 'd']);

  await endAlike(page, host);
  assert.match(host.said, /player 2 \(Zoë\) has joined[^]*2\tkicks/);
});

test('a page that is hidden from the start hosts a match to its end', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { requestAnimationFrame: request, WebSocket: Socket } = window;
      let hidden = false;
      Object.defineProperty(document, 'hidden', { get: () => hidden });
      window.requestAnimationFrame = (frame) => hidden || request(frame);
      window.WebSocket = class extends Socket {
        constructor(url) {
          super(url);
          hidden = true;
        }
      };
    });
  const page = await visit(t, 'kickabout', { webgl: false, query: `?host=${RELAY}&code=hidden&players=2`, prepare });
  await page.prints(/hosting for 2 players/);
  const guest = desktop(t, '--headless', '--join', RELAY, '--code', 'hidden', '--random-input', '1');

  await endAlike(page, guest);
});

test('a page says why it cannot join', async (t) => {
  const page = await visit(t, 'kickabout', { webgl: false, query: `?join=${RELAY}&code=nowhere`, status: 1 });

  assert.match(await page.message(), /no room has this code/);
  page.problems = [];
});
