/** What painting and erasing do to one cell. They spare the maker all that follows from it. */
import { AIR, FLOOR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import { type Box, type Cell, cellsIn, type Grid } from "./grid.ts";
import { FLAG, LINK, LINKS, PIPE, PLANT, ROOM_WALL, START } from "./palette.ts";
import { isPipe, layPipe, nextLink, pipeAt, pipeUnder, removePipe, seat } from "./pipes.ts";

const STANDING = "@CFKQZ";
const ONE_AT_A_TIME = `${STANDING}[1p/=|*kjW`;

/** A stage has one of each, so they can be moved but never erased or copied. */
export const isUnique = (mark: string): boolean => mark === START || mark === FLAG;

/** Whether a drag carries one of these along, rather than leaving a trail of them. */
export const isCarried = (mark: string): boolean => ONE_AT_A_TIME.includes(mark);

/** Gives the place where something would stand: on top of the cell, or on the ground below it. */
export function footing(grid: Grid, { column, row }: Cell): Cell | undefined {
  while (row >= 0 && FLOOR.has(grid.at(column, row))) row--;
  if (row < 0) return undefined;
  while (row < ROWS && !FLOOR.has(grid.at(column, row + 1))) row++;
  return row < ROWS ? { column, row } : undefined;
}

/** Gives the nearest `footing`, so that a try does not begin in a pit or a wall. */
export function footingNear(grid: Grid, cell: Cell): Cell {
  for (let away = 0; away < grid.width; away++) {
    for (const column of [cell.column - away, cell.column + away]) {
      const found = footing(grid, { column, row: cell.row });
      if (found && !wallIn(grid, column)) return found;
    }
  }
  return cell;
}

export function paint(grid: Grid, mark: string, cell: Cell): void {
  const there = grid.at(cell.column, cell.row);
  if (mark === PIPE) layPipe(grid, cell);
  else if (mark === PLANT || mark === LINK) paintRider(grid, mark, cell);
  else if (STANDING.includes(mark)) stand(grid, mark, cell);
  else if (mark === ROOM_WALL) {
    const free = grid.rows.findIndex((marks) => marks[cell.column] === AIR);
    if (!wallIn(grid, cell.column)) grid.set(cell.column, free, mark);
  } else if (isUnique(there)) {
    const above = FLOOR.has(mark) && footing(withFloorAt(grid, cell), cell);
    if (above && !isUnique(grid.at(above.column, above.row))) {
      grid.set(above.column, above.row, there);
      grid.set(cell.column, cell.row, mark);
    }
  } else if (!isPipe(there) && !LINKS.includes(there) && there !== ROOM_WALL)
    grid.set(cell.column, cell.row, mark);
}

export function erase(grid: Grid, cell: Cell): void {
  const [pipe, there] = [pipeAt(grid, cell), grid.at(cell.column, cell.row)];
  const target = (there === AIR && wallIn(grid, cell.column)) || cell;
  if (pipe) removePipe(grid, pipe);
  else if (!isUnique(there) || grid.find(there).length > 1)
    grid.set(target.column, target.row, AIR);
}

/** Paints a box, or erases it if the mark is air. A pipe takes only the box's height. */
export function fill(grid: Grid, mark: string, box: Box): void {
  if (mark === PIPE) return void layPipe(grid, { column: box.left, row: box.top }, box.bottom);
  // From the bottom up, so that the start or the flag rises with the ground.
  for (const cell of [...cellsIn(box)].reverse()) {
    if (mark === AIR) erase(grid, cell);
    else paint(grid, mark, cell);
  }
}

function withFloorAt(grid: Grid, { column, row }: Cell): Grid {
  const raised = grid.copy();
  raised.set(column, row, "#");
  return raised;
}

function wallIn(grid: Grid, column: number): Cell | undefined {
  const row = grid.rows.findIndex((marks) => marks[column] === ROOM_WALL);
  return row < 0 ? undefined : { column, row };
}

function stand(grid: Grid, mark: string, cell: Cell): void {
  const { column, row } = footing(grid, cell) ?? cell;
  const there = grid.at(column, row);
  if (isUnique(there) || isPipe(there)) return;
  if (isUnique(mark)) for (const old of grid.find(mark)) grid.set(old.column, old.row, AIR);
  grid.set(column, row, mark);
}

function paintRider(grid: Grid, mark: string, cell: Cell): void {
  const rider = mark === LINK ? nextLink(grid) : mark;
  if (!rider) return;
  const near = [0, -1, 1].map((away) => pipeUnder(grid, { ...cell, column: cell.column + away }));
  const pipe = near.find(Boolean) ?? layPipe(grid, { ...cell, row: Math.max(1, cell.row) });
  if (pipe && !(mark === LINK && LINKS.includes(grid.at(pipe.left, pipe.top - 1))))
    seat(grid, pipe, rider);
}
