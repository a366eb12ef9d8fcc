/** The country behind the town, in the capital's panel. It runs on past the picture's edges. */
import { memo } from "react";
import type { Level } from "../api.ts";
import { At, across, INK } from "./masonry.tsx";
import { SCENERY, type Thing } from "./scenery.tsx";
import { THEMES } from "./themes.ts";

const HORIZON = 58;
const SKYLINES: Record<Level, Thing> = { easy: "hill", medium: "mesa", hard: "peak" };
// biome-ignore format: coordinates read better in rows
const TREES = [[108, 44], [92, 50], [150, 30], [124, 22], [172, -6], [138, -20], [116, -42], [160, -52], [104, -64], [86, -72]];

export const Vista = memo(function Vista({ land }: { land: Level }) {
  const { sea, land: earth, tree } = THEMES[land];
  return (
    <g stroke={INK} strokeWidth="0.7" strokeLinejoin="round" strokeLinecap="round">
      <path d="M-400-300h800V0h-800z" fill={sea} opacity="0.55" stroke="none" />
      <path
        d="M-104-82q1-6 8-4 5-7 12-1 7-1 8 5zM62-86q2-5 8-3 6-6 11 0 6-1 7 3z"
        fill="#fbf6e6"
        strokeOpacity="0.4"
      />
      {across(520, 13).map((x, index) => (
        <At key={x} x={x} up={HORIZON - 1} size={0.8 + ((index * 7) % 4) / 9}>
          {SCENERY[SKYLINES[land]]}
        </At>
      ))}
      <path d={`M-400 ${-HORIZON}h800V300h-800z`} fill={earth} strokeOpacity="0.4" />
      <path d="M-4 56q2 14-14 60h30q0-46-8-60z" fill="#f1e2b6" stroke="#b08f56" />
      {TREES.flatMap(([x = 0, up = 0]) =>
        [x, -x].map((side) => (
          <At key={side} x={side} up={up + (side % 5)} size={0.85}>
            {SCENERY[tree]}
          </At>
        )),
      )}
    </g>
  );
});
