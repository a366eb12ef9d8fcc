/** Pipes, which go down and come up whole, with the plant or the link that rides on top. */
import { AIR, FLOOR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import { type Box, type Cell, cellsIn, type Grid } from "./grid.ts";
import { FLAG, LINKS, PIPE, PIPE_RIGHT, PLANT, START } from "./palette.ts";

export const isPipe = (mark: string): boolean => mark === PIPE || mark === PIPE_RIGHT;
export const isRider = (mark: string): boolean => mark === PLANT || LINKS.includes(mark);

/** Gives the whole pipe that a cell is part of. */
export function pipeAt(grid: Grid, { column, row }: Cell): Box | undefined {
  const left = grid.at(column, row) === PIPE_RIGHT ? column - 1 : column;
  if (grid.at(left, row) !== PIPE) return undefined;
  let [top, bottom] = [row, row];
  while (grid.at(left, top - 1) === PIPE) top--;
  while (grid.at(left, bottom + 1) === PIPE) bottom++;
  return { left, top, right: left + 1, bottom };
}

/** Gives the pipe that a cell is in, or is above with nothing solid between. */
export function pipeUnder(grid: Grid, { column, row }: Cell): Box | undefined {
  while (row < ROWS && !FLOOR.has(grid.at(column, row))) row++;
  return pipeAt(grid, { column, row });
}

/** Takes a pipe away, and gives what rode on it. */
export function removePipe(grid: Grid, pipe: Box): string | undefined {
  for (const { column, row } of cellsIn(pipe)) grid.set(column, row, AIR);
  const rider = grid.at(pipe.left, pipe.top - 1);
  if (!isRider(rider)) return undefined;
  grid.set(pipe.left, pipe.top - 1, AIR);
  return rider;
}

/** Lays a pipe from a cell down to `bottom`, or to the ground. One that is there changes height. */
export function layPipe(grid: Grid, cell: Cell, bottom?: number): Box | undefined {
  const old = bottom === undefined ? pipeUnder(grid, cell) : pipeAt(grid, cell);
  const taken = (column: number) => isPipe(grid.at(column, cell.row)) || column >= grid.width;
  const left = old?.left ?? (taken(cell.column + 1) ? cell.column - 1 : cell.column);
  const blocked = (row: number) => [left, left + 1].every((at) => FLOOR.has(grid.at(at, row)));
  const crossing = (row: number) =>
    grid.at(left, row) === PIPE_RIGHT || grid.at(left + 1, row) === PIPE;
  let last = bottom ?? old?.bottom ?? cell.row;
  if (bottom === undefined && !old)
    while (last < ROWS - 1 && !blocked(last + 1) && !crossing(last + 1)) last++;

  const pipe = { left, top: cell.row, right: left + 1, bottom: last };
  const inTheWay = ({ column, row }: Cell) =>
    column < 0 || crossing(row) || [START, FLAG].includes(grid.at(column, row));
  if ([...cellsIn(pipe)].some(inTheWay)) return undefined;
  const rider = old && removePipe(grid, old);
  for (const { column, row } of cellsIn(pipe))
    grid.set(column, row, column === left ? PIPE : PIPE_RIGHT);
  if (rider) seat(grid, pipe, rider);
  return pipe;
}

/** Puts a plant or a link on top of a pipe. */
export function seat(grid: Grid, { left, top }: Box, rider: string): void {
  if (![START, FLAG, PIPE, PIPE_RIGHT].includes(grid.at(left, top - 1)))
    grid.set(left, top - 1, rider);
}

/** Gives the number of a link that waits for its other end, or else a new one, if any is left. */
export function nextLink(grid: Grid): string | undefined {
  const withEnds = (ends: number) => [...LINKS].find((link) => grid.find(link).length === ends);
  return withEnds(1) ?? withEnds(0);
}

/** Clears the halves of pipes that a change to a box has left. */
export function tidyPipes(grid: Grid, { left, right }: Box): void {
  const around = [...cellsIn({ left: left - 1, right: right + 1, top: 0, bottom: ROWS - 1 })];
  for (const { column, row } of around) {
    const mark = grid.at(column, row);
    const stray =
      (mark === PIPE && grid.at(column + 1, row) !== PIPE_RIGHT) ||
      (mark === PIPE_RIGHT && grid.at(column - 1, row) !== PIPE);
    if (stray) grid.set(column, row, AIR);
  }
}
