/** What a place becomes once its adventure is complete. */
import type { ReactElement } from "react";
import { Banner } from "../../../kit/ui/Banner.tsx";
import type { Level, Skill } from "../api.ts";
import { At, BLUE, GOLD, House, INK, PURPLE, RED, TEAL, Tent } from "./masonry.tsx";
import { SCENERY } from "./scenery.tsx";
import { THEMES } from "./themes.ts";

const LANDMARKS: Record<Skill, ReactElement> = {
  fear: (
    <House
      w={12}
      h={22}
      fill="#8c8490"
      roof={["battlements", "#8c8490"]}
      windows={[1, 1]}
      glass={RED}
      door
    />
  ),
  magic: (
    <House
      w={9}
      h={18}
      fill="#cdbfdd"
      roof={["cone", PURPLE, 15]}
      windows={[1]}
      glass={GOLD}
      door
    />
  ),
  trading: <Tent w={20} h={24} fill="#d9861c" />,
  wisdom: <House w={16} h={16} roof={["dome", TEAL, 10]} windows={[3]} glass={BLUE} door />,
};

interface Props {
  land: Level;
  skill: Skill;
  house: string | null;
  /** Chooses among layouts. */
  seed: number;
}

export function Settlement({ land, skill, house, seed }: Props) {
  const { home, shore, tree } = THEMES[land];
  const side = seed % 2 ? 1 : -1;
  return (
    <span className="settlement">
      <svg
        viewBox="-25 -36 50 50"
        stroke={INK}
        strokeLinejoin="round"
        strokeLinecap="round"
        aria-hidden="true"
      >
        <ellipse cy="3" rx="24" ry="10" fill={shore} strokeOpacity="0.5" strokeDasharray="1 3" />
        <path d="M12 0v-35" strokeWidth="1.3" />
        <At x={-17} size={0.75}>
          {SCENERY[seed % 3 ? tree : home]}
        </At>
        <At x={-4} up={-1}>
          {LANDMARKS[skill]}
        </At>
        <At x={13} up={-6 - side * 2} size={0.85}>
          {SCENERY[home]}
        </At>
        <At x={-13} up={-8 + side * 2} size={0.7}>
          {SCENERY[seed % 5 < 3 ? home : "field"]}
        </At>
      </svg>
      <Banner house={house} className="absolute top-[3%] left-[60%] w-[28%]" />
    </span>
  );
}
