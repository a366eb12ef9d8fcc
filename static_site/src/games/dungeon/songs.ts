/** Each depth's music: one theme, played quietly to explore, hard to fight, and in full for its guardian. */
import { DRUMS, type Song, type Track } from "../../kit/music.ts";
import type { Scene } from "./api.ts";

/** Gives each note or rest that many steps. */
const slowly = (steps: number, notes: string) =>
  notes.replace(/\S+/g, (note) => note + (note === "." ? " ." : " -").repeat(steps - 1));

const PAD = { wave: "sawtooth", volume: 0.05, lowPass: 380, attack: 0.9, hold: 0.7 } as const;
const ORGAN = { wave: "square", volume: 0.028, lowPass: 700, attack: 0.4, hold: 0.85 } as const;
const BELL = { wave: "sine", volume: 0.08, seconds: 1.6 } as const;
const HARP = { wave: "triangle", volume: 0.08, seconds: 0.7 } as const;
const PLUCK = { wave: "sawtooth", volume: 0.07, lowPass: 900, seconds: 0.16 } as const;
const BRASS = { wave: "sawtooth", volume: 0.06, lowPass: 1500, attack: 0.05, hold: 0.7 } as const;
const TOM = { wave: "sine", hertz: 95, slideTo: 42, seconds: 0.3, volume: 0.4 } as const;
const BONES = { wave: "noise", hertz: 2400, seconds: 0.04, volume: 0.22 } as const;

interface Theme {
  calmBpm: number;
  fightBpm: number;
  chords: Track;
  tune: Track;
  /** What plays in a fight in place of the tune. */
  fight: Track[];
  /** What a guardian adds to that, on brass and a snare. */
  anthem: string;
  march: string;
}

function songsOf({ calmBpm, fightBpm, chords, tune, fight, anthem, march }: Theme) {
  const added = [
    { voice: BRASS, steps: anthem },
    { voice: { ...DRUMS.snare, volume: 0.16 }, steps: march },
  ];
  return {
    exploring: { bpm: calmBpm, tracks: [chords, tune] },
    fighting: { bpm: fightBpm, tracks: [chords, ...fight] },
    guardian: { bpm: fightBpm + 12, tracks: [chords, ...fight, ...added] },
  };
}

