/** Every sound is one or more of these tones. */
import { fadeOut, type Mixer, mixer } from "./audio.ts";
import { settings } from "./settings.ts";

export interface Tone {
  wave: "sine" | "square" | "sawtooth" | "triangle" | "noise";
  /** For noise, the middle of its band. */
  hertz: number;
  seconds: number;
  volume: number;
  slideTo?: number;
  lowPass?: number;
  attack?: number;
  /** The share of its length that it holds its volume for before fading. */
  hold?: number;
  delay?: number;
}

const SILENT = 0.0001;
const SEMITONES = "C.D.EF.G.A.B";
/** Copies of an effect that start this close together would be heard as one, only louder. */
const TOGETHER_S = 0.02;

/** The effects of one game, or of the hall, which all end when the player leaves it. */
let channel: { section: string; out: GainNode; startedAt: Map<string, number> } | undefined;

/** "A4" is 440; sharps are written "C#5". */
export function hertzOf(note: string): number {
  const [, letter, sharp, octave] = /^([A-G])(#?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`${note} is not a note`);
  const fromA4 = SEMITONES.indexOf(letter) + (sharp ? 1 : 0) - 9 + (Number(octave) - 4) * 12;
  return 440 * 2 ** (fromA4 / 12);
}

export function playEffect(...tones: Tone[]): void {
  const ready = mixer.get();
  if (!ready || settings.get().muted) return;
  const now = ready.context.currentTime;
  const { out, startedAt } = channelOf(ready);
  for (const [effect, at] of startedAt) if (now - at > TOGETHER_S) startedAt.delete(effect);
  const effect = JSON.stringify(tones);
  if (startedAt.has(effect)) return;
  startedAt.set(effect, now);
  for (const tone of tones) sound(ready, out, tone, now);
}

/** For an effect that waits for the server, by when the player may have left the game at `path`. */
export function playEffectAt(path: string, ...tones: Tone[]): void {
  if (section() === path) playEffect(...tones);
}

function section(): string {
  return `/${location.pathname.split("/")[1]}`;
}

function channelOf({ context, effects }: Mixer) {
  if (channel?.out.context !== context) {
    channel = { section: section(), out: new GainNode(context), startedAt: new Map() };
    channel.out.connect(effects);
    // The router announces the two that the browser does not.
    for (const move of ["popstate", "pushState", "replaceState"]) addEventListener(move, endIfLeft);
  }
  return channel;
}

function endIfLeft(): void {
  if (!channel || channel.section === section()) return;
  fadeOut(channel.out);
  channel = undefined;
}

/** Notes one after another, as for a fanfare. */
export function arpeggio(notes: string, gap: number, tone: Omit<Tone, "hertz">): Tone[] {
  return notes
    .split(" ")
    .map((note, index) => ({ ...tone, hertz: hertzOf(note), delay: index * gap }));
}

export function click(): void {
  playEffect({ wave: "square", hertz: 660, slideTo: 990, seconds: 0.06, volume: 0.07 });
}

export function sound({ context, noise }: Mixer, out: AudioNode, tone: Tone, at: number): void {
  const start = at + (tone.delay ?? 0);
  const end = start + tone.seconds;
  const peak = start + (tone.attack ?? 0.004);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(tone.volume, peak);
  envelope.gain.setValueAtTime(tone.volume, peak + (end - peak) * (tone.hold ?? 0));
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const filter = new BiquadFilterNode(context, {
    type: tone.wave === "noise" ? "bandpass" : "lowpass",
    frequency: tone.lowPass ?? 9000,
  });
  const source =
    tone.wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: tone.wave });
  const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  pitch.setValueAtTime(tone.hertz, start);
  if (tone.slideTo) pitch.exponentialRampToValueAtTime(tone.slideTo, end);

  source.connect(filter).connect(envelope).connect(out);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
