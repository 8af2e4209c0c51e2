// Real gamepads, and one on the screen for fingers.

/** For each button of the standard mapping, its number in `GamepadButton`. Triggers are axes there. */
const padButtons = [0, 1, 2, 3, 9, 10, null, null, 4, 6, 7, 8, 11, 12, 13, 14, 5];

/** A stick, and the buttons that the game's actions are bound to. It has what is needed of a `Gamepad`. */
class TouchPad {
  /** The names of its buttons, with their numbers in the standard mapping and their places. */
  static layout = [
    ['pad_south', 0, 'right: 88px; bottom: 20px'],
    ['pad_east', 1, 'right: 24px; bottom: 68px'],
    ['pad_west', 2, 'right: 152px; bottom: 68px'],
    ['pad_north', 3, 'right: 88px; bottom: 116px'],
    ['pad_start', 9, 'right: 12px; top: 12px; height: 40px; border-radius: 20px'],
  ];

  index = 100;
  id = 'Touch pad';
  mapping = 'standard';
  /** From the first time that it is touched. */
  connected = false;
  axes = [0, 0, 0, 0];
  buttons = padButtons.map(() => ({ pressed: false, value: 0 }));

  #root = Object.assign(document.createElement('div'), { id: 'pad', hidden: !matchMedia('(pointer: coarse)').matches });
  #changed;

  constructor(stage, changed) {
    this.#changed = changed;
    stage.append(this.#root);
    stage.addEventListener('pointerdown', (event) => (this.#root.hidden &&= event.pointerType !== 'touch'));
  }

  /** With null, there is none. */
  label(labels) {
    this.#root.replaceChildren();
    if (!labels) return;
    this.#addStick();
    for (const [name, number, place] of TouchPad.layout) {
      if (labels[name]) this.#addButton(name, labels[name], this.buttons[number], place);
    }
  }

  /** `follow` is given each event of a finger on it, and null when that has gone. */
  #add(id, follow) {
    const element = this.#root.appendChild(Object.assign(document.createElement('div'), { id }));
    const report = (event) => {
      follow(event, element);
      element.classList.toggle('held', !!event);
      this.connected = true;
      this.#changed();
    };
    element.onpointerdown = (event) => (element.setPointerCapture(event.pointerId), report(event));
    element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && report(event);
    element.onlostpointercapture = () => report(null);
    follow(null, element);
    return element;
  }

  #addButton(name, label, button, place) {
    const element = this.#add(name, (event) => (button.pressed = !!event));
    element.style.cssText = place;
    element.textContent = label;
  }

  #addStick() {
    const knob = document.createElement('div');
    const reach = 40;
    const stick = this.#add('stick', (event, element) => {
      const { left, top, width } = element.getBoundingClientRect();
      const [x, y] = event ? [event.clientX - left - width / 2, event.clientY - top - width / 2] : [0, 0];
      const length = Math.max(Math.hypot(x, y), reach);
      this.axes = [x / length, y / length, 0, 0];
      knob.style.translate = `${this.axes[0] * reach}px ${this.axes[1] * reach}px`;
    });
    stick.append(knob);
  }
}

class GameGamepads {
  /** What was last reported of each, by its index. */
  #known = new Map();
  #ignored = new Set();
  #report;

  constructor(stage, report) {
    this.#report = report;
    // At once, so that a tap between two frames is not lost.
    this.touchPad = new TouchPad(stage, () => this.#compare(this.touchPad));
  }

  /** For a new engine. */
  forget() {
    this.#known.clear();
  }

  #all() {
    let real = [];
    try {
      real = navigator.getGamepads();
    } catch {
      // A page that is not secure, or is in a frame that forbids them, has none.
    }
    return [...real, this.touchPad].filter((pad) => pad?.connected && this.#isStandard(pad));
  }

  /** Of any other, nobody knows which button is which, and an axis at rest may read as pushed. */
  #isStandard({ id, mapping }) {
    if (mapping !== 'standard' && !this.#ignored.has(id)) {
      this.#ignored.add(id);
      console.warn(`The gamepad "${id}" is not used, as this browser does not know its layout.`);
    }
    return mapping === 'standard';
  }

  poll() {
    const pads = this.#all();
    for (const device of this.#known.keys()) {
      if (!pads.some((pad) => pad.index === device)) {
        this.#known.delete(device);
        this.#report({ device });
      }
    }
    pads.forEach((pad) => this.#compare(pad));
  }

  #compare(pad) {
    const device = pad.index;
    if (!this.#known.has(device)) {
      this.#known.set(device, { axes: [], buttons: [] });
      this.#report({ device, name: pad.id });
    }
    const known = this.#known.get(device);
    const axes = [0, 1, 2, 3].map((axis) => pad.axes[axis] || 0).concat([6, 7].map((trigger) => pad.buttons[trigger]?.value || 0));
    axes.forEach((value, axis) => {
      if (value !== (known.axes[axis] ?? 0)) this.#report({ device, axis, value });
    });
    const buttons = padButtons.map((_, number) => !!pad.buttons[number]?.pressed);
    buttons.forEach((down, number) => {
      if (padButtons[number] !== null && down !== !!known.buttons[number]) this.#report({ device, button: padButtons[number], down });
    });
    Object.assign(known, { axes, buttons });
  }

  rumble(device, strongMagnitude, weakMagnitude, duration) {
    const motors = this.#all().find((pad) => pad.index === device)?.vibrationActuator;
    motors?.playEffect('dual-rumble', { strongMagnitude, weakMagnitude, duration }).catch(() => {});
  }
}
