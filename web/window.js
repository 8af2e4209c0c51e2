// What a game's `Window` changes on the page, and reads of the browser.

/** Through UTF-8, which leaves no half of a surrogate pair. */
const wellFormed = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

class GameWindow {
  /** In the order of `Cursor`. */
  static cursors = ['default', 'text', 'pointer', 'crosshair', 'move', 'ew-resize', 'ns-resize', 'wait', 'not-allowed', 'none'];

  #stage;
  /** The document's own has its white space trimmed. */
  #title = '';

  constructor(stage) {
    this.#stage = stage;
  }

  get state() {
    return { title: this.#title, width: screen.width, height: screen.height, scale: devicePixelRatio, locales: navigator.languages };
  }

  setTitle(title) {
    document.title = this.#title = wellFormed(title);
  }

  #addressOf(picture) {
    const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
    canvas.getContext('2d').putImageData(picture, 0, 0);
    return canvas.toDataURL();
  }

  setIcon(picture) {
    const link = document.querySelector('link[rel~=icon]') ?? document.head.appendChild(document.createElement('link'));
    Object.assign(link, { rel: 'icon', type: 'image/png', href: this.#addressOf(picture) });
  }

  setCursor(shape) {
    this.#stage.style.cursor = GameWindow.cursors[shape];
  }

  setCursorPicture(picture, x, y) {
    this.#stage.style.cursor = `url("${this.#addressOf(picture)}") ${x} ${y}, default`;
  }

  openUrl(url) {
    withGesture(() => open(url, '_blank', 'noopener'));
  }
}
