import type { Song, Track } from "../../kit/music.ts";
import { arpeggio, hertzOf, playEffectAt, type Tone } from "../../kit/synth.ts";
import type { Level } from "./api.ts";

const LUTE = { wave: "triangle", volume: 0.11, seconds: 0.7, lowPass: 2200 } as const;
const PIPE = { wave: "sine", volume: 0.09, attack: 0.05, hold: 0.6 } as const;
const HORN = { wave: "sawtooth", volume: 0.1, seconds: 0.45, lowPass: 1300, hold: 0.4 } as const;
const TABOR = { wave: "sine", hertz: 110, slideTo: 60, seconds: 0.22, volume: 0.22 } as const;

/** Plucks each chord as root, fifth, top, fifth. */
function lute(chords: string): Track {
  const bar = (chord: string) => {
    const [root, fifth, top] = chord.split("+");
    return `${root} . ${fifth} . ${top} . ${fifth} . ${top} . ${fifth} .`;
  };
  return { voice: LUTE, steps: chords.split(" ").map(bar).join(" ") };
}

/** The pipe rests for as long as it plays, since a reign lasts hours. */
function air(bpm: number, chords: string, tune: string): Song {
  const pipe = { voice: PIPE, steps: `${". ".repeat(96)} ${tune}` };
  return { bpm, tracks: [lute(chords), pipe, { voice: TABOR, steps: "x . . . . . . . x . . ." }] };
}

export const SONGS: Record<Level, Song> = {
  easy: air(
    84,
    "G2+D3+B3 C3+G3+E4 G2+D3+B3 D3+A3+F#4 E3+B3+G4 C3+G3+E4 D3+A3+F#4 G2+D3+B3",
    `B4 - - - D5 - G5 - - - D5 - | E5 - - - G5 - E5 - C5 - - - | D5 - - - B4 - G4 - A4 - B4 -
     A4 - - - - - - - . . D5 - | G5 - - - F#5 - E5 - - - B4 - | C5 - E5 - G5 - E5 - - - C5 -
     A4 - - - D5 - C5 - - - F#4 - | G4 - - - - - - - . . . .`,
  ),
  medium: air(
    92,
    "D3+A3+F#4 D3+A3+F#4 D#3+A#3+G4 D3+A3+F#4 G2+D3+A#3 C3+G3+D#4 D#3+A#3+G4 D3+A3+F#4",
    `D5 - D#5 - F#5 - G5 - F#5 - D#5 - | D5 - - - - - A4 - - - . . | A#4 - D#5 - G5 - A#5 - A5 - G5 -
     F#5 - - - - - - - . . . . | G5 - - - D5 - A#4 - C5 - D5 - | D#5 - - - C5 - G4 - - - C5 -
     D#5 - D5 - D#5 - G5 - - - D#5 - | D5 - - - - - - - . . . .`,
  ),
  hard: air(
    66,
    "A2+E3+C4 F2+C3+A3 G2+D3+B3 A2+E3+C4 D3+A3+F4 A2+E3+C4 E2+B2+G#3 A2+E3+C4",
    `E5 - - - - - A5 - - - - - | F5 - - - E5 - C5 - - - - - | D5 - - - B4 - G4 - - - B4 -
     A4 - - - - - - - . . . . | F5 - - - - - A5 - - - F5 - | E5 - - - C5 - E5 - - - - -
     B4 - - - D5 - B4 - - - G#4 - | A4 - - - - - - - . . . .`,
  ),
};

const MALLET = { wave: "noise", hertz: 900, seconds: 0.07, volume: 0.3 } as const;

const play = (...tones: Tone[]) => playEffectAt("/empires", ...tones);

export const SOUNDS = {
  march: () => play(TABOR, { ...TABOR, delay: 0.13 }, ...arpeggio("G3 D4", 0.13, HORN)),
  pay: () => play(...arpeggio("E6 B6 G6 E7", 0.04, { ...LUTE, seconds: 0.15 })),
  learn: () => play(...arpeggio("D5 F#5 A5 D6", 0.07, LUTE)),
  success: () => play(...arpeggio("G4 B4 D5 G5", 0.09, HORN)),
  labour: () => play(...arpeggio("D5 G5", 0.1, LUTE)),
  failure: () => play(...arpeggio("D4 C#4 C4 G3", 0.16, HORN)),
  raise: () =>
    play(
      ...[0, 0.12, 0.24].map((delay) => ({ ...MALLET, delay })),
      ...["C4", "G4", "E5"].map((note) => ({ ...HORN, hertz: hertzOf(note), delay: 0.4 })),
    ),
  raze: () => play(TABOR, { ...MALLET, slideTo: 90, seconds: 0.8 }, { ...TABOR, delay: 0.2 }),
  refuse: () => play({ ...TABOR, hertz: 160 }),
  fanfare: () => play(...arpeggio("G4 G4 G4 C5 E5 D5 E5 G5 C6", 0.15, { ...HORN, seconds: 0.7 })),
};
