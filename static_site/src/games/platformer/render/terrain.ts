/** Drawing the part of the grid that is in view. */

import type { Pen } from "../../../kit/canvas.ts";
import type { World } from "../rules/state.ts";
import { AIR, COIN, CRUMBLING, ROOM_WALL, SPRING, tileAt } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import * as art from "./bestiary.ts";
import type { Look } from "./looks.ts";
import { box, noise, paint, type Sprite, stand } from "./pixels.ts";
import { COIN_FRAMES, PAINTERS, trinket } from "./tileset.ts";

const FALSE_WALL = "%";
const EARTH = "#%";
const FLIPPING = "TAa";
const BUMP_TICKS = 12;
/** Ticks a frame, for the tiles that move. */
const ANIMATED: Record<string, number> = { "?": 12, M: 12, ">": 3, "<": 3, "~": 10, "^": 3, o: 5 };
/** The tiles whose pictures depend on their neighbours. */
const SHAPED = "#%[]-DG";
const FLOATING = "*Wkj";
const [TOP, BOTTOM, LEFT, RIGHT] = [8, 4, 2, 1];
export const ALL_SIDES = 15;

const painted = new Map<Look, Map<string, Sprite>>();

/** Gives a tile's picture. `open` has a bit for each side that is open to the air. */
export function tileSprite(look: Look, tile: string, open: number, frame: number): Sprite {
  const sprites = painted.get(look) ?? new Map<string, Sprite>();
  const key = tile + (frame * 16 + open);
  let sprite = sprites.get(key);
  if (!sprite) {
    const has = (side: number) => (open & side) > 0;
    const setting = {
      top: has(TOP),
      bottom: has(BOTTOM),
      left: has(LEFT),
      right: has(RIGHT),
      frame,
    };
    sprite = paint(16, 16, (pen) => (PAINTERS[tile] ?? trinket)(pen, look, setting));
    painted.set(look, sprites.set(key, sprite));
  }
  return sprite;
}

/** A tile that is ready to draw. */
interface Cell {
  tile: string;
  row: number;
  frames: Sprite[];
}

interface Column {
  /** Its own tiles and its neighbours', from which it was made. */
  from: (string | undefined)[];
  cells: Cell[];
  /** What goes on upwards from its top row. */
  above: Cell | undefined;
}

/** A column's false walls, which never change, and the hollow behind them. */
interface FalseWalls {
  face: Sprite;
  hollow: Sprite;
}

/** What is in view, in the stage's pixels. `top` is above the stage if the view is taller. */
export interface Span {
  left: number;
  top: number;
  width: number;
}

export function drawCoin(pen: Pen, x: number, y: number, turn: number): void {
  stand(pen, art.COIN, x, y, Math.max(0.3, Math.abs(Math.cos(turn))));
}

/** Works out each column once, so that a frame costs one image a tile however full the view is. */
export class Terrain {
  #look: Look;
  #world: World;
  #columns = new Map<number, Column>();
  #falseWalls = new Map<number, FalseWalls | null>();
  #bumpedAt = new Map<number, number>();
  /** As the stage began, since treasure inside a false wall leaves air when it is taken. */
  #hidden = new Set<number>();

  constructor(look: Look, world: World) {
    this.#look = look;
    this.#world = world;
    for (const [column, tiles] of world.columns.entries()) {
      for (const [row, tile] of [...tiles].entries()) {
        const walledIn = (tile === COIN || FLOATING.includes(tile)) && this.hides(column - 1, row);
        if (tile === FALSE_WALL || walledIn) this.#hidden.add(column * ROWS + row);
      }
    }
  }

  hides(column: number, row: number): boolean {
    return row >= 0 && row < ROWS && this.#hidden.has(column * ROWS + row);
  }

  bump(column: number, row: number, tick: number): void {
    this.#bumpedAt.set(column * ROWS + row, tick);
  }

