// Plays voices with Web Audio, for src/audio/web/web_audio.cpp. Places and lengths are in frames.

const fadeOutSeconds = 0.025;

/** A step would click, so a value that has been set before glides to the new one. */
function glide(context, parameter, value) {
  if (parameter.wanted === undefined) parameter.value = value;
  else if (parameter.wanted !== value) parameter.setTargetAtTime(value, context.currentTime, 0.005);
  parameter.wanted = value;
}

/** At the device's rate, as not every browser takes every other. Left and right take turns in `samples`. */
function soundBuffer(context, samples, channels, scale) {
  const buffer = context.createBuffer(channels, samples.length / channels, context.sampleRate);
  for (let channel = 0; channel < channels; ++channel) {
    const levels = buffer.getChannelData(channel);
    for (let frame = 0; frame < levels.length; ++frame) levels[frame] = samples[frame * channels + channel] * scale;
  }
  return buffer;
}

/** The sum of a group's voices, and its effects, as in src/audio/desktop/effect_chain.cpp. */
class SoundGroup {
  input;
  #context;
  #output;
  #nodes;

  constructor(context, output) {
    this.#context = context;
    this.#output = output;
    this.input = context.createGain();
    this.input.connect(output);
  }

  #build() {
    const gain = (value, more) => new GainNode(this.#context, { gain: value, ...more });
    const [plain, muffled, sum, echo] = [gain(1), gain(0), gain(1), gain(0)];
    const reverb = gain(0, { channelCount: 1, channelCountMode: 'explicit' });
    // In decibels, this Q makes it a Butterworth filter.
    const filter = new BiquadFilterNode(this.#context, { type: 'lowpass', Q: -3.0103 });
    const delay = this.#context.createDelay(2);
    this.input.disconnect();
    this.input.connect(plain).connect(sum);
    this.input.connect(filter).connect(muffled).connect(sum);
    sum.connect(delay).connect(echo).connect(sum);
    sum.connect(reverb);
    sum.connect(this.#output);
    return { plain, muffled, filter, delay, echo, reverb };
  }

  setEffects(lowPass, echo, echoDelay, reverb) {
    const nodes = (this.#nodes ??= this.#build());
    const set = (parameter, value) => glide(this.#context, parameter, value);
    if (lowPass > 0) set(nodes.filter.frequency, Math.min(lowPass, 0.49 * this.#context.sampleRate));
    set(nodes.plain.gain, lowPass > 0 ? 0 : 1);
    set(nodes.muffled.gain, lowPass > 0 ? 1 : 0);
    set(nodes.echo.gain, echo);
    set(nodes.reverb.gain, reverb);
    nodes.delay.delayTime.value = echoDelay;
  }

  /** The room before it rings out. */
  setRoom(samples) {
    const buffer = soundBuffer(this.#context, samples, 2, 1);
    this.#nodes.reverb.disconnect();
    this.#nodes.reverb.connect(new ConvolverNode(this.#context, { buffer, disableNormalization: true })).connect(this.#output);
  }
}

/** One voice. Its track is pieces of buffers, each from some place on. */
class SoundChannel {
  #context;
  #gain;
  /** A gain for each. */
  #layers = [];
  /** The gain for its last fade, the places between which that lies, and what it was scheduled for. */
  #fader;
  #ending;
  #scheduledEnding;
  #panner;
  #rate;
  /** How long it needs to start on the very frame, which only matters at the seams of a stream. */
  #delay;
  #pieces = [];
  #place;
  #time;
  /** Frames a second. Zero while it is paused, and unset before its first update. */
  #speed;

  constructor(context, rate, place, streamed, output, startTime) {
    this.#context = context;
    this.#rate = rate;
    this.#place = place;
    this.#delay = streamed ? 0.03 : 0;
    this.#time = startTime;
    this.#gain = context.createGain();
    this.#fader = context.createGain();
    this.#panner = context.createStereoPanner();
    this.#gain.connect(this.#fader).connect(this.#panner).connect(output);
  }

  #layer(index) {
    if (!this.#layers[index]) (this.#layers[index] = this.#context.createGain()).connect(this.#gain);
    return this.#layers[index];
  }

  setLayer(index, gain) {
    glide(this.#context, this.#layer(index).gain, gain);
  }

  /** Zeros take it back. */
  setEnding(begins, silent) {
    this.#ending = [begins, silent];
  }

  /** When it will be at that place, if it keeps its speed. */
  timeAt(place) {
    return this.#speed ? this.#time + (place - this.#place) / this.#speed : 0;
  }

  add(layer, buffer, from, length, loopStart) {
    this.#pieces.push({ layer, buffer, from, length, loopStart, end: loopStart < 0 ? from + length : Infinity });
  }

  update(gain, pan, pitch, paused) {
    const now = this.#context.currentTime;
    glide(this.#context, this.#gain.gain, paused ? 0 : gain);
    glide(this.#context, this.#panner.pan, pan);
    this.#place += Math.max(now - this.#time, 0) * (this.#speed ?? 0);
    this.#time = Math.max(this.#speed ? now : now + this.#delay, this.#time);
    this.#setSpeed(paused ? 0 : this.#rate * pitch);
    this.#pieces = this.#pieces.filter((piece) => piece.end > this.#place);
    for (const piece of this.#pieces) {
      if (!paused && !piece.source) this.#schedule(piece);
    }
    if (this.#ending) this.#scheduleEnding(now);
    return this.#place;
  }

  #scheduleEnding(now) {
    const wanted = `${this.#ending} ${this.#speed}`;
    if (wanted === this.#scheduledEnding) return;
    this.#scheduledEnding = wanted;
    const [begins, silent] = this.#ending;
    const level = silent ? Math.min(Math.max((silent - this.#place) / (silent - begins), 0), 1) : 1;
    this.#fader.gain.cancelScheduledValues(now);
    this.#fader.gain.setValueAtTime(level, Math.max(this.timeAt(begins), now));
    if (this.#speed && silent) this.#fader.gain.linearRampToValueAtTime(0, Math.max(this.timeAt(silent), now));
  }

  #setSpeed(speed) {
    if (speed === this.#speed) return;
    this.#speed = speed;
    for (const piece of this.#pieces.filter(({ source }) => source)) {
      if (speed > 0 && piece.from <= this.#place) {
        piece.source.playbackRate.value = speed / this.#context.sampleRate;
      } else {
        // One that is heard needs a moment to fade.
        piece.source.stop(speed > 0 ? 0 : this.#context.currentTime + fadeOutSeconds);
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
    piece.source.connect(this.#layer(piece.layer));
    const when = this.#time + Math.max(from - this.#place, 0) / this.#speed;
    piece.source.start(when, seconds(offset), loop ? undefined : seconds(length - offset));
  }

  stop() {
    glide(this.#context, this.#gain.gain, 0);
    this.#setSpeed(0);
    setTimeout(() => this.#panner.disconnect(), 2000 * fadeOutSeconds);
  }
}

class GameSound {
  /** Channels and buffers, by the numbers that C++ has for them. */
  held = new Map();

  #context;
  /** By their addresses. Zero is the master. */
  #groups = new Map();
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

  /** Zero until sound may start. */
  get rate() {
    return this.#context?.state === 'running' ? this.#context.sampleRate : 0;
  }

  group(address) {
    if (!this.#groups.has(address)) {
      this.#groups.set(address, new SoundGroup(this.#context, address ? this.group(0).input : this.#context.destination));
    }
    return this.#groups.get(address);
  }

  openChannel(rate, place, streamed, group, startTime) {
    return this.rate && this.#hold(new SoundChannel(this.#context, rate, place, streamed, this.group(group).input, startTime));
  }

  /** A channel's speed makes up for its rate. */
  makeBuffer(samples, channels) {
    return this.#hold(soundBuffer(this.#context, samples, channels, 1 / 32768));
  }
}
