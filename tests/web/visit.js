// Serves the working folder on loopback, and opens its games.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const { after, before } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { launch } = require('../support/browser');
const { Picture } = require('./picture');

const types = { css: 'text/css', html: 'text/html', js: 'text/javascript', svg: 'image/svg+xml' };
let reachable = true;

// As the plainest of hosts would: with no header but the type of what a browser would otherwise refuse.
const server = http.createServer((request, response) => {
  if (!reachable) return request.socket.destroy();
  const path = `.${decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname)}`;
  const type = types[path.split('.').at(-1)];
  fs.readFile(path, (missing, bytes) => {
    response.writeHead(missing ? 404 : 200, type ? { 'Content-Type': type } : {});
    response.end(bytes);
  });
});
const browsers = {};

before(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
after(() => Promise.all([server.close(), ...Object.values(browsers).map((browser) => browser.close())]));

class Visit {
  /** All that has reached the console, and its warnings and errors again. */
  lines = [];
  problems = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (message) => {
      this.lines.push(message.text());
      if (['warning', 'error'].includes(message.type())) this.problems.push(message.text());
    });
  }

  async until(what, condition, seconds = 60) {
    for (const end = Date.now() + 1000 * seconds; !(await condition()); await sleep(30)) {
      assert.ok(Date.now() < end, `waited in vain for ${what}; the console has:\n${this.lines.slice(-20).join('\n')}`);
    }
  }

  /** Waits for a line that matches, and forgets those up to it. */
  async prints(pattern) {
    const find = () => this.lines.findIndex((line) => (pattern.test ? pattern.test(line) : line === pattern));
    await this.until(pattern, () => find() >= 0);
    return this.lines.splice(0, find() + 1).at(-1);
  }

  /** "running", or the exit status. */
  hasStatus(status, seconds) {
    return this.until(`the status ${status}`, async () => (await this.page.getAttribute('body', 'data-status')) === `${status}`, seconds);
  }

  /** Waits for the page to show a message, and gives it. */
  message() {
    return this.page.locator('#notice pre:visible:not(:empty)').innerText();
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Opens the same game beside this one, with the same storage. */
  async secondTab(query) {
    const second = new Visit(await this.page.context().newPage());
    await second.page.goto(new URL(query, this.page.url()).href);
    await second.hasStatus('running');
    return second;
  }

  /** Of the game alone. */
  async picture() {
    return new Picture(await this.page.screenshot({ style: '#notice, #pad { visibility: hidden }' }));
  }

  /** Waits until the game looks like `wanted`, but for that part of its pixels. */
  shows(wanted, difference) {
    return this.until('a picture', async () => {
      const found = (await this.picture()).differenceFrom(wanted);
      this.lines.push(`it differs by ${found}`);
      return found <= difference;
    });
  }

  /** Takes WebGL away while `meanwhile` runs. */
  async withoutContext(meanwhile) {
    this.loser ??= await this.page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    await this.loser.evaluate((extension) => extension.loseContext());
    await meanwhile();
    await this.loser.evaluate((extension) => extension.restoreContext());
    this.problems = this.problems.filter((text) => !text.includes('CONTEXT_LOST_WEBGL'));
  }

  /** Neither the page nor its worker reaches the server while `meanwhile` runs. */
  async offline(meanwhile) {
    reachable = false;
    await this.page.context().setOffline(true);
    await meanwhile().finally(() => (reachable = true));
    await this.page.context().setOffline(false);
    this.problems = this.problems.filter((text) => !text.includes('net::ERR_'));
  }

  /** Puts fingers on those points, and lifts all others. */
  async touch(...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }).catch(() => {});
    if (points.length > 0) await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  }

  /** The centre of an element, moved by that much. */
  async centre(selector, [dx, dy] = [0, 0]) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return [x + width / 2 + dx, y + height / 2 + dy];
  }
}

/**
 * Opens `folder` for the length of `test`, which fails if the console is left with a problem.
 * WebGL is emulated here, so a game uses it only if `renderer` asks for it.
 * `prepare` is given the page first, and the other options are Playwright's for a context.
 */
exports.visit = async (test, folder, { query = '', webgl = true, renderer = webgl && 'gl', status = 'running', prepare, ...options } = {}) => {
  const flags = webgl ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] : ['--disable-3d-apis'];
  browsers[webgl] ??= await launch(flags);
  const context = await browsers[webgl].newContext({ viewport: { width: 400, height: 240 }, ...options });
  const visit = new Visit(await context.newPage());
  test.after(async () => {
    await context.close();
    assert.deepEqual(visit.problems, []);
  });
  await prepare?.(visit.page);
  if (renderer) query += `${query ? '&' : '?'}renderer=${renderer}`;
  await visit.page.goto(`http://127.0.0.1:${server.address().port}/${encodeURIComponent(folder)}/index.html${query}`);
  // Emulated WebGL draws five of the dungeon's frames a second, so a replay may take minutes.
  if (status !== null) await visit.hasStatus(status, renderer === 'gl' && query.includes('replay=') ? 300 : undefined);
  return visit;
};

exports.Picture = Picture;

/** Runs in a page before its scripts, and gives it `loudness()`. */
exports.listen = () => {
  const { connect } = AudioNode.prototype;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.ear = this.createAnalyser();
    }
  };
  AudioNode.prototype.connect = function (next) {
    if (next === this.context.destination) connect.call(this, window.ear);
    return connect.call(this, next);
  };
  window.loudness = () => {
    const samples = new Float32Array(2048);
    window.ear.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
};
