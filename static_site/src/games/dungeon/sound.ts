import type { Song } from "../../kit/music.ts";
import { arpeggio, playEffectAt, type Tone } from "../../kit/synth.ts";
import type { Event, Scene } from "./api.ts";

const held = (notes: string, steps: number) =>
  notes
    .split(" ")
    .map((note) => note + " -".repeat(steps - 1))
    .join(" ");

const DRONE = {
  voice: { wave: "sawtooth", volume: 0.05, lowPass: 380, attack: 0.9, hold: 0.7 },
  steps: held("C2+G2+D#3 G#1+G#2+D#3 F2+C3+G#3 G1+G2+D3", 32),
} as const;
const CHIME = { wave: "sine", volume: 0.08, seconds: 1.6 } as const;
const DRUM = { wave: "sine", hertz: 95, slideTo: 42, seconds: 0.3, volume: 0.4 } as const;

export const EXPLORING: Song = {
  bpm: 72,
  tracks: [
    DRONE,
    {
      voice: CHIME,
      steps: `G4 . . . . . D#5 . . . D5 . . . . . ${". ".repeat(16)} C5 . . . . . G#4 . . . G4 . . . . . ${". ".repeat(16)}`,
    },
  ],
};
export const FIGHTING: Song = {
  bpm: 124,
  tracks: [
    DRONE,
    { voice: DRUM, steps: "x . . x . . x . x . . . x . x ." },
    {
      voice: { wave: "sawtooth", volume: 0.07, lowPass: 900, seconds: 0.16 },
      steps:
        "C3 . C3 . D#3 . C3 . G3 . C3 . F#3 . G3 . | C3 . C3 . D#3 . C3 . G#3 . G3 . D#3 . D3 .",
    },
  ],
};

export function songFor({ phase }: Scene): Song {
  return phase === "combat" ? FIGHTING : EXPLORING;
}

const hiss = (hertz: number, slideTo: number, seconds: number, delay = 0): Tone => ({
  wave: "noise",
  hertz,
  slideTo,
  seconds,
  delay,
  volume: 0.3,
});
const RING = { wave: "triangle", volume: 0.12, seconds: 0.3 } as const;
const RATTLE = [0, 0.06, 0.13, 0.22].map((delay) => hiss(2600, 2000, 0.03, delay));
const THUMP = [{ ...DRUM, hertz: 170, delay: 0.25 }, hiss(1200, 300, 0.14, 0.25)];

export const EFFECTS: Record<Event["kind"], Tone[]> = {
  room: [hiss(240, 90, 0.5), DRUM],
  note: [],
  roll: [],
  hit: THUMP,
  critical: [...THUMP, { ...RING, hertz: 1760, delay: 0.25 }],
  miss: [hiss(700, 3200, 0.16, 0.25)],
  harm: [DRUM, hiss(900, 200, 0.2)],
  spell: [hiss(400, 5000, 0.35), ...arpeggio("C5 G5 D6", 0.05, RING)],
  heal: arpeggio("D#5 G5 A#5", 0.08, CHIME),
  slain: [{ ...RING, wave: "sawtooth", hertz: 220, slideTo: 45, lowPass: 900 }],
  loot: arpeggio("A#6 D#7", 0.06, { ...RING, seconds: 0.15 }),
  loss: arpeggio("G4 F#4", 0.1, RING),
  level: arpeggio("C5 D#5 G5 C6 G6", 0.09, RING),
  death: arpeggio("G3 F#3 D#3 C3", 0.35, { ...CHIME, volume: 0.25 }),
  escape: arpeggio("C5 E5 G5 C6 E6 G6", 0.14, CHIME),
};

export function soundOf({ kind, die }: Event): void {
  playEffectAt("/dungeon", ...(die ? RATTLE : []), ...EFFECTS[kind]);
}
