/** Making a stage longer or shorter. Each gives the rows as they were if that cannot be done. */
import { NARROWEST, WIDEST } from "../rules/limits.ts";
import { AIR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import { widthOf } from "./drawing.ts";
import { Grid } from "./grid.ts";
import { FLAG, LINKS, PIPE_RIGHT, START } from "./palette.ts";
import { tidyPipes } from "./pipes.ts";

const GROUND = "#XI";
/** Columns that shortening leaves after the flag. */
const RUN_OUT = 3;
const ROOM = [
  "/##################",
  "/##################",
  "/##################",
  "/##################",
  "/##################",
  "/..................",
  "/..................",
  "/..................",
  "/..................",
  "/........oooooo....",
  "/..1.....oooooo....",
  "/..[]..............",
  "/..[]..............",
  "/##################",
  "/##################",
];

/** Puts columns in before `column`, which carry on its ground. */
export function insertColumns(rows: string[], column: number, count: number): string[] {
  const at = rows.some((row) => row[column] === PIPE_RIGHT) ? Math.max(0, column - 1) : column;
  const added = Math.min(count, WIDEST - widthOf(rows));
  return rows.map((row) => {
    const mark = row[at] ?? AIR;
    return row.slice(0, at) + (GROUND.includes(mark) ? mark : AIR).repeat(added) + row.slice(at);
  });
}

/** Takes columns out, but for those of the start and the flag. */
export function removeColumns(rows: string[], left: number, right: number): string[] {
  let kept = rows;
  for (let at = right; at >= left && widthOf(kept) > NARROWEST; at--) {
    if (kept.some((row) => row[at] === START || row[at] === FLAG)) continue;
    kept = kept.map((row) => row.slice(0, at) + row.slice(at + 1));
  }
  const grid = new Grid(kept);
  tidyPipes(grid, { left, right: left + 2, top: 0, bottom: ROWS - 1 });
  return grid.rows;
}

/** Adds or removes columns just before the flag. Bare ones beyond it are the first to go. */
export function withLength(rows: string[], length: number): string[] {
  const grid = new Grid(rows);
  const flag = grid.find(FLAG)[0]?.column ?? grid.width - 1;
  if (length >= grid.width) return insertColumns(rows, flag, length - grid.width);

  const bare = (column: number) => rows.every((row) => (GROUND + AIR).includes(row[column] ?? "?"));
  let spare = 0;
  while (spare < grid.width - length && bare(flag + RUN_OUT + 1 + spare)) spare++;
  const trimmed = removeColumns(rows, flag + RUN_OUT + 1, flag + RUN_OUT + spare);
  const start = grid.find(START)[0]?.column ?? 0;
  return removeColumns(trimmed, Math.max(start + 2, flag - widthOf(trimmed) + length), flag - 1);
}

/** Adds a bonus room at the end, whose pipe waits for its other end. */
export function withRoom(rows: string[]): string[] {
  const grid = new Grid(rows);
  const link = [...LINKS].find((each) => !grid.find(each).length);
  if (!link || grid.width + widthOf(ROOM) > WIDEST) return rows;
  const room = ROOM.map((row, index) => (index ? row.replace("/", AIR) : row).replace("1", link));
  return rows.map((row, index) => row + room[index]);
}
