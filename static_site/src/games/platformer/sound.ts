import type { Schemas } from "../../kit/api.ts";
import { DRUMS, type Song, type Track } from "../../kit/music.ts";
import { arpeggio, playEffect, type Tone } from "../../kit/synth.ts";
import type { Happening } from "./rules/state.ts";

const LEAD = { wave: "square", volume: 0.05, lowPass: 4200, hold: 0.55 } as const;
const BELL = { wave: "triangle", volume: 0.12, hold: 0.3 } as const;
const BASS = { wave: "triangle", volume: 0.22, hold: 0.6 } as const;
const BLIP = { wave: "square", volume: 0.08, seconds: 0.12, hold: 0.4 } as const;

const BEAT: Track[] = [
  { voice: { ...DRUMS.kick, volume: 0.3 }, steps: "x . . . . . x . x . . . . . . ." },
  { voice: { ...DRUMS.snare, volume: 0.15 }, steps: ". . . . x . . ." },
  { voice: { ...DRUMS.hat, volume: 0.07 }, steps: ". . x ." },
];

/** Each bar hops between a root and its fifth. */
function hopping(bars: string): Track {
  const bar = (pair: string) => `${pair.replace("/", " - . . ")} - . . `.repeat(2);
  return { voice: BASS, steps: bars.split(" ").map(bar).join("") };
}

const SUNNY = `
  F5 . A5 . C6 - . A5 . . G5 . F5 . G5 . | A5 - . F5 . . D5 . F5 - - . . . . .
  D5 . F5 . A#5 - . A5 . . G5 . F5 . D5 . | E5 - . G5 . . C6 . G5 - - . . . E5 .
  F5 . A5 . C6 - . D6 . . C6 . A5 . C6 . | D6 - . A5 . . F5 . A5 - - . G5 . F5 .
  G5 . A#5 . D6 - . C6 . . A#5 . G5 . E5 . | F5 - . C5 . . A5 . F5 - - . . . . .
  D6 - - . A#5 - - . F5 . G5 . A5 . A#5 . | C6 - - . A5 - - . F5 - - . . . . .
  A#5 - - . G5 - - . D5 . E5 . F5 . G5 . | A5 . G5 . E5 . C5 . D5 - E5 - G5 - - .`;
const SUNNY_BASS = hopping(
  "F2/C3 D2/A2 A#1/F2 C2/G2 F2/C3 D2/A2 G2/C3 F2/C3 A#1/F2 F2/C3 G2/D3 C2/G2",
);

export const MENU_SONG: Song = { bpm: 108, tracks: [{ voice: BELL, steps: SUNNY }, SUNNY_BASS] };

type Stage = Schemas["Stage"];
export type TuneName = NonNullable<Stage["music"]>;