  draw(pen: Pen, { left, top, width }: Span, tick: number): void {
    const cracked = new Set(this.#world.cracks.map(({ column, row }) => column * ROWS + row));
    for (let column = left >> 4; column <= (left + width - 1) >> 4; column++) {
      const { cells, above } = this.#column(column);
      const hollow = this.#falseWallsOf(column)?.hollow;
      if (hollow) pen.drawImage(hollow, column * 16, 0);
      for (let row = top >> 4; above && row < 0; row++)
        pen.drawImage(this.#frame(above, column, tick), column * 16, row * 16);
      for (const cell of cells) {
        const { tile, row } = cell;
        const shiver = tile === CRUMBLING && cracked.has(column * ROWS + row) ? (tick >> 1) % 2 : 0;
        const y = row * 16 - this.#rise(cell, column, tick);
        pen.drawImage(this.#frame(cell, column, tick), column * 16 + shiver, y);
      }
    }
  }

  drawFalseWalls(pen: Pen, { left, width }: Span): void {
    for (let column = left >> 4; column <= (left + width - 1) >> 4; column++) {
      const face = this.#falseWallsOf(column)?.face;
      if (face) pen.drawImage(face, column * 16, 0);
    }
  }

  /** Walls off whatever is in view outside the stretch from `from` to `to`. */
  drawBeyond(pen: Pen, { left, top, width }: Span, from: number, to: number): void {
    const wall = tileSprite(this.#look, ROOM_WALL, 0, 0);
    for (let x = left & ~15; x < left + width; x += 16) {
      if (x >= from && x < to) continue;
      for (let y = top & ~15; y < ROWS * 16; y += 16) pen.drawImage(wall, x, y);
    }
  }

  #frame({ tile, frames }: Cell, column: number, tick: number): Sprite {
    const pace = ANIMATED[tile];
    const index = pace
      ? Math.floor(tick / pace) + (tile === COIN ? column : 0)
      : +this.#world.flipped;
    return frames[index % frames.length] ?? art.STAR;
  }

  /** Gives how far a tile is above its place, as it bobs or after a bump. */
  #rise({ tile, row }: Cell, column: number, tick: number): number {
    if (FLOATING.includes(tile)) return Math.round(Math.sin(tick / 14) * 2);
    const since = tick - (this.#bumpedAt.get(column * ROWS + row) ?? -BUMP_TICKS);
    if (since < 0 || since >= BUMP_TICKS) return 0;
    return Math.round(Math.sin((since * Math.PI) / BUMP_TICKS) * (tile === SPRING ? -6 : 6));
  }

  #column(column: number): Column {
    const { columns } = this.#world;
    const known = this.#columns.get(column);
    if (known?.from.every((tiles, at) => tiles === columns[column - 1 + at])) return known;
    const rows = [...Array(ROWS).keys()];
    const cellAt = (row: number) => this.#cell(tileAt(this.#world, column, row), column, row);
    const made = {
      from: [columns[column - 1], columns[column], columns[column + 1]],
      cells: rows.flatMap((row) => cellAt(row) ?? []).filter(({ tile }) => tile !== FALSE_WALL),
      above: tileAt(this.#world, column, 0) === AIR ? undefined : cellAt(-1),
    };
    this.#columns.set(column, made);
    return made;
  }

  #falseWallsOf(column: number): FalseWalls | null {
    const known = this.#falseWalls.get(column);
    if (known !== undefined) return known;
    const rows = [...Array(ROWS).keys()].filter((row) => this.hides(column, row));
    const layer = (draw: (pen: Pen, row: number) => void) =>
      paint(16, ROWS * 16, (pen) => {
        for (const row of rows) draw(pen, row);
      });
    const made = rows.length
      ? {
          face: layer((pen, row) => {
            for (const wall of this.#cell(FALSE_WALL, column, row)?.frames ?? [])
              pen.drawImage(wall, 0, row * 16);
          }),
          hollow: layer((pen, row) => box(pen, this.#look.soil[2], 0, row * 16, 16, 16)),
        }
      : null;
    this.#falseWalls.set(column, made);
    return made;
  }

  #cell(tile: string, column: number, row: number): Cell | undefined {
    const look = this.#look;
    if (tile === AIR) {
      const kind = Math.floor(noise(column) * 11);
      if (kind > 3 || !look.trinket || tileAt(this.#world, column, row + 1) !== "#") return;
      return { tile, row, frames: [tileSprite(look, "trinket", 0, kind)] };
    }
    if (!PAINTERS[tile]) return;
    const open = SHAPED.includes(tile) ? this.#openSides(tile, column, row) : 0;
    const count =
      tile === COIN ? COIN_FRAMES : ANIMATED[tile] ? 4 : FLIPPING.includes(tile) ? 2 : 1;
    const first = EARTH.includes(tile) ? Math.floor(noise(column, row) * 4) : 0;
    const frames = Array.from({ length: count }, (_, at) =>
      tileSprite(look, tile, open, first + at),
    );
    return { tile, row, frames };
  }

  #openSides(tile: string, column: number, row: number): number {
    const kin = EARTH.includes(tile) ? `${EARTH}I<>` : tile;
    const open = (side: number, x: number, y: number) => {
      const joined = kin.includes(tileAt(this.#world, x, y)) || (kin !== tile && this.hides(x, y));
      return y < ROWS && x >= 0 && !joined ? side : 0;
    };
    const upright = open(TOP, column, row - 1) + open(BOTTOM, column, row + 1);
    return upright + open(LEFT, column - 1, row) + open(RIGHT, column + 1, row);
  }
}
