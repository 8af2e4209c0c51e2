'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { DebugClient } = require('@vscode/debugadapter-testsupport');

const guard = `local greeting = "hello"
local function double(number)
    local twice = number * 2
    return twice
end

function init(self)
    self.health = 3
    self.sprite = screen.scene():add_layer():add_sprite({ position = { 4, 5 } })
    task.start(function() task.wait(1e6) end)
    task.start(function()
        for round = 1, math.huge do
            local score = double(round)
            task.wait(0.05)
            self.last = greeting .. score
        end
    end)
end
`;

class Editor extends DebugClient {
  /** Starts a game that is one main.lua, with those breakpoints. It waits for configurationDone. */
  async open(t, source, { breakpoints = [], args = ['--headless'] } = {}) {
    this.defaultTimeout = 60000;
    this.file = path.join(fs.mkdtempSync(path.resolve('Zoë 島 ')), 'main.lua');
    this.printed = '';
    this.on('output', ({ body }) => (this.printed += body.output));
    fs.writeFileSync(this.file, source);
    await this.start();
    t.after(() => this.stop());
    await Promise.all([this.waitForEvent('initialized'), this.initializeRequest()]);
    await this.launchRequest({ program: path.dirname(this.file), args: ['--size', '16x16', ...args] });
    return this.setBreakpoints(breakpoints);
  }

  async setBreakpoints(breakpoints) {
    return (await this.setBreakpointsRequest({ source: { path: this.file }, breakpoints })).body.breakpoints;
  }

  /** Sends that request, and waits for the stop that follows. Gives its reason and its line. */
  async until(command) {
    const [{ body }] = await Promise.all([this.waitForEvent('stopped'), this.send(command, { threadId: this.threadId })]);
    this.threadId = body.threadId;
    this.frames = await this.framesOf(body.threadId);
    return `${body.reason} ${this.frames[0].line}`;
  }

  async framesOf(threadId) {
    return (await this.stackTraceRequest({ threadId })).body.stackFrames;
  }

  async list(variablesReference) {
    const { variables } = (await this.variablesRequest({ variablesReference })).body;
    return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
  }

  async scope(name) {
    return (await this.scopesRequest({ frameId: this.frames[0].id })).body.scopes.find((one) => one.name === name).variablesReference;
  }

  async watch(expression, frame = this.frames[0]) {
    return (await this.evaluateRequest({ expression, frameId: frame.id })).body.result;
  }
}

const newEditor = () => new Editor(process.env.TETHYS, 'dap', 'tethys');

test('it stops in a task, reads a local, steps, and goes on after a reload', async (t) => {
  const editor = newEditor();
  await editor.open(t, guard, { breakpoints: [{ line: 13, condition: 'round == 3' }], args: ['--headless', '--watch'] });
  assert.equal(await editor.until('configurationDone'), 'breakpoint 13');
  assert.equal(editor.frames[0].source.path, editor.file);
  assert.equal((await editor.list(await editor.scope('Locals'))).round.value, '3');
  assert.equal((await editor.list(await editor.scope('Upvalues'))).greeting.value, '"hello"');

  assert.equal(await editor.until('stepIn'), 'step 3');
  assert.deepEqual(editor.frames.map(({ name, line }) => `${name} ${line}`), ['double 3', 'function (main.lua:11) 13']);
  assert.equal(await editor.watch('number + self.health'), '6');
  assert.equal(await editor.until('stepOut'), 'step 14');
  assert.equal(await editor.until('next'), 'step 15', 'a step goes over a wait');
  assert.equal(await editor.watch('score'), '6');

  fs.writeFileSync(editor.file, `${guard}\nfunction on_reload(self)\n    self.health = self.health + 1\nend\n`);
  await editor.setBreakpoints([{ line: 21 }]);
  assert.equal(await editor.until('continue'), 'breakpoint 21');
  assert.equal(await editor.until('next'), 'step 22');
  assert.equal(await editor.watch('self.health'), '4');
});

test('each task has its own stack, and self unfolds', async (t) => {
  const editor = newEditor();
  await editor.open(t, guard, { breakpoints: [{ line: 15 }] });
  await editor.until('configurationDone');
  const { threads } = (await editor.threadsRequest()).body;
  assert.deepEqual(threads.map(({ name }) => name).sort(), ['game', 'task of main (main.lua:10)', 'task of main (main.lua:11)']);
  const [waiting] = await editor.framesOf(threads.find(({ name }) => name.includes(':10')).id);
  assert.equal(waiting.line, 10);
  assert.equal(await editor.watch('self.health', waiting), '3');

  const self = await editor.list(await editor.scope('self'));
  assert.equal((await editor.list(self.sprite.variablesReference))['position()'].value, '4.0, 5.0');
});

test('variables can be changed, and a watch that fails or spins harms nothing', async (t) => {
  const editor = newEditor();
  await editor.open(t, guard, { breakpoints: [{ line: 15 }] });
  await editor.until('configurationDone');
  await editor.setVariableRequest({ variablesReference: await editor.scope('Locals'), name: 'score', value: 'round + 40' });
  await editor.watch('greeting = "bye"');
  await assert.rejects(editor.watch('score.x'), /attempt to index a number value \(local 'score'\)/);
  await assert.rejects(editor.watch('1 +'), /unexpected symbol/);
  await assert.rejects(editor.watch('while true do end'), /endless loop/);
  await assert.rejects(editor.watch('task.wait(1)'), /yield/);
  await assert.rejects(editor.list(9999), /earlier stop/);
  await editor.until('continue');
  assert.equal(await editor.watch('self.last'), '"bye41"');
});

