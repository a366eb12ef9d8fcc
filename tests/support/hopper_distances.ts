/** How far each tile is from a goal, with only a rough idea of gravity, for the search bot to steer by. */
import type { World } from "../../static_site/src/games/platformer/rules/state.ts";
import { SOLID } from "../../static_site/src/games/platformer/rules/tiles.ts";
import { ROWS } from "../../static_site/src/games/platformer/rules/tuning.ts";

/** The bits of a mode, which is all that decides what is open. */
const [GOLD, SILVER, FLIPPED, MODES] = [1, 2, 4, 8];
const KEYS: Record<string, number> = { k: GOLD, j: SILVER };
/** Costs, in tiles of level ground. */
const [CLIMB, PIPE, FLIP, MISSING_BLOCK, TOO_HIGH] = [0.3, 2, 1, 3, 60];
/** The rows that the hero can rise above each of these, if it is not 5. */
const RISES: Record<string, number> = { S: 10, "|": 8, "^": 6 };
const LEAP_COLUMNS = 6;
export const UNREACHABLE = 999;

export type Distances = (column: number, row: number, mode: number) => number;

export function modeOf({ keys, flipped }: World): number {
  return (keys.includes("k") ? GOLD : 0) | (keys.includes("j") ? SILVER : 0) | (+flipped * FLIPPED);
}

function isOpen(tile: string, mode: number): boolean {
  if (tile === "D" || tile === "G") return (mode & (tile === "D" ? GOLD : SILVER)) !== 0;
  if (tile === "A" || tile === "a") return (tile === "A") === mode >= FLIPPED;
  return !SOLID.has(tile) || tile === "!" || tile === "c";
}

/** The cells that are no more than a jump above something to jump from. */
function withinAJump(tiles: string): Uint8Array {
  const within = new Uint8Array(tiles.length).fill(+tiles.includes("W"));
  for (const [cell, tile] of [...tiles].entries()) {
    const surface = SOLID.has(tile) ? !"#X[]/".includes(tiles[cell - 1]) : "-a=|^f".includes(tile);
    const top = cell - Math.min(cell % ROWS, RISES[tile] ?? 5);
    for (let aside = -LEAP_COLUMNS; surface && aside <= LEAP_COLUMNS; aside++) {
      if (top + aside * ROWS >= 0) within.fill(1, top + aside * ROWS, cell + aside * ROWS);
    }
  }
  return within;
}

/** Work back from the gem or the flag, through pipes, past keys and under switches. */
export function distancesTo(goal: "*" | "F", rows: string[]): Distances {
  const columns = [...(rows[0] ?? "")].map((_, x) => rows.map((row) => row[x]).join(""));
  const tiles = columns.map((each) => (each.includes("/") ? "/".repeat(ROWS) : each)).join("");
  const matter = (+tiles.includes("k") * GOLD) | (+tiles.includes("j") * SILVER);
  const mask = matter | (+tiles.includes("T") * FLIPPED);
  const far = new Float64Array(tiles.length * MODES).fill(UNREACHABLE);
  const within = withinAJump(tiles);
  const queue: number[] = [];
  function reach(cell: number, mode: number, distance: number) {
    const node = cell * MODES + mode;
    if (distance >= (far[node] ?? 0) || !isOpen(tiles[cell] ?? "#", mode)) return;
    far[node] = distance;
    queue.push(node);
  }

  const end = tiles.indexOf(goal);
  for (let cell = goal === "F" ? end - (end % ROWS) : end; cell <= end; cell++) {
    for (let mode = 0; mode < MODES; mode++) if ((mode & mask) === mode) reach(cell, mode, 0);
  }
  for (const node of queue) {
    const [cell, mode, distance] = [Math.floor(node / MODES), node % MODES, far[node] ?? 0];
    const [tile, row] = [tiles.charAt(cell), cell % ROWS];
    const foot = cell - row + ROWS;
    const missing = tiles.slice(cell + 1, foot).includes(mode >= FLIPPED ? "A" : "a");
    for (const side of [-ROWS, ROWS])
      reach(cell + side, mode, distance + 1 + +missing * MISSING_BLOCK);
    if (row > 0) reach(cell - 1, mode, distance + CLIMB);
    if (row < ROWS - 1) reach(cell + 1, mode, distance + (within[cell] ? CLIMB : TOO_HIGH));
    if (KEYS[tile]) reach(cell, mode & ~KEYS[tile], distance);
    if (row > 0 && tiles[cell - 1] === "T") reach(cell, mode ^ FLIPPED, distance + FLIP);
    if (tile >= "1" && tile <= "9") {
      reach(tiles.indexOf(tile) + tiles.lastIndexOf(tile) - cell, mode, distance + PIPE);
    }
  }
  return (column, row, mode) => far[(column * ROWS + row) * MODES + mode] ?? UNREACHABLE;
}
