/** What each tool does between a press and its release. */
import { AIR } from "../rules/tiles.ts";
import { erase, fill, isCarried, paint } from "./brushes.ts";
import { type Box, boxBetween, type Cell, cellsAlong, Grid, holds } from "./grid.ts";
import { PIPE } from "./palette.ts";
import { floatAt, landed, type Selection, select, selectThing } from "./selection.ts";

export type Tool = "paint" | "rectangle" | "erase" | "select";

/** What releasing now would leave. */
export interface Outcome {
  rows: string[];
  selection?: Selection;
  /** The rectangle that is being drawn. */
  outline?: Box;
}

/** It is told each cell that the press reaches, beginning with the first. */
export type Stroke = (to: Cell) => Outcome;

/** With air as the `mark`, painting and the rectangle erase. */
export function beginStroke(tool: Tool, mark: string, from: Cell, before: Outcome): Stroke {
  const { rows } = before;
  if (tool === "select") return selecting(from, before);
  if (tool === "erase" || (tool === "paint" && mark === AIR)) return trailing(rows, from, erase);
  if (tool === "rectangle" && (mark === PIPE || !isCarried(mark))) {
    return (to) => {
      const [grid, outline] = [new Grid(rows), boxBetween(from, to)];
      if (mark === PIPE && from.row === to.row) paint(grid, mark, from);
      else fill(grid, mark, outline);
      return { rows: grid.rows, outline };
    };
  }
  if (!isCarried(mark)) return trailing(rows, from, (grid, cell) => paint(grid, mark, cell));
  return (to) => {
    const grid = new Grid(rows);
    paint(grid, mark, to);
    return { rows: grid.rows };
  };
}

function trailing(rows: string[], from: Cell, touch: (grid: Grid, cell: Cell) => void): Stroke {
  const grid = new Grid(rows);
  let last = from;
  touch(grid, from);
  return (to) => {
    for (const cell of cellsAlong(last, to)) touch(grid, cell);
    last = to;
    return { rows: [...grid.rows] };
  };
}

function selecting(from: Cell, { rows, selection }: Outcome): Stroke {
  const held = selection && holds(selection.box, from) ? selection : selectThing(rows, from);
  if (!held) return (to) => ({ rows, selection: select(rows, boxBetween(from, to)) });
  return (to) => {
    const column = held.box.left + to.column - from.column;
    const moved = floatAt(held, { column, row: held.box.top + to.row - from.row });
    return { rows: landed(moved), selection: moved };
  };
}
