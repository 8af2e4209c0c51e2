// Plays voices with Web Audio, for src/audio/web/web_audio.cpp. Places and lengths are in frames.

/** One voice. Its track is pieces of buffers, each from some place on. */
class SoundChannel {
  #context;
  #gain;
  #panner;
  #rate;
  /** How long it needs to start on the very frame, which only matters at the seams of a stream. */
  #delay;
  #pieces = [];
  #place;
  #time = 0;
  /** Frames a second. Zero while it is paused, and unset before its first update. */
  #speed;

  constructor(context, rate, place, streamed) {
    this.#context = context;
    this.#rate = rate;
    this.#place = place;
    this.#delay = streamed ? 0.03 : 0;
    this.#gain = context.createGain();
    this.#panner = context.createStereoPanner();
    this.#gain.connect(this.#panner).connect(context.destination);
  }

  add(buffer, from, length, loopStart) {
    this.#pieces.push({ buffer, from, length, loopStart, end: loopStart < 0 ? from + length : Infinity });
  }

  update(gain, pan, pitch, paused) {
    const now = this.#context.currentTime;
    this.#glide(this.#gain.gain, gain, now);
    this.#glide(this.#panner.pan, pan, now);
    this.#place += Math.max(now - this.#time, 0) * (this.#speed ?? 0);
    this.#time = this.#speed ? Math.max(now, this.#time) : now + this.#delay;
    this.#setSpeed(paused ? 0 : this.#rate * pitch);
    this.#pieces = this.#pieces.filter((piece) => piece.end > this.#place);
    for (const piece of this.#pieces) {
      if (!paused && !piece.source) this.#schedule(piece);
    }
    return this.#place;
  }

  /** A step would click. */
  #glide(parameter, value, now) {
    if (this.#speed === undefined) parameter.value = value;
    else if (parameter.wanted !== value) parameter.setTargetAtTime(value, now, 0.005);
    parameter.wanted = value;
  }

  #setSpeed(speed) {
    if (speed === this.#speed) return;
    this.#speed = speed;
    for (const piece of this.#pieces.filter(({ source }) => source)) {
      if (speed > 0 && piece.from <= this.#place) {
        piece.source.playbackRate.value = speed / this.#context.sampleRate;
      } else {
        piece.source.stop();
        piece.source = null;
      }
    }
  }

  #schedule(piece) {
    const { buffer, from, length, loopStart } = piece;
    const seconds = (frames) => frames / buffer.sampleRate;
    const loop = loopStart >= 0;
    const passed = Math.max(this.#place - from, 0);
    const offset = passed < length ? passed : loopStart + ((passed - length) % (length - loopStart));
    const playbackRate = this.#speed / buffer.sampleRate;
    piece.source = new AudioBufferSourceNode(this.#context, { buffer, loop, playbackRate });
    if (loop) Object.assign(piece.source, { loopStart: seconds(loopStart), loopEnd: seconds(length) });
    piece.source.connect(this.#gain);
    const when = this.#time + Math.max(from - this.#place, 0) / this.#speed;
    piece.source.start(when, seconds(offset), loop ? undefined : seconds(length - offset));
  }

  stop() {
    this.#setSpeed(0);
    this.#panner.disconnect();
  }
}

class GameSound {
  /** Channels and buffers, by the numbers that C++ has for them. */
  held = new Map();

  #context;
  #lastNumber = 0;
  #listening = new AbortController();

  constructor() {
    const { signal } = this.#listening;
    for (const type of ['keydown', 'mousedown', 'pointerup']) {
      addEventListener(type, () => this.#wake(), { capture: true, signal });
    }
    // The game stands still while it is hidden.
    const follow = () => (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    document.addEventListener('visibilitychange', follow, { signal });
  }

  #wake() {
    // Not every key counts as a gesture.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  close() {
    this.#listening.abort();
    this.#context?.suspend();
  }

  #hold(thing) {
    this.held.set(++this.#lastNumber, thing);
    return this.#lastNumber;
  }

  openChannel(rate, place, streamed) {
    return this.#context?.state === 'running' ? this.#hold(new SoundChannel(this.#context, rate, place, streamed)) : 0;
  }

  /** At the device's rate, as not every browser takes every other. A channel's speed makes up for that. */
  makeBuffer(samples, channels) {
    const buffer = this.#context.createBuffer(channels, samples.length / channels, this.#context.sampleRate);
    for (let channel = 0; channel < channels; ++channel) {
      const levels = buffer.getChannelData(channel);
      for (let frame = 0; frame < levels.length; ++frame) levels[frame] = samples[frame * channels + channel] / 32768;
    }
    return this.#hold(buffer);
  }
}
