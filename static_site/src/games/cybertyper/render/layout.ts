/** Where the rules' 600 logical pixels fall on a canvas of any size. */
import type { Run, Word } from "../rules/state.ts";
import { FALL_STEPS, X_RANGE } from "../rules/tuning.ts";

const LANE_MAX_PX = 900;
const EDGE_PX = 8;
const PADDING = 0.6;
const SMALLEST_FONT_PX = 14;
/** Keeps one plate's glow off the next one's letters. */
const GAP_PX = 3;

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
  textWidth: number;
}

export function layOut(width: number, height: number, floorShare = 0.13): Layout {
  const fontSize = Math.max(SMALLEST_FONT_PX, Math.min(height / 28, width / 19, 28));
  const laneWidth = Math.min(width - 2 * EDGE_PX, Math.max(LANE_MAX_PX, height * 1.3));
  return {
    width,
    height,
    shield: Math.round(height * (1 - floorShare)),
    fontSize,
    plateHeight: fontSize * (fontSize > SMALLEST_FONT_PX ? 1.5 : 1.3),
    laneLeft: (width - laneWidth) / 2,
    laneWidth,
    scale: Math.max(0.4, height / 620),
  };
}

/** `ems` is the text's width at a font size of 1. A word too wide for the lane is set smaller. */
export function plateOf(word: Word, fallen: number, layout: Layout, ems: number): Plate {
  return plateAt(word.x, (fallen - word.droppedAt) / FALL_STEPS, layout, ems);
}

/** `depth` runs from 0, at `top`, to 1, on the shield. */
export function plateAt(x: number, depth: number, layout: Layout, ems: number, top = 2): Plate {
  const fontSize = Math.min(layout.fontSize, layout.laneWidth / (ems + 2 * PADDING));
  const width = fontSize * (ems + 2 * PADDING);
  return {
    x: layout.laneLeft + ((layout.laneWidth - width) * x) / X_RANGE,
    y: top + Math.min(1, depth) * (layout.shield - layout.plateHeight - top),
    width,
    height: layout.plateHeight,
    fontSize,
    textWidth: fontSize * ems,
  };
}

/** The nearest x at which the plate covers none of the others, if there is one. */
export function sidestep(
  plate: Plate,
  others: Plate[],
  { laneLeft, laneWidth }: Layout,
): number | undefined {
  const level = others.filter(({ y }) => Math.abs(y - plate.y) < plate.height + GAP_PX);
  const beside = level.flatMap(({ x, width }) => [x - plate.width - GAP_PX, x + width + GAP_PX]);
  const free = [plate.x, ...beside]
    .filter((x) => x === plate.x || (x >= laneLeft && x + plate.width <= laneLeft + laneWidth))
    .filter((x) => level.every((other) => x + plate.width < other.x || x > other.x + other.width));
  return free.sort((a, b) => Math.abs(a - plate.x) - Math.abs(b - plate.x))[0];
}

/** Where a run's words are drawn. On a short screen they fall closer than a plate is high. */
export class Plates {
  #emsOf: (word: Word) => number;
  /** Each word keeps its x for as long as the canvas keeps its size. */
  #placed = new WeakMap<Word, { size: string; x: number; ems: number }>();

  constructor(emsOf: (word: Word) => number) {
    this.#emsOf = emsOf;
  }

  of(word: Word, run: Run, fallen: number, layout: Layout): Plate {
    const size = `${layout.width}x${layout.height}`;
    let placed = this.#placed.get(word);
    if (placed?.size !== size) {
      const ems = this.#emsOf(word);
      const below = [...run.falling, ...run.shot]
        .filter(({ droppedAt }) => droppedAt < word.droppedAt)
        .map((other) => this.of(other, run, fallen, layout));
      const plate = plateOf(word, fallen, layout, ems);
      placed = { size, ems, x: sidestep(plate, below, layout) ?? plate.x };
      this.#placed.set(word, placed);
    }
    return { ...plateOf(word, fallen, layout, placed.ems), x: placed.x };
  }
}

export function centre(plate: Plate): [x: number, y: number] {
  return [plate.x + plate.width / 2, plate.y + plate.height / 2];
}