export const SONGS = {
  // C minor: a drone, and a few drips of melody.
  cellars: songsOf({
    calmBpm: 72,
    fightBpm: 124,
    chords: { voice: PAD, steps: slowly(16, "C2+G2+D#3 G#1+G#2+D#3 F2+C3+G#3 G1+G2+D3") },
    tune: {
      voice: BELL,
      steps: slowly(2, "G4 . . D#5 . D5 . . C5 . . . . . . . C5 . . G#4 . G4 . . D4 . . . . . . ."),
    },
    fight: [
      { voice: TOM, steps: "x . . x . . x . x . . . x . x ." },
      { voice: PLUCK, steps: slowly(2, "C3 C3 D#3 C3 G3 C3 F#3 G3 C3 C3 D#3 C3 G#3 G3 D#3 D3") },
    ],
    anthem: slowly(4, "C4 C4 G4 D#4 G#4 G4 D#4 C4 F4 G#4 C5 G#4 G4 D4 B3 D4"),
    march: ". . . . x . . . . . . . x . x x",
  }),
  // D Phrygian: an organ, a tolling bell, and bones for drums.
  crypt: songsOf({
    calmBpm: 66,
    fightBpm: 112,
    chords: { voice: ORGAN, steps: slowly(16, "D3+A3+F4 D#3+A#3+G4 C3+G3+D#4 D3+A3+D4") },
    tune: {
      voice: { ...BELL, seconds: 2.6 },
      steps: slowly(4, "D5+F6 . A4 . A#4 . D#5 . C5+D#6 . G4 A#4 A4 . D4 ."),
    },
    fight: [
      { voice: TOM, steps: "x . . . . . x . . . . . x . . ." },
      { voice: BONES, steps: ". . x x . x . . x . x x . . x ." },
      {
        voice: { ...HARP, seconds: 0.14, volume: 0.13 },
        steps: "D4 . . D4 . . D#4 . D4 . . A4 . . G4 D#4",
      },
    ],
    anthem: slowly(4, "A4 D5 A4 F4 G4 A#4 D#5 A#4 C5 G4 D#4 G4 A4 F4 D#4 D4"),
    march: ". . . x . . . . . . . x . . x .",
  }),
  // A Dorian, in three time: a harp under water.
  halls: songsOf({
    calmBpm: 84,
    fightBpm: 132,
    chords: {
      voice: { ...PAD, wave: "triangle", lowPass: 1200, volume: 0.04 },
      steps: slowly(12, "A2+E3+C4 D3+A3+F#4 F2+C3+A3 E2+B2+G3"),
    },
    tune: {
      voice: HARP,
      steps: slowly(2, "A4 E5 B5 C6 B5 E5 D4 A4 F#5 A5 F#5 E5 F4 C5 E5 A5 G5 E5 E4 B4 G5 B5 G5 D5"),
    },
    fight: [
      { voice: TOM, steps: "x . . . x . x . . . x ." },
      { voice: DRUMS.hat, steps: ". . x" },
      {
        voice: { ...HARP, seconds: 0.2 },
        steps: [
          "A4 C5 E5 A5 E5 C5 ",
          "A4 D5 F#5 A5 F#5 D5 ",
          "A4 C5 F5 A5 F5 C5 ",
          "G4 B4 E5 G5 E5 B4 ",
        ]
          .map((run) => run.repeat(2))
          .join(""),
      },
    ],
    anthem: slowly(3, "A3 E4 A4 G4 F#4 D4 F#4 A4 C5 A4 F4 A4 B4 G4 E4 B3"),
    march: ". . . x . . . . . x . x",
  }),
  // E, with the tritone: something large, breathing.
  lair: songsOf({
    calmBpm: 76,
    fightBpm: 148,
    chords: {
      voice: { ...PAD, lowPass: 620 },
      steps: slowly(16, "E2+B2+E3 F2+C3+F3 E2+B2+G3 A#1+A#2+E3"),
    },
    tune: {
      voice: { ...BRASS, lowPass: 800, attack: 0.3 },
      steps: slowly(4, "E3 . G3 A#3 A3 . F3 . E3 . B3 C4 A#3 . . ."),
    },
    fight: [
      { voice: TOM, steps: "x . x x . . x . x . x x . . x x" },
      {
        voice: { ...PLUCK, wave: "square", volume: 0.06, seconds: 0.11 },
        steps: "E3 . E3 E3 F3 . E3 . E3 . E3 E3 A#3 . A3 G3",
      },
    ],
    anthem: slowly(4, "E4+B4 E4+B4 G4 A#4 A4+F4 C5 A4 F4 E4+B4 E5 D5 B4 A#4+E4 A4 G4 F4"),
    march: ". . . . x . . x . . . . x . x x",
  }),
  // C major: the only daylight.
  landing: {
    bpm: 92,
    tracks: [
      {
        voice: { ...HARP, seconds: 0.9 },
        steps: slowly(4, "C3 G3+E4 G3+C4 A2 A3+E4 A3+C4 F2 A3+F4 A3+C4 G2 G3+D4 G3+B3"),
      },
      {
        voice: BELL,
        steps: slowly(2, "E5 . G5 . C6 B5 A5 . E5 . . . F5 . A5 . G5 F5 D5 . G5 . . ."),
      },
    ],
  },
};

export function songFor({ depth, phase, kind }: Scene): Song {
  if (phase === "checkpoint") return SONGS.landing;
  const songs = [SONGS.cellars, SONGS.crypt, SONGS.halls, SONGS.lair][depth - 1] ?? SONGS.cellars;
  if (phase !== "combat") return songs.exploring;
  return kind === "guardian" ? songs.guardian : songs.fighting;
}
