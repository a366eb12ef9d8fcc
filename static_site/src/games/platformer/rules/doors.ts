import { tell, type World } from "./state.ts";
import { AIR, KEY_OF, setTile, tileAt } from "./tiles.ts";
import { SECOND, TILE, TILE_SHIFT } from "./tuning.ts";

export function knock(world: World): void {
  const { x, y, half, height } = world.hero;
  for (let column = (x - half - 1) >> TILE_SHIFT; column <= (x + half) >> TILE_SHIFT; column++) {
    for (let row = (y - height - 1) >> TILE_SHIFT; row <= y >> TILE_SHIFT; row++) {
      const key = KEY_OF[tileAt(world, column, row)];
      if (key && world.keys.includes(key)) {
        open(world, column, Math.max(row, 0));
      } else if (key && world.tick >= world.rattlesAt) {
        world.rattlesAt = world.tick + SECOND;
        tell(world, "locked", column * TILE + TILE / 2, row * TILE);
      }
    }
  }
}

function open(world: World, column: number, touched: number): void {
  const door = tileAt(world, column, touched);
  let row = touched;
  while (row > 0 && tileAt(world, column, row - 1) === door) row--;
  for (; tileAt(world, column, row) === door; row++) {
    setTile(world, column, row, AIR);
    tell(world, "door", column * TILE + TILE / 2, row * TILE);
  }
}
