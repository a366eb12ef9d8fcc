import type { Level } from "../api.ts";
import type { Thing } from "./scenery.tsx";

export type Point = [x: number, y: number];

export interface Theme {
  sea: string;
  land: string;
  shore: string;
  /** Each part of the land is given over to one of these mixtures. */
  regions: Thing[][];
  afloat: Thing[];
  /** What its settlements are made of. */
  home: Thing;
  tree: Thing;
  /** The rock offshore where allies build. */
  wonder: Point;
  /** Ornaments out at sea. Like rivers, they are placed on the map's square of 1,000. */
  ornaments: [Thing, ...Point][];
  rivers: Point[][];
}

// biome-ignore format: coordinates read better in rows
export const THEMES: Record<Level, Theme> = {
  easy: {
    sea: "#a9c6bd", land: "#e4dca6", shore: "#b9c07a",
    home: "cottage", tree: "oak", wonder: [885, 810],
    regions: [["oak"], ["hill", "hill", "tuft", "oak"], ["oak"], ["field", "cottage", "tuft", "tuft"]],
    afloat: ["wave"],
    ornaments: [["compass", 895, 885], ["ship", 120, 150], ["serpent", 900, 780]],
    rivers: [
      [[330, 330], [380, 420], [350, 540], [410, 640], [400, 760], [440, 860]],
      [[600, 290], [660, 370], [740, 350], [790, 410], [860, 400]],
    ],
  },
  medium: {
    sea: "#8fc2c0", land: "#f0d79c", shore: "#e2ac62",
    home: "dome", tree: "palm", wonder: [225, 800],
    regions: [["dune"], ["mesa", "dune", "tuft"], ["palm", "palm", "dome", "tuft"], ["dune", "tuft"]],
    afloat: ["wave"],
    ornaments: [["compass", 125, 880], ["ship", 300, 760], ["ship", 90, 300], ["serpent", 190, 140]],
    rivers: [[[1020, 240], [880, 330], [850, 480], [720, 600], [600, 590], [540, 660], [460, 650]]],
  },
  hard: {
    sea: "#7f9cae", land: "#e6e8e0", shore: "#b4c6cc",
    home: "lodge", tree: "pine", wonder: [250, 165],
    regions: [["peak"], ["pine"], ["peak", "peak", "pine"], ["pine", "tuft", "tuft"]],
    afloat: ["wave", "wave", "floe"],
    ornaments: [["compass", 880, 890], ["serpent", 140, 125], ["ship", 250, 965]],
    rivers: [
      [[700, 180], [660, 320], [740, 440], [720, 570], [770, 700]],
      [[400, 320], [340, 420], [360, 540], [290, 610], [270, 700]],
    ],
  },
};
