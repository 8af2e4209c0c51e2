// Loads the game, gives it the browser's frames, and says why it has ended.

/** Time as the game sees it, in milliseconds. */
class PageClock {
  /** A longer wait for a frame means that the page was out of sight. */
  static longestWait = 250;

  #skipped = 0;
  #offset = 0;
  #latest = 0;
  #idleSince = performance.now();

  /** Frames are as far apart as the display's `stamp`s, however late the browser calls for each. */
  beginFrame(stamp) {
    const wait = performance.now() - this.#idleSince;
    if (wait > PageClock.longestWait) this.#skipped += wait - 1000 / 60;
    this.#offset = stamp - performance.now() - this.#skipped;
  }

  endFrame() {
    this.#idleSince = performance.now();
  }

  now() {
    return (this.#latest = Math.max(this.#latest, performance.now() + this.#offset));
  }
}

class Page {
  clock = new PageClock();
  screen = new GameScreen();
  window = new GameWindow(this.screen.stage);
  input = new GameInput(this.screen);
  sound = new GameSound();
  storage = new GameStorage();
  sockets = new GameSockets();
  readers = new Readers();
  report = new FailureReport();
  options = { name: this.screen.stage.dataset.name, pack: 'game.zip', arguments: [] };

  #program = document.currentScript.getAttribute('src').replace(/\.js$/, '.wasm');
  #downloads = new Downloads();
  #updates = new Updates();
  #files = new Map();
  #exports;
  /** What the game has written to standard error. */
  #complaints = [];
  #running = false;
  #leaving = false;

  get hidden() {
    return document.hidden || this.#leaving;
  }

  /** Gives the instance of the program, once all that it needs is here. */
  async load(imports) {
    if (location.protocol === 'file:') {
      throw 'A browser does not run a game from a file. Give its folder to: tethys serve';
    }
    await this.#updates.take();
    await this.#updates.confirm();
    const [{ instance }] = await Promise.all([
      this.#downloads.get(this.#program).then((bytes) => this.#instantiate(bytes, imports)),
      this.#addFile(this.options.pack),
      this.#readAddress(new URLSearchParams(location.search)),
      this.storage.load(),
      this.readers.load(this.#downloads),
    ]);
    await this.#updates.confirm();
    this.#updates.keep();
    this.#exports = instance.exports;
    return instance;
  }

  async #addFile(name) {
    this.#files.set(name, await this.#downloads.get(name));
  }

  async #instantiate(bytes, imports) {
    try {
      return await WebAssembly.instantiate(await unpackProgram(bytes), imports);
    } catch (reason) {
      throw `${this.#program}: is damaged, or this browser lacks WebAssembly's SIMD or exceptions (${reason.message})`;
    }
  }

  async #readAddress(query) {
    this.options.arguments = query.getAll('argument');
    this.options.query = Object.fromEntries(query);
    if (query.has('renderer')) {
      this.options.renderer = query.get('renderer').toLowerCase();
      if (!['cpu', 'gl'].includes(this.options.renderer)) throw 'In the address, renderer must be cpu or gl.';
    }
    if (query.has('replay')) {
      const name = query.get('replay');
      if (/^\.*$|[/\\]/.test(name)) throw 'In the address, replay must name a file beside this page.';
      this.options.replay = name;
      await this.#addFile(name);
    }
  }

  async start() {
    try {
      await this.readers.join(this.#exports);
      this.storage.install();
      FS.mkdir('/page');
      FS.chdir('/page');
      for (const [name, bytes] of this.#files) FS.writeFile(name, bytes, { canOwn: true });
      this.#end(callMain([]));
    } catch (reason) {
      // `main` is left by a trap once the frames have been asked for.
      if (!this.#running) this.fail(reason);
    }
  }

  /** `turn` gives a negative number for as long as the game goes on. */
  startTurns(turn) {
    const takeTurn = (stamp) => {
      try {
        this.clock.beginFrame(stamp);
        const status = turn();
        this.clock.endFrame();
        if (status >= 0) this.#end(status);
      } catch (reason) {
        this.fail(reason);
      }
    };
    const frame = (stamp) => {
      if (!this.#running) return;
      takeTurn(stamp);
      requestAnimationFrame(frame);
    };
    // A hidden page gets no more frames, and may be closed without a word. So the game has its chance to save now.
    const follow = ({ type }) => {
      if (type !== 'visibilitychange') this.#leaving = type === 'pagehide';
      if (!this.hidden || !this.#running) return;
      takeTurn(performance.now());
      this.storage.storeChanges();
    };
    // The others in a match must not wait for a hidden page, so their messages take the place of its frames.
    this.sockets.onNews = () => document.hidden && this.#running && takeTurn(performance.now());
    document.addEventListener('visibilitychange', follow);
    addEventListener('pagehide', follow);
    addEventListener('pageshow', follow);
    this.#running = true;
    requestAnimationFrame(frame);
  }

  complain(line) {
    console.error(line);
    this.#complaints = [...this.#complaints.slice(-99), line];
  }

  fail(reason) {
    const thrown = reason instanceof (WebAssembly.Exception ?? Symbol);
    this.complain(thrown ? `uncaught exception: ${getExceptionMessage(reason).findLast(Boolean)}` : `${reason}`);
    this.report.cause = `${this.#complaints.at(-1)}\n${reason?.stack ?? ''}`;
    this.#end(1);
  }

  #end(status) {
    this.#running = false;
    this.input.close();
    this.sound.close();
    this.sockets.closeAll();
    this.storage.close();
    this.#downloads.close();
    this.screen.setFullscreen(false);
    this.screen.wantOrientation(0);
    document.body.dataset.status = status;
    showMessage(this.#complaints.join('\n') || (status ? `The game has ended with status ${status}.` : ''));
    this.report.offer();
  }
}

const page = new Page();

Module['printErr'] = (line) => page.complain(line);
Module['onRuntimeInitialized'] = () => page.start();
Module['instantiateWasm'] = (imports, receive) => {
  page.load(imports).then(receive).catch((reason) => page.fail(reason));
  return {};
};
