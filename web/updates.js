// The page's side of offline.js: has the game kept, and takes an update before the game starts.

class Updates {
  /** In milliseconds: for the server's first answer, and for a whole update. Then the kept game starts. */
  static patience = { answer: 3000, download: 15000 };

  /** There are none on a site that is not secure. A frame, as on itch.io, has another address for each upload. */
  #workers = window === top ? navigator.serviceWorker : undefined;
  #script = new URL('offline.js', location).href;
  /** The one that gave this page its files, if any did. */
  #first = this.#workers?.controller;

  /** Never returns if the page is loaded again, for the update. */
  async take() {
    if (this.#first?.scriptURL !== this.#script) return;
    const within = (time, promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, time))]).catch(() => {});
    const registration = await this.#workers.getRegistration();
    const answer = await within(Updates.patience.answer, fetch(this.#script, { cache: 'no-cache' }));
    // Something else is at this address now.
    if ([404, 410].includes(answer?.status) && (await registration?.unregister())) return this.#reload();
    if (answer) await within(Updates.patience.answer, registration?.update());
    const next = registration?.installing ?? registration?.waiting;
    if (!next) return;
    document.querySelector('#notice progress')?.removeAttribute('value');
    const settled = new Promise((resolve) => (next.onstatechange = () => ['activated', 'redundant'].includes(next.state) && resolve()));
    await within(Updates.patience.download, settled);
  }

  /** Once all files are here. If an update has come meanwhile, they may be of two exports. */
  async confirm() {
    if (this.#first && this.#workers.controller !== this.#first) await this.#reload();
  }

  keep() {
    this.#workers?.register(this.#script).catch(() => {});
  }

  #reload() {
    location.reload();
    return new Promise(() => {});
  }
}
