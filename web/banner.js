// Messages for the player, over the top of the game.

class Banner {
  static #stack;

  #element = Object.assign(document.createElement('div'), { className: 'banner', role: 'alert' });

  /** `buttons` has a function for each label. It takes the place of what the banner showed. */
  show(text, buttons = {}) {
    // The styles are set here, as a game may have a page.html of its own.
    Banner.#stack ??= document.body.appendChild(Object.assign(document.createElement('div'), { id: 'banners', style: 'position: fixed; inset: 0 0 auto; pointer-events: none' }));
    this.#element.style = `position: static; pointer-events: auto; ${text ? '' : 'float: right; padding: 0; background: none; opacity: .6'}`;
    this.#element.replaceChildren(text);
    for (const [textContent, action] of Object.entries(buttons)) {
      const button = Object.assign(document.createElement('button'), { textContent, style: 'margin: .2em; font: inherit' });
      // With the focus, it would be pressed again by the game's own Space and Enter.
      button.onclick = () => (button.blur(), action());
      this.#element.append(button);
    }
    Banner.#stack.append(this.#element);
  }

  hide() {
    this.#element.remove();
  }
}
