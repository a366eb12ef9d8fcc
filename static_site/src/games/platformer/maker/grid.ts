/** A stage's rows while they are being changed, and boxes of its cells. */
import { AIR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import { widthOf } from "./drawing.ts";

export interface Cell {
  column: number;
  row: number;
}

/** In cells, with every edge included. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const sameCell = (a: Cell, b: Cell): boolean => a.column === b.column && a.row === b.row;

export const boxBetween = (a: Cell, b: Cell): Box => ({
  left: Math.min(a.column, b.column),
  top: Math.min(a.row, b.row),
  right: Math.max(a.column, b.column),
  bottom: Math.max(a.row, b.row),
});

export const holds = ({ left, top, right, bottom }: Box, { column, row }: Cell): boolean =>
  left <= column && column <= right && top <= row && row <= bottom;

export function* cellsIn({ left, top, right, bottom }: Box): Generator<Cell> {
  for (let column = left; column <= right; column++)
    for (let row = top; row <= bottom; row++) yield { column, row };
}

/** Gives the cells after `from` up to `to`, so that a quick stroke has no gaps. */
export function* cellsAlong(from: Cell, to: Cell): Generator<Cell> {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  for (let step = 1; step <= steps; step++) {
    const along = (length: number) => Math.round((length * step) / steps);
    yield { column: from.column + along(across), row: from.row + along(down) };
  }
}

export class Grid {
  readonly rows: string[];
  readonly width: number;

  constructor(rows: string[]) {
    this.rows = [...rows];
    this.width = widthOf(rows);
  }

  copy(): Grid {
    return new Grid(this.rows);
  }

  /** Beyond the stage there is air. */
  at(column: number, row: number): string {
    return this.rows[row]?.[column] ?? AIR;
  }

  /** Does nothing beyond the stage. */
  set(column: number, row: number, mark: string): void {
    const marks = this.rows[row];
    if (marks?.[column]) this.rows[row] = marks.slice(0, column) + mark + marks.slice(column + 1);
  }

  find(mark: string): Cell[] {
    return this.rows.flatMap((marks, row) => {
      const found: Cell[] = [];
      for (let at = marks.indexOf(mark); at >= 0; at = marks.indexOf(mark, at + 1))
        found.push({ column: at, row });
      return found;
    });
  }

  nearest({ column, row }: Cell): Cell {
    return { column: clamp(column, 0, this.width - 1), row: clamp(row, 0, ROWS - 1) };
  }
}
