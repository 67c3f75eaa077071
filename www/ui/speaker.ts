// Short, soft tunes, made with Web Audio. One plays at a time.

/** Each tune's notes in hertz, and the seconds between them. A later tune matters more. */
const TUNES = {
  move: { notes: [392], step: 0.04 },
  score: { notes: [523, 784], step: 0.06 },
  end: { notes: [440, 392, 330], step: 0.16 },
  win: { notes: [523, 659, 784, 1047], step: 0.12 },
};
export type Tune = keyof typeof TUNES;

const VOLUME = 0.12;
const INAUDIBLE = 0.001;
/** A note that began at full volume would click. */
const RISE_SECONDS = 0.008;
/** A note fades for this many steps. */
const FADE_STEPS = 3;

const rank = (tune: Tune): number => Object.keys(TUNES).indexOf(tune);

export class Speaker {
  #context: AudioContext | undefined;
  #next: Tune | undefined;
  #playing: { tune: Tune; until: number } | undefined;

  /** Call this during a gesture, the only time at which browsers let sound begin. */
  wake(): void {
    this.#context ??= new AudioContext();
    // It is refused where there is no device to play on, and then silence is right.
    this.#context.resume().catch(() => {});
  }

  close(): void {
    this.#context?.close();
    this.#context = this.#playing = undefined;
  }

  /** Of the tunes asked for at one moment, plays the one that matters most. Silent until woken. */
  play(tune: Tune): void {
    if (this.#next && rank(this.#next) >= rank(tune)) return;
    this.#next = tune;
    queueMicrotask(() => this.#playNext());
  }

  #playNext(): void {
    const [context, tune, playing] = [this.#context, this.#next, this.#playing];
    this.#next = undefined;
    if (!context || !tune) return;
    const now = context.currentTime;
    if (playing && now < playing.until && rank(tune) <= rank(playing.tune)) return;
    const { notes, step } = TUNES[tune];
    for (const [index, hertz] of notes.entries())
      playNote(context, hertz, now + index * step, FADE_STEPS * step);
    this.#playing = { tune, until: now + (notes.length - 1 + FADE_STEPS) * step };
  }
}

function playNote(context: AudioContext, frequency: number, start: number, seconds: number): void {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + RISE_SECONDS)
    .exponentialRampToValueAtTime(INAUDIBLE, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
