/** A selected piece of the stage. It floats, so that moving it on uncovers what it had covered. */
import { AIR, FLOOR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import { isUnique } from "./brushes.ts";
import { widthOf } from "./drawing.ts";
import { type Box, boxBetween, type Cell, cellsIn, clamp, Grid } from "./grid.ts";
import { PIPE, PIPE_RIGHT } from "./palette.ts";
import { isRider, pipeAt, tidyPipes } from "./pipes.ts";

export interface Selection {
  box: Box;
  /** The piece's own rows. */
  piece: string[];
  /** The stage without it. */
  under: string[];
}

/** Selects a box, grown so that it splits no pipe and leaves no rider behind. */
export function select(rows: string[], wanted: Box): Selection {
  const grid = new Grid(rows);
  const box = { ...wanted };
  const has = (edge: Partial<Box>, test: (cell: Cell) => boolean) =>
    [...cellsIn({ ...box, ...edge })].some(test);
  const is = (mark: string) => (cell: Cell) => grid.at(cell.column, cell.row) === mark;
  const ridden = ({ column, row }: Cell) =>
    grid.at(column, row) === PIPE && isRider(grid.at(column, row - 1));
  while (box.left > 0 && has({ right: box.left }, is(PIPE_RIGHT))) box.left--;
  while (box.right < grid.width - 1 && has({ left: box.right }, is(PIPE))) box.right++;
  if (has({ bottom: box.top }, ridden)) return select(rows, { ...box, top: box.top - 1 });

  const piece = rows
    .slice(box.top, box.bottom + 1)
    .map((row) => row.slice(box.left, box.right + 1));
  for (const { column, row } of cellsIn(box)) grid.set(column, row, AIR);
  return { box, piece, under: grid.rows };
}

/** Selects the creature, item or pipe in a cell, which can then be dragged at once. */
export function selectThing(rows: string[], cell: Cell): Selection | undefined {
  const grid = new Grid(rows);
  const mark = grid.at(cell.column, cell.row);
  const pipe = pipeAt(grid, isRider(mark) ? { ...cell, row: cell.row + 1 } : cell);
  if (pipe) return select(rows, pipe);
  const scenery = FLOOR.has(mark) || ".o^~%a".includes(mark);
  return scenery ? undefined : select(rows, boxBetween(cell, cell));
}

/** Gives a piece that floats over the stage, as near to the corner as it fits. */
export function floatAt({ piece, under }: Omit<Selection, "box">, corner: Cell): Selection {
  const left = clamp(corner.column, 0, widthOf(under) - widthOf(piece));
  const top = clamp(corner.row, 0, ROWS - piece.length);
  const right = Math.min(left + widthOf(piece), widthOf(under)) - 1;
  return { piece, under, box: { left, top, right, bottom: top + piece.length - 1 } };
}

/** Gives the stage with the piece in it. Its air covers nothing, and nothing covers the start. */
export function landed({ box, piece, under }: Selection): string[] {
  const grid = new Grid(under);
  for (const { column, row } of cellsIn(box)) {
    const mark = piece[row - box.top]?.[column - box.left] ?? AIR;
    if (mark !== AIR && !isUnique(grid.at(column, row))) grid.set(column, row, mark);
    else if (isUnique(mark)) grid.set(column, row ? row - 1 : 1, mark);
  }
  tidyPipes(grid, box);
  return grid.rows;
}

/** Gives the piece without what a stage cannot have twice. */
export const copyOf = ({ piece }: Selection): string[] =>
  piece.map((row) => row.replace(/[@F1-9]/g, AIR));

/** Gives the stage without the piece, but for its start and its flag. */
export const without = (selection: Selection): string[] =>
  landed({ ...selection, piece: selection.piece.map((row) => row.replace(/[^@F]/g, AIR)) });
