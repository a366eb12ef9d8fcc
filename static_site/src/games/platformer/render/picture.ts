/** A still of a stage, drawn from its own tiles. */
import type { Pen } from "../../../kit/canvas.ts";
import { STILL } from "../../../kit/loop.ts";
import { newWorld } from "../rules/setup.ts";
import type { LookName } from "./looks.ts";
import { Scene } from "./scene.ts";

/** As `pictures.COLUMNS` on the server. */
const COLUMNS = 24;
export const [PICTURE_WIDTH, PICTURE_HEIGHT] = [COLUMNS * 16, 216];
const START = "@";
const FOOTING = "#XI-B";

export interface Pictured {
  look: LookName;
  /** A whole stage, which is shown from its start, or the server's excerpt of one. */
  rows: string[];
}

/** Cuts the rows to the picture's width, and stands Pip in them if they lack the start. */
export function framed(rows: string[]): string[] {
  const start = Math.max(...rows.map((row) => row.indexOf(START)));
  const left = Math.max(0, Math.min(start - 3, (rows[0]?.length ?? 0) - COLUMNS));
  const cut = rows.map((row) =>
    row.slice(left, left + COLUMNS).padEnd(COLUMNS, row.endsWith("#") ? "#" : "."),
  );
  if (start >= 0) return cut;
  for (let x = 3; x < COLUMNS - 3; x++) {
    const y = cut.findLastIndex(
      (row, y) =>
        row[x] === "." && cut[y - 1]?.[x] === "." && FOOTING.includes(cut[y + 1]?.[x] ?? "."),
    );
    if (y > 2)
      return cut.map((row, at) => (at === y ? row.slice(0, x) + START + row.slice(x + 1) : row));
  }
  return cut;
}

export function drawPicture(pen: Pen, { look, rows }: Pictured): void {
  pen.imageSmoothingEnabled = false;
  new Scene(newWorld(framed(rows), 60, 1, false), look).draw(pen, STILL);
}
