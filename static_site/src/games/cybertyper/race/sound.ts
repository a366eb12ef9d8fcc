import { arpeggio, type Tone } from "../../../kit/synth.ts";

const PENTATONIC = [587, 698, 784, 880, 1047];
const BRASS = { wave: "sawtooth", volume: 0.09, lowPass: 2600, hold: 0.6 } as const;
/** When first, second and third step up, in seconds. */
export const REVEALS_S = [2, 1.1, 0.3] as const;

const after = (seconds: number, tones: Tone[]) =>
  tones.map((tone) => ({ ...tone, delay: seconds + (tone.delay ?? 0) }));

/** Each newcomer rings the next note. */
export const joinTones = (count: number): Tone[] => [
  { wave: "triangle", hertz: PENTATONIC[count % 5] ?? 587, seconds: 0.25, volume: 0.22 },
];

export const countTones = (count: number): Tone[] => [
  { wave: "square", hertz: count ? 587 : 1175, seconds: count ? 0.2 : 0.6, volume: 0.1, hold: 0.5 },
];

export const FANFARE: Tone[] = [
  ...after(REVEALS_S[2], arpeggio("D4 A4", 0.09, { ...BRASS, seconds: 0.25 })),
  ...after(REVEALS_S[1], arpeggio("F#4 D5", 0.09, { ...BRASS, seconds: 0.25 })),
  ...after(1.5, [
    { wave: "noise", hertz: 400, slideTo: 5000, seconds: 0.55, volume: 0.25, hold: 0.9 },
  ]),
  ...after(REVEALS_S[0], arpeggio("A4 D5 F#5 A5", 0.1, { ...BRASS, seconds: 0.2 })),
  ...after(REVEALS_S[0] + 0.45, arpeggio("D4 A4 F#5 D6", 0, { ...BRASS, seconds: 1.3 })),
];