export const TUNES: Record<TuneName, Song> = {
  sunny: { bpm: 144, tracks: [{ voice: LEAD, steps: SUNNY }, SUNNY_BASS, ...BEAT] },
  brisk: {
    bpm: 152,
    tracks: [
      {
        voice: LEAD,
        steps: `B4 - . E5 . . G5 . F#5 - . E5 . . B5 . | C6 - - . B5 . G5 . E5 - - . . . . .
          A5 - . F#5 . . D5 . F#5 . A5 . D6 - . . | B5 - - . A5 . F#5 . D#5 - - . . . . .
          E5 . G5 . B5 - . E6 . . D6 . B5 . G5 . | A5 - . C6 . . E6 . C6 - - . A5 . . .
          G5 - . E5 . . C6 . B5 . A5 . G5 . E5 . | F#5 - - . B5 - - . D#5 - F#5 - B4 - - .`,
      },
      { voice: { ...BELL, volume: 0.04 }, steps: "E6 . B5 . . . B6 ." },
      hopping("E2/B2 C2/G2 D2/A2 B1/F#2 E2/B2 A1/E2 C2/G2 B1/F#2"),
      ...BEAT,
    ],
  },
  moonlit: {
    bpm: 116,
    tracks: [
      {
        voice: { ...BELL, hold: 0.5 },
        steps: `A4 - . D5 F5 - . E5 D5 - . A5 - - . . | B5 - . A5 G5 - . D5 B4 - - . . . D5 .
          C5 - . F5 A5 - . G5 F5 - . C6 - - . . | E6 - . D6 C6 - . G5 E5 - - . . . . .
          F5 - . A5 D6 - . C6 A5 - . F5 - . A5 . | A#5 - . A5 F5 - . D5 F5 - - . G5 - . .
          G5 - . D5 A#4 - . D5 G5 - . A5 A#5 - . . | A5 - - . E5 - . C#5 A4 - - - . . . .`,
      },
      {
        voice: { ...LEAD, volume: 0.02, lowPass: 900 },
        steps: ". . . . D4 . . A3 . . . . D4 . . .",
      },
      hopping("D2/A2 G2/D3 F2/C3 C2/G2 D2/A2 A#1/F2 G2/D3 A1/E2"),
      { voice: { ...DRUMS.kick, volume: 0.2 }, steps: "x . . . . . . x x . . . . . . ." },
      { voice: { ...DRUMS.hat, volume: 0.05 }, steps: ". . . x x . . ." },
    ],
  },
  caravan: {
    bpm: 132,
    tracks: [
      {
        voice: { ...LEAD, wave: "sawtooth", lowPass: 2400 },
        steps: `E5 - . F5 G#5 - . A5 B5 - - . A5 G#5 F5 . | G#5 - . F5 E5 - - . B4 . E5 . G#5 . . .
          A5 - . C6 - . A5 . F5 - . A5 C6 - D6 . | B5 - - . C6 B5 A5 . G#5 - - . . . . .
          E6 - . C6 - . A5 . C6 . B5 . A5 - . . | D6 - . A5 - . F5 . A5 . G#5 . F5 - . .
          F5 . A5 . C6 - . B5 A5 . G#5 . F5 . D5 . | E5 - F5 E5 D5 - F5 . E5 - - - . . . .`,
      },
      hopping("E2/B2 E2/B2 F2/C3 E2/B2 A1/E2 D2/A2 F2/C3 E2/B2"),
      { voice: { ...DRUMS.kick, volume: 0.3 }, steps: "x . . x . . . . x . . . . . . ." },
      { voice: { ...DRUMS.snare, volume: 0.1 }, steps: ". . . . . . x . . . . . x . x x" },
      { voice: { ...DRUMS.hat, volume: 0.06 }, steps: ". x x ." },
    ],
  },
  tempest: {
    bpm: 168,
    tracks: [
      {
        voice: LEAD,
        steps: `C5 . C5 . G5 - - . F5 . D#5 . D5 . D#5 . | C5 - - . G#5 - - . G5 . G#5 . C6 - . .
          A#5 - . F5 - . D5 . F5 . A#5 . D6 - . . | B5 - - . G5 - . D5 G5 - B5 - D6 - - .
          D#6 - . D6 - . C6 . G5 - - . D#5 . G5 . | G#5 - . C6 - . F6 . D#6 - . C6 G#5 - . .
          G#5 . G5 . G#5 . C6 . D#6 - . C6 G#5 - . . | G5 . G5 . B5 . B5 . D6 - F6 - D6 - B5 .`,
      },
      { voice: { ...BELL, volume: 0.04 }, steps: "G6 . . G5 . . G6 ." },
      hopping("C2/G2 G#1/D#2 A#1/F2 G1/D2 C2/G2 F2/C3 G#1/D#2 G1/D2"),
      { voice: { ...DRUMS.kick, volume: 0.3 }, steps: "x . . . x . x ." },
      ...BEAT.slice(1),
    ],
  },
};

const WORLD_TUNES: Record<string, TuneName> = { 1: "sunny", 2: "brisk" };
// biome-ignore format: one world to a line
const LOOK_TUNES: Record<Stage["look"], TuneName> = {
  meadow: "sunny", cavern: "sunny", treetops: "sunny",
  frost: "brisk", clouds: "brisk", foundry: "brisk",
  marsh: "moonlit", dunes: "caravan", storm: "tempest",
};

/** Gives the tune that the stage names, or else its world's, or else its look's. */
export function songOf({
  id,
  look,
  music,
}: Pick<Stage, "look" | "music"> & { id?: string | null }): Song {
  return TUNES[music ?? WORLD_TUNES[id?.split("-")[0] ?? ""] ?? LOOK_TUNES[look]];
}

