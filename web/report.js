// What a failure leaves for the player to save. Nothing is sent anywhere.

class FailureReport {
  #heading;
  #limit = Infinity;
  #replay = new Uint8Array(65536);
  #size = 0;
  /** Set by a fatal error or a crash. */
  cause;

  begin(heading, limit) {
    this.#heading = heading;
    this.#limit = limit;
  }

  keep(bytes) {
    const part = bytes.subarray(0, this.#limit - this.#size);
    if (this.#size + part.length > this.#replay.length) {
      const earlier = this.#replay;
      this.#replay = new Uint8Array(Math.min(2 * (this.#size + part.length), this.#limit));
      this.#replay.set(earlier);
    }
    this.#replay.set(part, this.#size);
    this.#size += part.length;
  }

  /** Adds links to the page's message, if the game had come far enough to have a report. */
  offer() {
    if (!this.cause || !this.#heading) return;
    const files = { 'error.log': `${this.#heading}${navigator.userAgent}\n\n${this.cause}\n` };
    if (this.#size > 0) files['error.replay'] = this.#replay.subarray(0, this.#size);
    const links = Object.entries(files).map(([download, contents]) => {
      const href = URL.createObjectURL(new Blob([contents]));
      return Object.assign(document.createElement('a'), { download, href, textContent: download, style: 'margin: .5em; color: inherit' });
    });
    const line = document.createElement('p');
    line.append("To tell the game's makers, save", ...links);
    document.querySelector('#notice pre').after(line);
  }
}
