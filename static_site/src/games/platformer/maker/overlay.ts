/** Drawing the stage as the editor shows it: the game's art, and over that the maker's aids. */
import { type Pen, penOf, type Surface } from "../../../kit/canvas.ts";
import { drawHero } from "../render/cast.ts";
import type { LookName } from "../render/looks.ts";
import { box, OUTLINE } from "../render/pixels.ts";
import { drawMark, drawStill } from "../render/still.ts";
import { ROWS } from "../rules/tuning.ts";
import { isCarried, paint } from "./brushes.ts";
import { widthOf } from "./drawing.ts";
import type { Shown } from "./editor.ts";
import { type Box, boxBetween, cellsIn, Grid } from "./grid.ts";
import type { Step } from "./trail.ts";
import { SIDE, type Sight } from "./view.ts";

const [BEYOND, GOLD, ALARM, WHITE] = ["#14102b", "#ffe14a", "#f2483f", "#ffffff"];
const HEIGHT = ROWS * SIDE;
const TICKS_BETWEEN_GHOSTS = 9;
/** Every fourth line of the grid is stronger, since Pip jumps four tiles. */
const JUMP_TILES = 4;

export interface Picture {
  shown: Shown;
  look: LookName;
  sight: Sight;
  trail: Step[];
  /** Whether to show what a press would put down. */
  previewing: boolean;
}

export class Overlay {
  /** The art at one pixel to a pixel, which is then enlarged whole so that no seams show. */
  #art = document.createElement("canvas");
  #artOf: unknown[] = [];

  draw({ pen, width, height }: Surface, picture: Picture): void {
    const { shown, sight } = picture;
    box(pen, BEYOND, 0, 0, width + 1, height + 1);
    pen.save();
    pen.imageSmoothingEnabled = sight.scale < 1;
    pen.scale(sight.scale, sight.scale);
    pen.translate(-sight.left, -sight.top);
    pen.drawImage(this.#artFor(picture), Math.floor(sight.left), 0);
    drawGrid(pen, sight, widthOf(shown.rows));
    drawTrail(pen, picture);
    if (picture.previewing) drawPreview(pen, picture);

    const marked = shown.selection?.box ?? shown.outline;
    if (marked) frame(pen, marked, WHITE, [4, 3]);
    frame(pen, boxBetween(shown.cursor, shown.cursor), shown.tool === "erase" ? ALARM : GOLD, []);
    for (const { column, row } of shown.faults)
      if (column !== null && row !== null) drawFault(pen, column * SIDE, row * SIDE);
    pen.restore();
  }

  #artFor({ shown: { rows }, look, sight }: Picture): HTMLCanvasElement {
    const left = Math.floor(sight.left);
    const width = Math.max(1, Math.min(Math.ceil(sight.width) + 1, widthOf(rows) * SIDE - left));
    const wanted = [rows, look, left, width];
    if (wanted.every((part, index) => part === this.#artOf[index])) return this.#art;
    this.#artOf = wanted;
    Object.assign(this.#art, { width, height: HEIGHT });
    const pen = penOf(this.#art);
    pen.imageSmoothingEnabled = false;
    drawStill(pen, rows, look, { left, top: 0, width, height: HEIGHT }, { revealing: true });
    return this.#art;
  }
}

function drawGrid(pen: Pen, { left, width, scale }: Sight, columns: number): void {
  const ink = (line: number) => (line % JUMP_TILES ? "#ffffff1c" : "#ffffff44");
  const right = Math.min(left + width, columns * SIDE);
  for (let column = Math.ceil(left / SIDE); column * SIDE < right; column++) {
    pen.fillStyle = ink(column);
    pen.fillRect(column * SIDE, 0, 1 / scale, HEIGHT);
  }
  for (let row = 1; row < ROWS; row++) {
    pen.fillStyle = ink(row - 1);
    pen.fillRect(left, row * SIDE, right - left, 1 / scale);
  }
}

function drawTrail(pen: Pen, { trail, sight: { left, width } }: Picture): void {
  for (const [tick, { x, y, pose, big, facing }] of trail.entries()) {
    if (x < left - SIDE || x > left + width + SIDE) continue;
    const last = tick === trail.length - 1;
    if (last || tick % TICKS_BETWEEN_GHOSTS === 0) {
      pen.globalAlpha = last ? 0.7 : 0.35;
      drawHero(pen, pose, big, x, y, facing);
      pen.globalAlpha = 1;
    }
    if (tick % 2) continue;
    box(pen, OUTLINE, x - 1, y - 2, 3, 3);
    box(pen, WHITE, x - 1, y - 2, 2, 2);
  }
}

/** Shows the mark faintly wherever it would land, which for a pipe or a flag is not the cursor. */
function drawPreview(pen: Pen, { shown: { rows, tool, mark, cursor }, look }: Picture): void {
  if (tool !== "paint" && tool !== "rectangle") return;
  const [before, after] = [new Grid(rows), new Grid(rows)];
  paint(after, mark, cursor);
  const reach = isCarried(mark) ? 2 : 0;
  const near = { left: cursor.column - reach, right: cursor.column + reach };
  pen.globalAlpha = 0.6;
  for (const { column, row } of cellsIn({ ...near, top: 0, bottom: ROWS - 1 })) {
    const now = after.at(column, row);
    if (now !== before.at(column, row) && now !== ".")
      drawMark(pen, now, look, column * SIDE, row * SIDE);
  }
  pen.globalAlpha = 1;
}

/** A sign as well as a colour. */
function drawFault(pen: Pen, x: number, y: number): void {
  box(pen, `${ALARM}66`, x, y, SIDE, SIDE);
  pen.lineWidth = 1;
  pen.strokeStyle = ALARM;
  pen.strokeRect(x + 0.5, y + 0.5, SIDE - 1, SIDE - 1);
  box(pen, OUTLINE, x + 9, y - 3, 9, 11);
  box(pen, ALARM, x + 10, y - 2, 7, 9);
  box(pen, WHITE, x + 13, y - 1, 1, 5);
  box(pen, WHITE, x + 13, y + 5, 1, 1);
}

function frame(pen: Pen, { left, top, right, bottom }: Box, color: string, dashes: number[]): void {
  const edges = [left, top, right - left + 1, bottom - top + 1].map((tiles) => tiles * SIDE);
  const [x = 0, y = 0, width = 0, height = 0] = edges;
  for (const [ink, thickness, pattern] of [
    [OUTLINE, 2.5, []],
    [color, 1.25, dashes],
  ] as const) {
    Object.assign(pen, { strokeStyle: ink, lineWidth: thickness });
    pen.setLineDash([...pattern]);
    pen.strokeRect(x, y, width, height);
  }
}
