/** A land that is only for show. */
import type { Ground } from "./survey.ts";

// biome-ignore format: coordinates read better in rows
export const ISLAND: Ground = {
  seed: 11,
  castle: [490, 520],
  sites: [],
  coast: [
    [300, 170], [480, 80], [600, 160], [760, 90], [920, 240], [850, 400], [930, 560], [760, 680],
    [680, 890], [440, 850], [250, 920], [90, 760], [170, 600], [70, 420], [160, 260],
  ],
};
