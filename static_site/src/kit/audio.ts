/** The mixer. Browsers allow no sound before a gesture, so until one there is no mixer. */
import { settings } from "./settings.ts";
import { Store } from "./store.ts";

export interface Mixer {
  context: AudioContext;
  music: GainNode;
  effects: GainNode;
  noise: AudioBuffer;
}

const LIMITER = { threshold: -4, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
/** A compressor raises what it puts out. This takes most of that back, as room for sharp peaks. */
const TRIM = 0.85;
const FADE_S = 0.05;

export const mixer = new Store<Mixer | null>(null);

export function unlockAudioOnGesture(): void {
  function unlock() {
    if (navigator.userActivation && !navigator.userActivation.isActive) return;
    const ready = mixer.get() ?? createMixer();
    if (ready.context.state !== "running") void ready.context.resume();
    mixer.set(ready);
  }
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, unlock, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    const context = mixer.get()?.context;
    void (document.hidden ? context?.suspend() : context?.resume());
  });
}

export function createMixer(context = new AudioContext()): Mixer {
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  limiter.connect(new GainNode(context, { gain: TRIM })).connect(context.destination);
  const [music, effects] = [new GainNode(context), new GainNode(context)];
  music.connect(limiter);
  effects.connect(limiter);

  function followSettings() {
    const now = settings.get();
    music.gain.value = now.muted ? 0 : now.music;
    effects.gain.value = now.muted ? 0 : now.effects;
  }
  followSettings();
  settings.subscribe(followSettings);

  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, music, effects, noise };
}

/** Ends all that plays through this node, without a click. */
export function fadeOut(node: GainNode): void {
  node.gain.setTargetAtTime(0, node.context.currentTime, FADE_S);
  setTimeout(() => node.disconnect(), 8 * FADE_S * 1000);
}
