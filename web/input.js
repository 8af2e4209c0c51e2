// Gathers the keyboard, the mouse and fingers into events for src/platform/web/page_devices.cpp.

/** The codes of keys, with the USB usage id of the first of each run. */
const keyIds = new Map(
  [
    [4, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`)],
    [30, [...'1234567890'].map((digit) => `Digit${digit}`)],
    [40, ['Enter', 'Escape', 'Backspace', 'Tab', 'Space', 'Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash']],
    [51, ['Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash', 'CapsLock']],
    // F11 and F12 stay the browser's.
    [58, ['F1', 'F2', 'F3', 'F4', 'F5', 'F6', 'F7', 'F8', 'F9', 'F10']],
    [70, ['PrintScreen', 'ScrollLock', 'Pause', 'Insert', 'Home', 'PageUp', 'Delete', 'End', 'PageDown']],
    [79, ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'NumLock']],
    [84, ['Divide', 'Multiply', 'Subtract', 'Add', 'Enter', ...'1234567890', 'Decimal'].map((name) => `Numpad${name}`)],
    [100, ['IntlBackslash', 'ContextMenu']],
    [224, ['Left', 'Right'].flatMap((side) => ['Control', 'Shift', 'Alt', 'Meta'].map((name) => name + side))],
  ].flatMap(([first, codes]) => codes.map((code, index) => [code, first + index])),
);

class GameInput {
  #events = [];
  #screen;
  #listening = new AbortController();
  /** Has the focus while text is wanted, so that the system's input methods and on-screen keyboard work. */
  #field = Object.assign(document.createElement('textarea'), { hidden: true, autocapitalize: 'off', spellcheck: false });
  #pointer = [0, 0];
  #captured = false;

  constructor(screen) {
    this.#screen = screen;
    this.gamepads = new GameGamepads(screen.stage, (event) => this.#events.push({ type: 'gamepad', ...event }));
    screen.stage.append(this.#field);
    this.#listenToKeyboard();
    this.#reportLayout().catch(() => {});
    this.#listenToField();
    this.#listenToMouse();
    this.#listenToFingers();
  }

  take() {
    this.gamepads.poll();
    return this.#events.splice(0);
  }

  close() {
    this.#listening.abort();
    this.captureMouse(false);
  }

  #on(target, type, handler) {
    target.addEventListener(type, handler, { signal: this.#listening.signal, passive: false });
  }

  #listenToKeyboard() {
    this.#on(window, 'keydown', (event) => this.#reportKey(event, true));
    this.#on(window, 'keyup', (event) => this.#reportKey(event, false));
    this.#on(window, 'focus', () => this.#events.push({ type: 'focus', focused: true }));
    this.#on(window, 'blur', () => this.#events.push({ type: 'focus', focused: false }));
  }

  /** Only some browsers tell it, and not inside another site's frame. */
  async #reportLayout() {
    for (const [code, symbol] of await navigator.keyboard.getLayoutMap()) {
      const key = keyIds.get(code);
      if (key < keyIds.get('CapsLock')) this.#events.push({ type: 'symbol', key, symbol: symbol.codePointAt(0) });
    }
  }

  #reportKey(event, down) {
    const key = keyIds.get(event.code);
    const elsewhere = event.target !== this.#field && event.target.closest?.('input, textarea, select, [contenteditable]');
    if (!key || (down && (event.isComposing || elsewhere))) return;
    const printing = [...event.key].length === 1;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    // In other browsers, a page learns the layout only from what is typed.
    if (down && printing && !shortcut && !event.shiftKey && key < keyIds.get('CapsLock')) {
      this.#events.push({ type: 'symbol', key, symbol: event.key.toLowerCase().codePointAt(0) });
    }
    if (!event.repeat) this.#events.push({ type: 'key', key, down });
    // macOS never says that a key has been let go while Command is held.
    if (down && event.metaKey && key < keyIds.get('ControlLeft')) this.#events.push({ type: 'key', key, down: false });
    const typing = !this.#field.hidden && (printing || ['Dead', 'Process'].includes(event.key));
    if (!shortcut && !typing) event.preventDefault();
  }

  #listenToField() {
    const report = (text, composing) => this.#events.push({ type: 'text', text: wellFormed(text.slice(0, 65536)), composing });
    const commit = () => {
      if (this.#field.value) report(this.#field.value, false);
      this.#field.value = '';
    };
    this.#on(this.#field, 'compositionupdate', (event) => report(event.data, true));
    this.#on(this.#field, 'compositionend', () => (report('', true), commit()));
    // What is half composed is kept. A tap may end text input before the system has said that it is done.
    this.#on(this.#screen.stage, 'pointerdown', () => this.#field.value && this.#field.blur());
    this.#on(this.#field, 'input', (event) => event.isComposing || commit());
    // On-screen keyboards give their keys no code.
    this.#on(this.#field, 'keydown', ({ code, key }) => {
      if (code || !['Backspace', 'Enter'].includes(key)) return;
      for (const down of [true, false]) this.#events.push({ type: 'key', key: keyIds.get(key), down });
    });
  }

  async reportClipboard() {
    const text = (await navigator.clipboard?.readText?.().catch(() => '')) ?? '';
    this.#events.push({ type: 'clipboard', text: wellFormed(text.slice(0, 65536)) });
  }

  setTextInput(wanted, x, y) {
    this.#field.hidden = !wanted;
    if (wanted) {
      Object.assign(this.#field.style, this.#screen.place(x, y));
      this.#field.focus({ preventScroll: true });
    }
  }

  #reportMouse(event, change = {}) {
    if (!document.pointerLockElement) this.#pointer = this.#screen.locate(event.clientX, event.clientY);
    const still = { movement: [0, 0], wheel: [0, 0], button: null, down: false };
    this.#events.push({ type: 'mouse', position: this.#pointer, ...still, ...change });
  }

  #listenToMouse() {
    const { stage } = this.#screen;
    this.#on(window, 'mousemove', (event) => {
      const movement = [event.movementX * devicePixelRatio, event.movementY * devicePixelRatio];
      this.#reportMouse(event, document.pointerLockElement ? { movement } : {});
    });
    this.#on(stage, 'mousedown', (event) => {
      this.#takeFocus(event);
      this.#lockPointer();
      if (event.button <= 4) this.#reportMouse(event, { button: event.button, down: true });
    });
    this.#on(window, 'mouseup', (event) => event.button <= 4 && this.#reportMouse(event, { button: event.button }));
    this.#on(stage, 'contextmenu', (event) => event.preventDefault());
    this.#on(stage, 'wheel', (event) => {
      event.preventDefault();
      // In pixels, in lines and in pages.
      const notch = [100, 3, 1][event.deltaMode];
      this.#reportMouse(event, { wheel: [event.deltaX / notch, -event.deltaY / notch] });
    });
  }

  /** Inside another page's frame, keys arrive only after this. */
  #takeFocus(event) {
    event.preventDefault();
    if (document.activeElement !== this.#field) document.activeElement?.blur();
    this.#field.hidden ? window.focus() : this.#field.focus({ preventScroll: true });
  }

  captureMouse(captured) {
    this.#captured = captured;
    captured ? withGesture(() => this.#lockPointer()) : document.exitPointerLock?.();
  }

  #lockPointer() {
    if (this.#captured && !document.pointerLockElement) this.#screen.stage.requestPointerLock?.()?.catch(() => {});
  }

  #listenToFingers() {
    ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'].forEach((type, phase) => {
      this.#on(this.#screen.stage, type, (event) => {
        if (event.pointerType === 'mouse') return;
        if (type === 'pointerdown') this.#takeFocus(event);
        if (event.target.closest('#pad')) return;
        if (event.isPrimary) this.#reportMouse(event, type === 'pointermove' ? {} : { button: 0, down: type === 'pointerdown' });
        this.#events.push({ type: 'touch', id: event.pointerId, position: this.#screen.locate(event.clientX, event.clientY), phase });
      });
    });
  }
}
