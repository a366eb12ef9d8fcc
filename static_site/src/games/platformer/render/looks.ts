/** The colours of each stage. Every triple is a light, a middle and a dark. */
import type { Schemas } from "../../../kit/api.ts";

export type LookName = Schemas["Stage"]["look"];
export type Shades = [light: string, middle: string, dark: string];

export interface Look {
  /** From the top down. */
  sky: [string, string];
  turf: Shades;
  soil: Shades;
  brick: Shades;
  stone: Shades;
  pipe: Shades;
  /** Of the flowers or crystals that stand on the ground. */
  trinket: string;
}

const COPPER: Shades = ["#ffc48a", "#d97b3c", "#8f4428"];
const VERDIGRIS: Shades = ["#a5f0e4", "#35aeb0", "#1b6680"];
const CLAY: Shades = ["#f0a070", "#c9603e", "#75312e"];
const SLATE: Shades = ["#d5d9ea", "#9aa0bf", "#595c82"];

// biome-ignore format: one stage to a few lines
export const LOOKS: Record<LookName, Look> = {
  meadow: {
    sky: ["#3f9ff0", "#c4f0ff"], turf: ["#b8f25e", "#62c63f", "#2c8440"],
    soil: ["#d9a066", "#b5773f", "#7d4a2c"], brick: CLAY, stone: SLATE, pipe: COPPER, trinket: "#ff7ca8",
  },
  cavern: {
    sky: ["#0f0c2b", "#232562"], turf: ["#8ff5e2", "#3bb8b8", "#236080"],
    soil: ["#6f62b0", "#4c4288", "#2c2559"], brick: ["#a9b8ff", "#6579d6", "#33397f"],
    stone: SLATE, pipe: COPPER, trinket: "#6ffff0",
  },
  treetops: {
    sky: ["#6a3c96", "#ffb45e"], turf: ["#d8e04e", "#7aa832", "#35662f"],
    soil: ["#a8683e", "#7c4630", "#4a2626"], brick: CLAY, stone: ["#e0b684", "#b07c4c", "#6b422c"],
    pipe: VERDIGRIS, trinket: "#ffd84d",
  },
  frost: {
    sky: ["#0b1440", "#3b5fa6"], turf: ["#ffffff", "#e2efff", "#9db8e6"],
    soil: ["#7f8fc0", "#59679c", "#363f70"], brick: CLAY, stone: SLATE, pipe: COPPER, trinket: "#bff4ff",
  },
  clouds: {
    sky: ["#6f8ff5", "#ffd9ec"], turf: ["#ffe0f0", "#ff9ccb", "#c75fa8"],
    soil: ["#ffffff", "#e6e2fb", "#aaa2dd"], brick: ["#fff0b8", "#e6b55c", "#9a6a3c"],
    stone: ["#ffffff", "#c9cdf0", "#7f82bd"], pipe: VERDIGRIS, trinket: "#fff27a",
  },
  foundry: {
    sky: ["#190d1e", "#7a2420"], turf: ["#ffe14a", "#d9a020", "#2a2030"],
    soil: ["#7d7890", "#555068", "#322d42"], brick: CLAY, stone: ["#9a93ab", "#686280", "#38324c"],
    pipe: VERDIGRIS, trinket: "",
  },
  marsh: {
    sky: ["#0a2238", "#2f8a80"], turf: ["#d2f57a", "#79b84a", "#2f6b48"],
    soil: ["#8a7458", "#5e4c44", "#372c36"], brick: ["#c4c98e", "#88905e", "#464e3c"],
    stone: ["#c2dcd0", "#84a39e", "#48606c"], pipe: COPPER, trinket: "#ffb8f0",
  },
  dunes: {
    sky: ["#2fa8d8", "#fff0c0"], turf: ["#fff6c8", "#ffd978", "#d99a48"],
    soil: ["#e89a5c", "#c26e44", "#84422f"], brick: ["#ffd9a0", "#d9985a", "#85502f"],
    stone: ["#fff0d8", "#d9b890", "#94705c"], pipe: VERDIGRIS, trinket: "#f2483f",
  },
  storm: {
    sky: ["#15122e", "#5c5896"], turf: ["#e4f0ff", "#9db4dc", "#4e5c94"],
    soil: ["#7880ac", "#525884", "#30345a"], brick: ["#c9a8e8", "#8f68bd", "#4c3475"],
    stone: SLATE, pipe: COPPER, trinket: "#ffe14a",
  },
};
