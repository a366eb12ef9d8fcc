import { DRUMS, type Song, type Track } from "../../kit/music.ts";
import { arpeggio, playEffect, type Tone } from "../../kit/synth.ts";
import type { Run } from "./rules/state.ts";
import { FEVER_EVERY_COMBO } from "./rules/tuning.ts";
import type { Happening } from "./sessions/falling.ts";

export const bars = (roots: string, bar: (root: string) => string) =>
  roots.split(" ").map(bar).join(" ");

const PAD: Track = {
  voice: { wave: "sawtooth", volume: 0.035, lowPass: 900, attack: 0.4, hold: 0.7 },
  steps: bars("D3+F3+A3 A#2+D3+F3 G2+A#2+D3 A2+C#3+E3", (chord) => chord + " -".repeat(15)),
};
const BASS: Track = {
  voice: { wave: "sawtooth", volume: 0.17, lowPass: 520, hold: 0.4 },
  steps: bars("D A# G A", (root) => `${root}1 . ${root}2 ${root}1 `.repeat(4)),
};
const GLINT: Track = {
  voice: { wave: "triangle", volume: 0.07, seconds: 0.35 },
  steps: `D5 . A4 . F5 . A4 . E5 . A4 . D5 . A4 . | D5 . A#4 . F5 . A#4 . G5 . F5 . D5 . A#4 .
          D5 . G4 . A#4 . G4 . D5 . G4 . E5 . F5 . | E5 . A4 . C#5 . A4 . E5 . G5 . E5 . C#5 .`,
};
const LEAD: Track = {
  voice: { wave: "square", volume: 0.05, lowPass: 2400, hold: 0.6 },
  steps: `${". ".repeat(64)}
    A4 - - D5 - - F5 - E5 - D5 - E5 - - . | F5 - - D5 - - A#4 - - - . . D5 - F5 -
    G5 - - F5 - - D5 - A#4 - D5 - G5 - - . | E5 - - - C#5 - - - A4 - - - . . . .
    A5 - - G5 - - F5 - E5 - F5 - D5 - - . | D5 - - F5 - - A#5 - A5 - G5 - F5 - - .
    G5 - - A#5 - - G5 - F5 - E5 - D5 - E5 - | C#5 - - E5 - - A5 - - - - - . . . .`,
};
const KICK: Track = { voice: DRUMS.kick, steps: "x . . ." };
const SNARE: Track = { voice: DRUMS.snare, steps: ". . . . x . . ." };

export const MENU_SONG: Song = { bpm: 92, tracks: [PAD, GLINT] };
export const RUN_SONG: Song = {
  bpm: 118,
  tracks: [PAD, BASS, GLINT, LEAD, KICK, SNARE, { voice: DRUMS.hat, steps: ". . x ." }],
};
/** Laid over the run's song, which keeps its place. */
export const FEVER_SONG: Song = {
  bpm: 236,
  tracks: [
    {
      voice: { wave: "square", volume: 0.045, seconds: 0.1, lowPass: 5000, hold: 0.5 },
      steps: "D5 F5 A5 D6 F6 D6 A5 F5 | D5 G5 A5 D6 G6 D6 A5 G5",
    },
  ],
};

type Heard = Pick<Run, "combo">;
type Effects = Partial<Record<Happening["kind"], (run: Heard) => Tone[]>>;

export const EFFECTS = {
  key: () => [{ wave: "noise", hertz: 2800 + Math.random() * 900, seconds: 0.035, volume: 0.2 }],
  slip: () => [{ wave: "square", hertz: 170, seconds: 0.06, volume: 0.06 }],
  count: () => [{ wave: "square", hertz: 587, seconds: 0.18, volume: 0.09, hold: 0.4 }],
  hit({ combo }: Heard) {
    // The shot climbs an octave on the way to Fever.
    const hertz = 900 * 2 ** ((combo % FEVER_EVERY_COMBO) / FEVER_EVERY_COMBO);
    return [{ wave: "sawtooth", hertz, slideTo: hertz / 5, seconds: 0.2, volume: 0.16 }];
  },
  burst: () => [
    { wave: "noise", hertz: 2600, slideTo: 300, seconds: 0.32, volume: 0.5 },
    { wave: "triangle", hertz: 1175, slideTo: 1760, seconds: 0.14, volume: 0.1 },
  ],
  wrong: () => arpeggio("D3 G#2", 0.08, { wave: "sawtooth", seconds: 0.14, volume: 0.16 }),
  land: () => [
    { wave: "sine", hertz: 130, slideTo: 30, seconds: 0.55, volume: 0.7, hold: 0.2 },
    { wave: "noise", hertz: 700, slideTo: 90, seconds: 0.6, volume: 0.8 },
  ],
  fever: () => arpeggio("D5 F5 A5 D6 F6 A6", 0.05, { wave: "square", seconds: 0.3, volume: 0.1 }),
  wave: () => [
    { wave: "sawtooth", hertz: 220, slideTo: 880, seconds: 0.7, volume: 0.1, hold: 0.7 },
  ],
} satisfies Effects;

export function soundOf({ kind }: Pick<Happening, "kind">, run: Heard): void {
  playEffect(...((EFFECTS as Effects)[kind]?.(run) ?? []));
}

export function soundGameOver(): void {
  const voice = { wave: "sawtooth", seconds: 0.6, volume: 0.14, lowPass: 1500 } as const;
  playEffect(...arpeggio("A4 F4 D4 A3 D3", 0.16, voice));
}

export function soundTimeUp(): void {
  playEffect(...arpeggio("D5 A5 D6", 0.09, { wave: "square", seconds: 0.45, volume: 0.1 }));
}
