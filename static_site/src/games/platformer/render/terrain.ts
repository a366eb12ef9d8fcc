/** Drawing the part of the grid that is in view. */

import type { Pen } from "../../../kit/canvas.ts";
import type { World } from "../rules/state.ts";
import { AIR, COIN, GEM, tileAt } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import * as art from "./bestiary.ts";
import type { Look } from "./looks.ts";
import { noise, paint, type Sprite, stand } from "./pixels.ts";
import { PAINTERS, type Setting, trinket } from "./tileset.ts";

const FALSE_WALL = "%";
const EARTH = "#%";
const BUMP_TICKS = 12;
/** Ticks a frame, for the tiles that move. */
const ANIMATED: Record<string, number> = { "?": 12, M: 12, ">": 3, "<": 3, "~": 10, "^": 3 };

export function drawCoin(pen: Pen, x: number, y: number, turn: number): void {
  stand(pen, art.COIN, x, y, Math.max(0.3, Math.abs(Math.cos(turn))));
}

export class Terrain {
  #look: Look;
  #painted = new Map<string, Sprite>();
  #bumpedAt = new Map<number, number>();
  /** As the stage began, since treasure inside a false wall leaves air when it is taken. */
  #hidden: Set<number>;

  constructor(look: Look, world: World) {
    this.#look = look;
    this.#hidden = new Set();
    for (const [column, tiles] of world.columns.entries()) {
      for (const [row, tile] of [...tiles].entries()) {
        const walledIn = (tile === COIN || tile === GEM) && this.hides(column - 1, row);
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

  /** `top` is above the stage when the view is taller than it. */
  draw(pen: Pen, world: World, left: number, top: number, tick: number): void {
    for (let column = left >> 4; column <= (left + pen.canvas.width) >> 4; column++) {
      for (let row = top >> 4; row < ROWS; row++) {
        const tile = tileAt(world, column, row);
        const [x, y] = [column * 16, row * 16];
        if (this.hides(column, row)) {
          pen.fillStyle = this.#look.soil[2];
          pen.fillRect(x, y, 16, 16);
        }
        if (tile === COIN) drawCoin(pen, x + 8, y + 14, tick / 12 + column / 2);
        else if (tile === GEM) stand(pen, art.GEM, x + 8, y + 13 + Math.sin(tick / 14) * 2);
        else if (tile === AIR) this.#decorate(pen, world, column, row);
        else if (tile !== FALSE_WALL) this.#drawTile(pen, world, tile, column, row, tick);
      }
    }
  }

  drawFalseWalls(pen: Pen, world: World, left: number): void {
    for (const place of this.#hidden) {
      const column = Math.floor(place / ROWS);
      if (column * 16 + 16 > left && column * 16 < left + pen.canvas.width) {
        this.#drawTile(pen, world, FALSE_WALL, column, place % ROWS, 0);
      }
    }
  }

  #decorate(pen: Pen, world: World, column: number, row: number): void {
    const frame = Math.floor(noise(column) * 11);
    if (frame > 3 || !this.#look.trinket || tileAt(world, column, row + 1) !== "#") return;
    const setting = { top: false, left: false, right: false, bottom: false, frame };
    pen.drawImage(this.#sprite("trinket", setting), column * 16, row * 16);
  }

  #drawTile(pen: Pen, world: World, tile: string, column: number, row: number, tick: number): void {
    if (!PAINTERS[tile]) return;
    const kin = EARTH.includes(tile) ? `${EARTH}I<>` : tile;
    const open = (x: number, y: number) =>
      y < ROWS &&
      x >= 0 &&
      !kin.includes(tileAt(world, x, y)) &&
      !(kin !== tile && this.hides(x, y));
    const pace = ANIMATED[tile];
    const sprite = this.#sprite(tile, {
      top: open(column, row - 1),
      bottom: open(column, row + 1),
      left: open(column - 1, row),
      right: open(column + 1, row),
      frame: pace ? Math.floor(tick / pace) % 4 : Math.floor(noise(column, row) * 4),
    });
    const since = tick - (this.#bumpedAt.get(column * ROWS + row) ?? -BUMP_TICKS);
    const lift =
      since >= 0 && since < BUMP_TICKS
        ? Math.round(Math.sin((since * Math.PI) / BUMP_TICKS) * 6)
        : 0;
    const crack = tile === "c" && world.cracks.some((at) => at.column === column && at.row === row);
    const shiver = crack ? (tick >> 1) % 2 : 0;
    pen.drawImage(sprite, column * 16 + shiver, row * 16 + (tile === "S" ? lift : -lift));
  }

  #sprite(tile: string, setting: Setting): Sprite {
    const { top, bottom, left, right, frame } = setting;
    const key = tile + (frame * 16 + +top * 8 + +bottom * 4 + +left * 2 + +right);
    let sprite = this.#painted.get(key);
    if (!sprite) {
      sprite = paint(16, 16, (pen) => (PAINTERS[tile] ?? trinket)(pen, this.#look, setting));
      this.#painted.set(key, sprite);
    }
    return sprite;
  }
}
