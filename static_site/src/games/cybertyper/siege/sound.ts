/** Siege's music is in E minor, and so are its shots: a word that is typed plays a phrase. */
import { DRUMS, type Song, type Track } from "../../../kit/music.ts";
import { arpeggio, hertzOf, playEffect, type Tone } from "../../../kit/synth.ts";
import type { Event } from "../rules/siege/state.ts";
import type { Cue } from "../sessions/base.ts";
import { bars, EFFECTS as COMMON } from "../sound.ts";
import { BOLT_SECONDS } from "./bolt.ts";

const held = (chord: string) => chord + " -".repeat(15);
const pad = (chords: string): Track => ({
  voice: { wave: "sawtooth", volume: 0.032, lowPass: 1100, attack: 0.25, hold: 0.75 },
  steps: bars(chords, held),
});

const CHORDS = "E3+G3+B3 C3+E3+G3 G3+B3+D4 D3+F#3+A3 E3+G3+B3 C3+E3+G3 A2+C3+E3 B2+D#3+F#3";
const BASS: Track = {
  voice: { wave: "sawtooth", volume: 0.16, lowPass: 620, hold: 0.35 },
  steps: bars("E C G D E C A B", (root) =>
    `${root}1 . ${root}2 ${root}2 . ${root}1 ${root}2 . `.repeat(2),
  ),
};
const SPARKS: Track = {
  voice: { wave: "triangle", volume: 0.06, seconds: 0.2 },
  steps: [
    "E4 B4 G4",
    "E4 C5 G4",
    "D4 B4 G4",
    "D4 A4 F#4",
    "E4 B4 G4",
    "E4 C5 G4",
    "E4 C5 A4",
    "D#4 B4 F#4",
  ]
    .map((three) => `${`${three} `.repeat(5)}.`)
    .join(" "),
};
const THEME: Track = {
  voice: { wave: "square", volume: 0.05, lowPass: 2800, hold: 0.65 },
  steps: `E5 - - - - - B4 - E5 - F#5 - G5 - - . | G5 - - - - - F#5 - E5 - - - C5 - - .
    D5 - - - - - B4 - D5 - G5 - B5 - - . | A5 - - - - - G5 - F#5 - - - D5 - - .
    E5 - - G5 - - B5 - - - A5 - G5 - F#5 - | G5 - - E5 - - C5 - - - E5 - G5 - - .
    A5 - - C6 - - B5 - A5 - G5 - E5 - - . | F#5 - - - D#5 - - - B4 - - - - - . .`,
};
const KICK: Track = { voice: DRUMS.kick, steps: "x . . ." };
const SNARE: Track = {
  voice: DRUMS.snare,
  steps: `${". . . . x . . . ".repeat(7)}. . . . x . x x`,
};
const HATS: Track = { voice: DRUMS.hat, steps: ". . x x" };

/** The theme joins in after the first waves, and the tempo rises once a boss has been beaten. */
export const SONGS = {
  opening: { bpm: 128, tracks: [pad(CHORDS), BASS, SPARKS, KICK, HATS] },
  battle: { bpm: 134, tracks: [pad(CHORDS), BASS, SPARKS, THEME, KICK, SNARE, HATS] },
  lastStand: { bpm: 148, tracks: [pad(CHORDS), BASS, SPARKS, THEME, KICK, SNARE, HATS] },
  boss: {
    bpm: 156,
    tracks: [
      pad("E3+G3+B3 F3+A3+C4 E3+G3+A#3 D#3+F#3+B3"),
      {
        voice: { wave: "sawtooth", volume: 0.18, lowPass: 800, hold: 0.5 },
        steps: "E1 E1 E2 E1 . E1 E2 E1 E1 E1 E2 E1 F2 - A#1 -",
      },
      {
        voice: { wave: "sawtooth", volume: 0.055, lowPass: 2200, hold: 0.7 },
        steps: `B4 - - E5 - - F5 - - - E5 - B4 - - . | C5 - - F5 - - A5 - - - F5 - C5 - - .
          A#4 - - E5 - - G5 - A#5 - - - G5 - E5 - | D#5 - F#5 - B5 - A5 - G5 - F#5 - F5 - D#5 -`,
      },
      { voice: DRUMS.kick, steps: "x . . x . . x . x . . x . . x x" },
      SNARE,
      HATS,
    ],
  },
} satisfies Record<string, Song>;

