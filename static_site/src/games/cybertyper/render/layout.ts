/** Where the rules' 600 logical pixels fall on a canvas of any size. */
import type { Word } from "../rules/state.ts";
import { FALL_STEPS, X_RANGE } from "../rules/tuning.ts";

const LANE_MAX_PX = 900;
const EDGE_PX = 8;
const PADDING = 0.6;

export interface Layout {
  width: number;
  height: number;
  /** Words land here, and the floor begins. */
  shield: number;
  fontSize: number;
  plateHeight: number;
  laneLeft: number;
  laneWidth: number;
  /** The size of the turret and effects, 1 on a laptop. */
  scale: number;
}

export interface Plate {
  x: number;
  y: number;
  width: number;
  height: number;
  fontSize: number;
}

export function layOut(width: number, height: number, floorShare = 0.13): Layout {
  const fontSize = Math.max(14, Math.min(height / 28, width / 19, 28));
  const laneWidth = Math.min(width - 2 * EDGE_PX, Math.max(LANE_MAX_PX, height * 1.3));
  return {
    width,
    height,
    shield: Math.round(height * (1 - floorShare)),
    fontSize,
    plateHeight: fontSize * 1.5,
    laneLeft: (width - laneWidth) / 2,
    laneWidth,
    scale: Math.max(0.4, height / 620),
  };
}

/** `ems` is the text's width at a font size of 1. A word too wide for the lane is set smaller. */
export function plateOf(word: Word, fallen: number, layout: Layout, ems: number): Plate {
  const fontSize = Math.min(layout.fontSize, layout.laneWidth / (ems + 2 * PADDING));
  const width = fontSize * (ems + 2 * PADDING);
  const depth = Math.min(1, (fallen - word.droppedAt) / FALL_STEPS);
  return {
    x: layout.laneLeft + ((layout.laneWidth - width) * word.x) / X_RANGE,
    y: 2 + depth * (layout.shield - layout.plateHeight - 2),
    width,
    height: layout.plateHeight,
    fontSize,
  };
}

export function centre(plate: Plate): [x: number, y: number] {
  return [plate.x + plate.width / 2, plate.y + plate.height / 2];
}