export const ENDINGS: Record<"won" | "lost", Song> = {
  won: {
    bpm: 150,
    once: true,
    tracks: [
      {
        voice: LEAD,
        steps: "F5 . F5 A5 C6 - A5 . A#5 . A#5 D6 F6 - D6 . C6 . E6 . G6 . E6 . F6 - - - - - - -",
      },
      {
        voice: BASS,
        steps: "F2 - - . F3 - - . A#2 - - . A#3 - - . C3 - - . C2 - - . F2 - - - - - - -",
      },
    ],
  },
  lost: {
    bpm: 84,
    once: true,
    tracks: [
      {
        voice: BELL,
        steps: "A5 - F5 - D5 - - . G5 - E5 - C#5 - - . F5 - E5 - C#5 - E5 - D5 - - - - - - -",
      },
      {
        voice: BASS,
        steps: "D3 - - - - - - . A2 - - - - - - . A#2 - - - A2 - - . D2 - - - - - - -",
      },
    ],
  },
};

const slide = (hertz: number, slideTo: number, seconds = 0.15): Tone => ({
  ...BLIP,
  hertz,
  slideTo,
  seconds,
});
const crunch = (hertz: number, seconds: number): Tone => ({
  wave: "noise",
  hertz,
  slideTo: hertz / 4,
  seconds,
  volume: 0.4,
});
const COIN = arpeggio("G6 C7 G7", 0.035, { ...BLIP, volume: 0.05 });
const TRIUMPH = arpeggio("F5 A5 C6 F6 A6 C7", 0.06, { ...BLIP, seconds: 0.25 });

export const EFFECTS: Partial<Record<Happening | "count", Tone[]>> = {
  jump: [slide(260, 700)],
  spring: [slide(140, 1100, 0.3)],
  coin: COIN,
  "block coin": COIN,
  bump: [slide(170, 90, 0.09)],
  thud: [slide(120, 70, 0.06)],
  smash: [crunch(1400, 0.25)],
  crumble: [crunch(600, 0.2)],
  sprout: arpeggio("C4 F4 A4 C5", 0.06, BLIP),
  "mushroom eaten": arpeggio("F4 C5 A4 F5 C5 A5 F5 C6", 0.05, BLIP),
  shrink: arpeggio("A5 E5 F5 C5 D5 A4 D4", 0.055, BLIP),
  stomp: [slide(520, 110, 0.1), crunch(900, 0.08)],
  kick: [slide(900, 300, 0.07)],
  "shelled toppled": [slide(1100, 200)],
  die: [slide(900, 70, 0.9), ...arpeggio("D5 C#5 A4 D4", 0.17, { ...BELL, seconds: 0.3 })],
  checkpoint: arpeggio("C6 F6 A6", 0.08, BLIP),
  quake: [crunch(260, 0.4)],
  throw: [crunch(2400, 0.15)],
  gem: TRIUMPH,
  flag: TRIUMPH,
  "king toppled": TRIUMPH,
  "boiler toppled": TRIUMPH,
  "heron toppled": TRIUMPH,
  "pipe in": arpeggio("G4 D4 A3 E3 B2", 0.06, BLIP),
  "pipe out": arpeggio("B2 E3 A3 D4 G4", 0.06, BLIP),
  wings: arpeggio("D5 F#5 A5 D6 A5 D6 F#6 A6", 0.05, { ...BELL, seconds: 0.2 }),
  "wings lost": arpeggio("A6 F6 D6 A5 F5", 0.055, { ...BELL, seconds: 0.15 }),
  flap: [slide(420, 980, 0.12), { ...crunch(3000, 0.12), volume: 0.15 }],
  key: arpeggio("E6 B6 G#6 E7", 0.07, { ...BELL, seconds: 0.3 }),
  door: [crunch(500, 0.3), ...arpeggio("E4 B4 E5", 0.07, BLIP)],
  locked: arpeggio("D#3 D3", 0.09, { ...BLIP, seconds: 0.07 }),
  switch: arpeggio("A5 E6", 0.05, { ...BLIP, seconds: 0.05 }),
  vanish: [{ ...crunch(1800, 0.1), volume: 0.15 }],
  dive: [slide(1500, 300, 0.3)],
  count: [{ ...BLIP, hertz: 1570, seconds: 0.03, volume: 0.04 }],
};

/** A tall door or a rattling shell makes one event many times over, which is heard once. */
const SOONEST_AGAIN_MS = 50;
const lastPlayed = new Map<string, number>();

export function soundOf(what: keyof typeof EFFECTS): void {
  if (performance.now() - (lastPlayed.get(what) ?? -Infinity) < SOONEST_AGAIN_MS) return;
  lastPlayed.set(what, performance.now());
  playEffect(...(EFFECTS[what] ?? []));
}