const SCALE = "E5 G5 A5 B5 D6 E6 G6 A6 G6 E6 D6 B5 A5 G5".split(" ").map(hertzOf);

function blast(size: number, delay = BOLT_SECONDS): Tone[] {
  return [
    {
      wave: "noise",
      hertz: 2800 / size,
      slideTo: 220 / size,
      seconds: 0.3 * size,
      volume: 0.5,
      delay,
    },
    { wave: "sine", hertz: 190, slideTo: 40, seconds: 0.22 * size, volume: 0.35, delay },
  ];
}

interface Heard {
  /** How many letters of its word have been shot. */
  letters: number;
  enemy?: string;
}

export const EFFECTS: Partial<Record<(Event | Cue)["kind"], (heard: Heard) => Tone[]>> = {
  count: () => [{ wave: "square", hertz: hertzOf("E5"), seconds: 0.18, volume: 0.09, hold: 0.4 }],
  spawn({ enemy }) {
    if (enemy === "missile")
      return [{ wave: "noise", hertz: 900, slideTo: 3600, seconds: 0.25, volume: 0.25 }];
    if (enemy === "dart")
      return [{ wave: "sawtooth", hertz: 1500, slideTo: 500, seconds: 0.35, volume: 0.06 }];
    if (enemy !== "boss")
      return [{ wave: "triangle", hertz: 330, slideTo: 660, seconds: 0.14, volume: 0.07 }];
    const horn = {
      wave: "sawtooth",
      seconds: 1.5,
      volume: 0.16,
      lowPass: 700,
      attack: 0.08,
      hold: 0.5,
    } as const;
    return [...arpeggio("E2 B2 F3", 0, horn), ...blast(3, 0)];
  },
  lock: () => arpeggio("B5 E6", 0.03, { wave: "sine", seconds: 0.06, volume: 0.08 }),
  shot({ letters }) {
    const hertz = SCALE[letters % SCALE.length] ?? 660;
    return [
      { wave: "square", hertz, seconds: 0.11, volume: 0.07, lowPass: 3800 },
      { wave: "sawtooth", hertz: hertz * 2, slideTo: hertz / 3, seconds: 0.09, volume: 0.07 },
    ];
  },
  slip: COMMON.slip,
  deflect: () => arpeggio("F6 B6", 0, { wave: "triangle", seconds: 0.3, volume: 0.09 }),
  crack: () => [
    ...blast(1),
    ...arpeggio("B3 F4", 0, { wave: "square", seconds: 0.25, volume: 0.08 }),
  ],
  kill({ enemy }) {
    if (enemy === "boss")
      return [0.1, 0.3, 0.5, 0.7].flatMap((at) => blast(1.2, at)).concat(blast(4, 1.1));
    return blast(enemy === "missile" ? 0.6 : enemy === "tank" || enemy === "gunship" ? 1.7 : 1.1);
  },
  zap: () => [
    { wave: "sawtooth", hertz: 2400, slideTo: 110, seconds: 0.22, volume: 0.12 },
    ...blast(0.8, 0),
  ],
  land: COMMON.land,
  pulse: () => [
    { wave: "sawtooth", hertz: 80, slideTo: 1800, seconds: 0.7, volume: 0.16, hold: 0.5 },
    ...blast(3, 0),
  ],
  cleared: () =>
    arpeggio("E5 G5 B5 E6 G#6", 0.07, { wave: "triangle", seconds: 0.5, volume: 0.13 }),
  wave: () =>
    arpeggio("E4 B4 E5", 0.09, { wave: "sawtooth", seconds: 0.35, volume: 0.1, lowPass: 2600 }),
};

export function soundOf(event: Event | Cue, { typed }: { typed: string }): void {
  const enemy = "enemy" in event ? event.enemy : null;
  // The last letter has cleared what was typed.
  const letters = [...(typed || (enemy?.text ?? ""))].length - 1;
  playEffect(
    ...(EFFECTS[event.kind]?.({ letters: Math.max(0, letters), enemy: enemy?.kind }) ?? []),
  );
}
