import { arpeggio, playEffectAt, type Tone } from "../../kit/synth.ts";
import type { Event } from "./api.ts";

const CHIME = { wave: "sine", volume: 0.08, seconds: 1.6 } as const;
const DRUM = { wave: "sine", hertz: 95, slideTo: 42, seconds: 0.3, volume: 0.4 } as const;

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

const GROWL = { wave: "sawtooth", volume: 0.2, lowPass: 1100, hold: 0.6 } as const;
const HORN = { ...GROWL, volume: 0.13, seconds: 0.3, attack: 0.04 } as const;
/** Partials that are out of tune with each other, as struck metal's are. */
const clang = (hertz: number, delay = 0): Tone[] => [
  ...[1, 1.51, 2.76].map((times) => ({ ...RING, hertz: hertz * times, volume: 0.1, delay })),
  hiss(3000, 1500, 0.05, delay),
];

/** An event with an act sounds like its act, in place of its kind. */
export const ACTS: Record<NonNullable<Event["act"]>, Tone[]> = {
  wind_up: [{ ...GROWL, hertz: 110, slideTo: 330, seconds: 0.45, attack: 0.2 }],
  smash: [
    hiss(500, 2400, 0.2),
    { ...DRUM, hertz: 130, seconds: 0.5, delay: 0.24 },
    hiss(900, 120, 0.6, 0.24),
  ],
  guard: clang(262),
  steal: [hiss(900, 3600, 0.12), ...arpeggio("D#7 A#6 G6 D#6", 0.06, { ...RING, seconds: 0.12 })],
  summon: arpeggio("C3 G3 C#4", 0.13, HORN),
  run: [0, 0.08, 0.16, 0.24, 0.32].map((delay) => hiss(900 + delay * 3000, 600, 0.06, delay)),
  idle: [{ ...RING, hertz: 330, slideTo: 247, seconds: 0.35, attack: 0.08 }],
  phase: [
    { ...GROWL, hertz: 196, slideTo: 73, seconds: 0.95 },
    { ...GROWL, hertz: 208, slideTo: 69, seconds: 0.95 },
    hiss(1100, 260, 0.9),
  ],
  ability: arpeggio("G4 C5 G5", 0.05, { ...HORN, seconds: 0.2, lowPass: 2200 }),
  defend: [hiss(500, 1100, 0.1), ...clang(392, 0.08)],
  block: clang(330, 0.25),
  parry: [...clang(880), hiss(2000, 7000, 0.25)],
  interrupt: [hiss(2400, 500, 0.08), ...arpeggio("E6 C6 E6 C6", 0.07, { ...RING, seconds: 0.1 })],
  shield: arpeggio("G4 D5 G5", 0.03, { ...CHIME, seconds: 0.6 }),
  poison: [300, 420, 350].map((hertz, bubble) => ({
    ...RING,
    wave: "sine",
    hertz,
    slideTo: hertz * 2,
    seconds: 0.12,
    delay: bubble * 0.09,
    volume: 0.2,
  })),
  perk: arpeggio("G4 C5 E5 G5 C6", 0.06, RING),
  relic: arpeggio("A4 E5 G#5 B5 E6", 0.1, CHIME),
};

export function soundOf({ kind, act, die }: Event): void {
  playEffectAt("/dungeon", ...(die ? RATTLE : []), ...(act ? ACTS[act] : EFFECTS[kind]));
}

/** The one event that is heard of a move whose playback is skipped. */
export function chiefOf(events: Event[]): Event | undefined {
  return events.findLast(({ kind, act, die }) => act || die || EFFECTS[kind].length > 0);
}