test('a breakpoint moves to the next line with code, counts its hits, or only prints', async (t) => {
  const editor = newEditor();
  const set = await editor.open(t, guard, { breakpoints: [{ line: 6 }, { line: 99 }, { line: 8, hitCondition: '< 3' }] });
  assert.deepEqual(set.map(({ verified, line }) => [verified, line]), [[true, 7], [false, 99], [false, 8]]);
  await editor.setBreakpoints([{ line: 4, logMessage: '{number} gives {twice}' }, { line: 15, hitCondition: '2' }]);
  assert.equal(await editor.until('configurationDone'), 'breakpoint 15');
  assert.equal(editor.printed, '1 gives 2\n2 gives 4\n');
});

for (const [place, start, end] of [['a callback', 'function update()', 'end'], ['a task', 'task.start(function() task.wait()', 'end)']]) {
  test(`it stops once at an error in ${place}, and then reports it`, async (t) => {
    const editor = newEditor();
    await editor.open(t, `print("begun") pcall(error)\n${start}\n    local hero = 5\n    hero.x = 1\n${end}`);
    assert.equal(await editor.until('configurationDone'), 'exception 4');
    assert.equal(await editor.watch('hero'), '5');
    assert.match((await editor.exceptionInfoRequest({ threadId: editor.threadId })).body.description, /^main.lua:4: attempt to index/);
    const [exit] = await Promise.all([editor.waitForEvent('exited'), editor.continueRequest({ threadId: 1 })]);
    assert.equal(exit.body.exitCode, 1);
    assert.match(editor.printed, /^begun\nmain.lua:4: attempt to index/);
  });
}

test('a pause reaches into an endless loop', async (t) => {
  const editor = newEditor();
  await editor.open(t, 'sys.set_setting("watchdog_seconds", 0)\nfunction update()\n    print("in") while not done do end\n    sys.quit()\nend');
  await Promise.all([editor.waitForEvent('output'), editor.configurationDoneRequest()]);
  assert.equal(await editor.until('pause'), 'pause 3');
  await editor.watch('done = true');
  await Promise.all([editor.waitForEvent('terminated'), editor.continueRequest({ threadId: 1 })]);
});

test('the editor can end a game that is in an endless loop', async (t) => {
  const editor = newEditor();
  await editor.open(t, 'sys.set_setting("watchdog_seconds", 0)\nfunction update()\n    print("in") while true do end\nend');
  await Promise.all([editor.waitForEvent('output'), editor.configurationDoneRequest()]);
  await Promise.all([editor.waitForEvent('terminated'), editor.terminateRequest()]);
  assert.match(editor.printed, /main.lua:3: stopped/);
});

test("a watch has its frame's arguments, and a frame that it has moved on is refused", async (t) => {
  const editor = newEditor();
  const source = `local function sum(first, ...)
    return first
end
function init()
    task.start(function() WORK = coroutine.running(); (function() task.wait(9) end)() end)
    sum(1, 2, 3)
end`;
  await editor.open(t, source, { breakpoints: [{ line: 2 }] });
  await editor.until('configurationDone');
  assert.equal(await editor.watch('...'), '2, 3');
  await editor.watch('first = 1.0');
  assert.equal(await editor.watch('first'), '1.0');
  const { threads } = (await editor.threadsRequest()).body;
  const [inner] = await editor.framesOf(threads.find(({ name }) => name.includes(':5')).id);
  await editor.watch('coroutine.resume(WORK) collectgarbage() collectgarbage()');
  await assert.rejects(editor.watch('1', inner), /has gone on/);
});

test('what a log point asks is no part of a recording', async (t) => {
  const editor = newEditor();
  const run = path.resolve('run');
  await editor.open(t, 'function fixed_update()\n    local _ = os.clock(), math.random()\nend', {
    breakpoints: [{ line: 2, logMessage: '{os.time()} {math.random()}' }],
    args: ['--headless', '--frames', '5', '--record', run],
  });
  await Promise.all([editor.waitForEvent('terminated'), editor.configurationDoneRequest()]);
  assert.match(editor.printed, /^\d+ 0\.\d+\n/);
  assert.match(String(spawnSync(process.env.TETHYS, ['run', path.dirname(editor.file), '--headless', '--replay', run]).stderr), /as recorded/);
});

test("the game's clock waits", async (t) => {
  const editor = newEditor();
  await editor.open(t, 'function fixed_update()\n    local now = sys.time()\nend', { breakpoints: [{ line: 2 }], args: ['--renderer', 'cpu'] });
  await editor.until('configurationDone');
  await sleep(4000);
  await editor.setBreakpoints([{ line: 3, hitCondition: '20' }]);
  await editor.until('continue');
  assert.ok(Number(await editor.watch('now')) < 4);
});

test('a launch that cannot work says why', async (t) => {
  const editor = newEditor();
  await editor.open(t, '');
  await assert.rejects(editor.launchRequest({ program: 'absent' }), /there is no "absent"/);
  await assert.rejects(editor.launchRequest({ program: '.', args: ['--frames', 'x'] }), /--frames/);
  await assert.rejects(editor.send('restartFrame', {}), /not supported/);
});
