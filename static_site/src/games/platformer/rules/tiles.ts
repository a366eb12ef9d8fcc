/** The stage's grid. Tiles are the characters of a stage file. */
import type { World } from "./state.ts";
import { ROWS } from "./tuning.ts";

export const AIR = ".";
export const STONE = "X";
export const BRICK = "B";
export const COIN_BLOCK = "?";
export const MUSHROOM_BLOCK = "M";
export const HIDDEN_BLOCK = "h";
export const SPENT = "u";
export const LEDGE = "-";
export const COIN = "o";
export const GEM = "*";
export const SPRING = "S";
export const ICE = "I";
export const BELT_RIGHT = ">";
export const BELT_LEFT = "<";
export const CRUMBLING = "c";
export const UPDRAFT = "^";
export const GATE = "!";
export const WINGS = "W";
export const SWITCH = "T";
export const RED_BLOCK = "A";
export const BLUE_BLOCK = "a";
export const ROOM_WALL = "/";
/** The key that opens each kind of door. */
export const KEY_OF: Record<string, string> = { D: "k", G: "j" };

/** As a stage begins. A switch changes them, so the rules ask `world.solid` and `world.floor`. */
export const SOLID = new Set("#XB?Mu[]SI><c!/TDGA");
export const FLOOR = new Set([...SOLID, LEDGE]);

/** The top row goes on upwards, the ends are walls, and there is nothing below. */
export function tileAt(world: World, column: number, row: number): string {
  const tiles = world.columns[column];
  if (tiles === undefined) return STONE;
  return row < ROWS ? tiles.charAt(Math.max(row, 0)) : AIR;
}

export function setTile(world: World, column: number, row: number, tile: string): void {
  const [tiles, at] = [world.columns[column] ?? "", Math.max(row, 0)];
  world.columns[column] = tiles.slice(0, at) + tile + tiles.slice(at + 1);
}
