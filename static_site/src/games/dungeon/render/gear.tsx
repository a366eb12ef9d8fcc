/** The hero's weapons and armour, drawn for the icon that each has in the pack. */
import type { ReactNode } from "react";
import { disc, repeat } from "./pen.tsx";

const [STEEL, WOOD, BRASS] = ["#d5dde8", "#7a4a22", "#e0ac48"];

// A weapon points up, and is gripped at the origin.
const haft = (length: number, below = 22) => (
  <path d={`M-4 ${below}V${-length}h8V${below}z`} fill={WOOD} />
);

const sword = (length: number, steel = STEEL, guard = 19) => (
  <>
    <path d={`M-8-14V${16 - length}l8-16 8 16V-14z`} fill={steel} />
    <path d={`M0-18V${14 - length}`} stroke="#0006" strokeWidth="2" />
    {haft(10, 16)}
    <path d={`M${-guard}-19H${guard}l-3 9H${3 - guard}z${disc(0, 19, 5)}`} fill={BRASS} />
  </>
);

const headed = (length: number, head: string, colour = STEEL, below = 22) => (
  <>
    {haft(length, below)}
    <path d={head} fill={colour} />
  </>
);

const magical = (length: number, head: string, colour: string, below: number) => (
  <>
    <path
      d={disc(0, -length - 12, 30) + disc(0, -length - 12, 21)}
      fill={colour}
      stroke="none"
      opacity="0.22"
    />
    {headed(length, head, colour, below)}
  </>
);

const BIT = "M4-78q14 0 26-14 14 26 0 52Q18-56 4-56z";
const WEAPONS: [RegExp, ReactNode][] = [
  [/dagger|knife|stiletto|kris/, sword(62, STEEL, 13)],
  [/katana|sabre|saber|scimitar|rapier/, headed(12, "M-5-16Q-7-70 12-116 12-64 6-16h8v6h-27v-6z")],
  [/shining|flam|sun/, sword(118, "#ffe58a", 24)],
  [/pointy/, sword(114, "#b4d0f0", 22)],
  [/battle-axe/, headed(92, `${BIT}M-4-78q-14 0-26-14-14 26 0 52Q-18-56-4-56z`)],
  [/axe/, headed(84, BIT, "#b8bcc0")],
  [/hammer|mace|club|flail/, headed(92, "M-24-86h44l8-4v36l-8-4h-44l-10-14z", "#9aa6b6")],
  [
    /spear|trident|halberd|pike/,
    headed(96, "M0-132l12 32-7-3 5 15L0-92l-10 4 5-15-7 3z", STEEL, 74),
  ],
  [/scythe/, headed(104, "M-4-106C26-122 62-104 70-68 50-92 24-94-4-90z", "#b8f0dc", 74)],
  [/wand/, magical(44, "M0-74l9 18-9 16-9-16z", "#f0a0ff", 14)],
  [/crescent/, magical(88, "M4-122a19 19 0 1 0 14 28A15 15 0 0 1 4-122z", "#cfe4ff", 78)],
  [
    /scept/,
    magical(64, `M-6-70q-20 0-24-24l22 10M6-70q20 0 24-24L8-84${disc(0, -78, 10)}`, "#ffe25a", 24),
  ],
  [/staff/, magical(88, "M0-120l12 18-12 18-12-18z", "#ff9a4a", 78)],
];

export function weaponOf(icon: string): ReactNode {
  return WEAPONS.find(([names]) => names.test(icon))?.[1] ?? sword(100);
}

export interface Armour {
  colour: string;
  /** Lines over the chest. */
  pattern: string;
  trim: string;
  cut: "coat" | "plated" | "robe";
}

const scales = (size: number) =>
  repeat(
    Math.floor(64 / size),
    (row) =>
      `M${76 + (row % 2) * (size / 2)} ${112 + row * size}${repeat(Math.floor(48 / size) - (row % 2), () => `q${size / 2} ${size} ${size} 0`)}`,
  );
const STUDS = repeat(12, (stud) => disc(82 + (stud % 4) * 12, 116 + Math.floor(stud / 4) * 11, 1));
const HEM = "M104 108v108M94 108v108";
const RUNES = `${HEM}M76 176l8 10-10 10 8 10M122 176l-8 10 12 10-8 10`;

const LEATHER: Armour = { colour: "#96602e", pattern: STUDS, trim: "#f0d9a8", cut: "coat" };
const ARMOURS: [RegExp, Armour][] = [
  [/chain/, { colour: "#8f9aa8", pattern: scales(6), trim: "#4a525e", cut: "coat" }],
  [/scale/, { colour: "#5f9c8a", pattern: scales(9), trim: "#24463f", cut: "plated" }],
  [/lamellar|dragon/, { colour: "#c8402a", pattern: scales(12), trim: "#ffc45e", cut: "plated" }],
  [
    /plate/,
    {
      colour: "#d5dde8",
      pattern: "M102 106v40M76 128q26 16 52 0M72 168q28 10 58 0",
      trim: "#c9922a",
      cut: "plated",
    },
  ],
  [/cape-armor/, { colour: "#6a3aa8", pattern: RUNES, trim: "#8ff0ee", cut: "robe" }],
  [/cape/, { colour: "#9c2c48", pattern: HEM, trim: BRASS, cut: "robe" }],
  [
    /robe/,
    {
      colour: "#3f58a8",
      pattern: "M100 108v108M74 186h14v14H74zM112 120h11v11h-11z",
      trim: "#a8b8f0",
      cut: "robe",
    },
  ],
  [
    /cloak/,
    { colour: "#414a58", pattern: "M78 108l48 38M78 116l42 32", trim: "#b88a50", cut: "coat" },
  ],
];

export function armourOf(icon: string): Armour {
  return ARMOURS.find(([names]) => names.test(icon))?.[1] ?? LEATHER;
}
