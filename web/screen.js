// The canvas: its size, its context, and full screen.

/** Calls `action` now if the player has just done something, and otherwise when they next do. */
function withGesture(action) {
  if (navigator.userActivation?.isActive) return action();
  const waiting = new AbortController();
  for (const type of ['keyup', 'pointerup']) {
    addEventListener(type, () => (waiting.abort(), action()), { signal: waiting.signal });
  }
}

class GameScreen {
  stage = document.querySelector('#stage');
  /** Of the frames that it shows. */
  size = { width: 1, height: 1 };
  wantsFullscreen = false;

  #canvas;
  #fixedSize;
  #cleared = false;
  // A canvas keeps its first kind of context, so a reboot into the other renderer needs the other canvas.
  #webgl;
  #webglHandle;
  #losses = 0;
  #pixels;
  #orientation = 'any';
  #turning = new Banner();

  constructor() {
    document.addEventListener('fullscreenchange', () => {
      this.wantsFullscreen = !!document.fullscreenElement;
      this.#askForOrientation();
    });
    matchMedia('(orientation: portrait)').onchange = () => this.#askForOrientation();
  }

  /** By its number in `Orientation`. */
  wantOrientation(number) {
    const wanted = ['any', 'landscape', 'portrait'][number];
    if (wanted === this.#orientation) return;
    this.#orientation = wanted;
    if (wanted === 'any') screen.orientation?.unlock?.();
    this.#askForOrientation();
  }

  /** A browser turns only a page that is installed or fills the screen, and some none. So the player is asked too. */
  #askForOrientation() {
    const wanted = this.#orientation;
    if (wanted === 'any' || !matchMedia('(pointer: coarse)').matches) return this.#turning.hide();
    screen.orientation?.lock?.(wanted).catch(() => {});
    if (matchMedia(`(orientation: ${wanted})`).matches) return this.#turning.hide();
    const buttons = document.fullscreenEnabled ? { 'Full screen': () => this.setFullscreen(true) } : {};
    this.#turning.show(`This game is best with the screen ${wanted === 'portrait' ? 'upright' : 'on its side'}.`, {
      ...buttons,
      Close: () => this.#turning.hide(),
    });
  }

  open(width, height) {
    this.#fixedSize = width > 0 && { width, height, density: 1 };
  }

  measure() {
    const { width, height } = this.stage.getBoundingClientRect();
    const density = Math.min(Math.max(devicePixelRatio, 0.1), 16);
    return this.#fixedSize || { width: Math.round(width * density), height: Math.round(height * density), density };
  }

  /** A point of the window, in the canvas's pixels. */
  locate(x, y) {
    const { left, top, width, height } = (this.#canvas ?? this.stage).getBoundingClientRect();
    return [((x - left) * this.size.width) / (width || 1), ((y - top) * this.size.height) / (height || 1)];
  }

  /** The other way round. */
  place(x, y) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return { left: `${left + (x * width) / this.size.width}px`, top: `${top + (y * height) / this.size.height}px` };
  }

  /** Not every browser admits it when asked, but then the driver's name tells. */
  get webglIsEmulated() {
    const gl = this.#makeWebgl({ failIfMajorPerformanceCaveat: true }) ?? this.#makeWebgl();
    if (!gl) return false;
    // Firefox gives the name unasked, and warns of the extension.
    const given = gl.getParameter(gl.RENDERER);
    const unmasked = given === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
    const name = unmasked ? gl.getParameter(unmasked) : given;
    return !gl.getContextAttributes()?.failIfMajorPerformanceCaveat || /llvmpipe|softpipe|swiftshader|software|basic render/i.test(name);
  }

  /** There is only ever one. */
  #makeWebgl(options) {
    return (this.#webgl ??= document.createElement('canvas').getContext('webgl2', { alpha: false, antialias: false, depth: false, ...options }));
  }

  /** All corners of a quad have the same flat values. Metal and Direct3D take those of the first, and emulate the last slowly. */
  #useFirstVertex() {
    const extension = this.#webgl.getExtension('WEBGL_provoking_vertex');
    extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  useWebgl() {
    if (!this.#webglHandle) {
      if (!this.#makeWebgl()) return false;
      const { canvas } = this.#webgl;
      this.#webglHandle = GL.registerContext(this.#webgl, { majorVersion: 2, enableExtensionsByDefault: false });
      GL.makeContextCurrent(this.#webglHandle);
      canvas.addEventListener('webglcontextlost', (event) => this.#lose(event));
      canvas.addEventListener('webglcontextrestored', () => (this.#cleared = true));
    }
    this.#useFirstVertex();
    this.#show(this.#webgl.canvas);
    return !this.#webgl.isContextLost();
  }

  #lose(event) {
    // Otherwise it is never restored.
    event.preventDefault();
    ++this.#losses;
    // The renderer may delete these only once there is a new context, which would warn of each.
    for (const kind of ['buffers', 'framebuffers', 'programs', 'renderbuffers', 'samplers', 'textures', 'vaos']) GL[kind].fill(null);
  }

  get webglGeneration() {
    return this.#webgl?.isContextLost() ? -1 : this.#losses;
  }

  usePixels() {
    if (!this.#pixels) {
      this.#pixels = document.createElement('canvas').getContext('2d', { alpha: false });
      this.#pixels.canvas.addEventListener('contextrestored', () => (this.#cleared = true));
    }
    this.#show(this.#pixels.canvas);
  }

  #show(canvas) {
    if (this.#canvas !== canvas) this.#canvas ? this.#canvas.replaceWith(canvas) : this.stage.prepend(canvas);
    this.#canvas = canvas;
    const { width, height } = this.#fixedSize;
    canvas.style.width = width ? `min(100%, ${(100 * width) / height}dvh)` : '';
    canvas.style.height = width ? 'auto' : '';
  }

  fit(width, height) {
    const cleared = this.#cleared || this.#canvas.width !== width || this.#canvas.height !== height;
    if (cleared) Object.assign(this.#canvas, { width, height });
    if (!document.body.dataset.status) {
      document.body.dataset.status = 'running';
      document.querySelector('#notice').hidden = true;
    }
    this.size = { width, height };
    this.#cleared = false;
    return cleared;
  }

  put(picture, x, y) {
    this.#pixels.putImageData(picture, x, y);
  }

  setFullscreen(wanted) {
    this.wantsFullscreen = wanted && !!document.fullscreenEnabled;
    if (this.wantsFullscreen) {
      const refused = () => (this.wantsFullscreen = false);
      withGesture(() => this.wantsFullscreen && document.documentElement.requestFullscreen().catch(refused));
    } else if (document.fullscreenElement) {
      document.exitFullscreen().catch(() => {});
    }
  }
}
