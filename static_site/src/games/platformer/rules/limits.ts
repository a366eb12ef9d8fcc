/** What is wrong with a player's stage. */
import { MARKS } from "./marks.ts";
import { CROWD_COLUMNS, columnsOf, LIVING, PIPE_NUMBERS } from "./setup.ts";
import * as tiles from "./tiles.ts";
import { ROWS } from "./tuning.ts";

export { CROWD_COLUMNS, LIVING };
export const [NARROWEST, WIDEST] = [16, 600];
export const [FEWEST_SECONDS, MOST_SECONDS] = [10, 390];
export const BOSSES = "KQZ";
export const LIFTS = "=|";
export const [MOST_CREATURES, MOST_CROWDED] = [80, 8];
export const [MOST_LIFTS, MOST_LIFTS_TOGETHER, LIFT_COLUMNS] = [30, 5, 12];
export const [MOST_BOSSES, MOST_CHECKPOINTS] = [3, 20];

const FIRM = [...tiles.FLOOR].filter((tile) => tile !== tiles.RED_BLOCK && !tiles.KEY_OF[tile]);
const CAN_CLOSE = [...tiles.SOLID, tiles.BLUE_BLOCK];
const STANDING: Record<string, string> = { "@": "The start", C: "A checkpoint", F: "The flag" };
const NEEDS = [
  [tiles.GATE, BOSSES, "A gate needs a boss to open it."],
  ["D", "k", "A gold door needs a gold key somewhere in the stage."],
  ["G", "j", "A silver door needs a silver key somewhere in the stage."],
  ["Aa", tiles.SWITCH, "Red and blue blocks need a switch to flip them."],
] as const;

/** A broken limit, and its tile counted from 0, if it has one. */
export interface Fault {
  column: number | null;
  row: number | null;
  message: string;
}

type Place = [x: number, y: number];

class Grid {
  columns: string[];
  #places = new Map<string, Place[]>();

  constructor(rows: readonly string[]) {
    this.columns = columnsOf(rows);
    for (const [x, column] of this.columns.entries()) {
      for (const [y, mark] of [...column].entries()) {
        if (!this.#places.get(mark)?.push([x, y])) this.#places.set(mark, [[x, y]]);
      }
    }
  }

  get marks(): string[] {
    return [...this.#places.keys()];
  }

  find(marks: Iterable<string>): Place[] {
    const places = [...marks].flatMap((mark) => this.#places.get(mark) ?? []);
    return places.sort(([x, y], [otherX, otherY]) => x - otherX || y - otherY);
  }

  at(x: number, y: number): string {
    return this.columns[x]?.[y] ?? tiles.AIR;
  }
}

const at = (column: number, row: number, message: string): Fault => ({ column, row, message });
const nowhere = (message: string): Fault => ({ column: null, row: null, message });
const each = (places: Place[], message: string) => places.map(([x, y]) => at(x, y, message));

export function faults(rows: readonly string[], seconds: number): Fault[] {
  const width = rows[0]?.length ?? 0;
  if (rows.length !== ROWS || rows.some((row) => row.length !== width))
    return [nowhere(`A stage has ${ROWS} rows of the same length.`)];
  if (width < NARROWEST || width > WIDEST)
    return [nowhere(`A stage is ${NARROWEST} to ${WIDEST} tiles long.`)];
  const grid = new Grid(rows);
  const found = [strays, course, pipes, needs, crowds, costs].flatMap((check) => [...check(grid)]);
  if (!(seconds >= FEWEST_SECONDS && seconds <= MOST_SECONDS))
    found.push(nowhere(`The timer is ${FEWEST_SECONDS} to ${MOST_SECONDS} seconds.`));
  return found;
}

function strays(grid: Grid): Iterable<Fault> {
  return each(grid.find(grid.marks.filter((mark) => !MARKS.includes(mark))), "This is not a tile.");
}

function* course(grid: Grid): Iterable<Fault> {
  const [starts, flags] = [grid.find("@"), grid.find("F")];
  for (const [name, places] of Object.entries({ start: starts, flag: flags })) {
    const message = `A stage needs exactly one ${name}.`;
    yield* places.length ? each(places.slice(1), message) : [nowhere(message)];
  }
  const [startX, flagX] = [starts[0]?.[0] ?? 0, flags[0]?.[0] ?? 0];
  for (const [x, y] of grid.find("@CF")) {
    const mark = grid.at(x, y);
    if (!FIRM.includes(grid.at(x, y + 1)))
      yield at(x, y, `${STANDING[mark]} must stand on the ground.`);
    if (mark !== "@" && starts.length === 1 && flags.length === 1 && (x <= startX || x > flagX))
      yield at(x, y, "From left to right must come the start, any checkpoints, and the flag.");
  }
  for (const [x, y] of grid.find(tiles.ROOM_WALL)) {
    if (x < flagX && y === ROWS >> 1)
      yield at(x, y, "A room's wall goes to the right of the flag.");
  }
}

function* pipes(grid: Grid): Iterable<Fault> {
  for (const [x, y] of grid.find("[]")) {
    if (grid.at(x, y) === "[" ? grid.at(x + 1, y) !== "]" : grid.at(x - 1, y) !== "[")
      yield at(x, y, "A pipe is two tiles wide.");
  }
  for (const [x, y] of grid.find("p")) {
    if (grid.at(x, y + 1) !== "[") yield at(x, y, "A plant goes above the left half of a pipe.");
  }
  for (const number of PIPE_NUMBERS) {
    const ends = grid.find(number);
    for (const [x, y] of ends) {
      if (grid.at(x, y + 1) !== "[")
        yield at(x, y, "An entrance goes above the left half of a pipe.");
      else if (CAN_CLOSE.includes(grid.at(x + 1, y)))
        yield at(x + 1, y, "This blocks the entrance of a pipe.");
    }
    const unpaired = ends.length === 1 ? ends : ends.slice(2);
    yield* each(unpaired, `Entrance ${number} must be on exactly two pipes.`);
  }
}

function* needs(grid: Grid): Iterable<Fault> {
  for (const [marks, needed, message] of NEEDS) {
    if (!grid.find(needed).length) yield* each(grid.find(marks).slice(0, 1), message);
  }
}

function* crowds(grid: Grid): Iterable<Fault> {
  const living = grid.find(LIVING);
  yield* each(
    crowded(living, MOST_CROWDED, CROWD_COLUMNS),
    `Over ${MOST_CROWDED} creatures are within ${CROWD_COLUMNS} tiles.`,
  );
  yield* each(
    living.slice(MOST_CREATURES),
    `A stage has at most ${MOST_CREATURES} creatures, counting mushrooms.`,
  );
  yield* each(grid.find(LIFTS).slice(MOST_LIFTS), `A stage has at most ${MOST_LIFTS} lifts.`);
}

function* costs(grid: Grid): Iterable<Fault> {
  const bosses = grid.find(BOSSES);
  yield* each(bosses.slice(MOST_BOSSES), `A stage has at most ${MOST_BOSSES} bosses.`);
  yield* each(crowded(bosses, 1, CROWD_COLUMNS), `Bosses must be ${CROWD_COLUMNS} tiles apart.`);
  yield* each(
    crowded(grid.find(LIFTS), MOST_LIFTS_TOGETHER, LIFT_COLUMNS),
    `Over ${MOST_LIFTS_TOGETHER} lifts are within ${LIFT_COLUMNS} tiles.`,
  );
  yield* each(
    grid.find("C").slice(MOST_CHECKPOINTS),
    `A stage has at most ${MOST_CHECKPOINTS} checkpoints.`,
  );
}

function crowded(places: Place[], most: number, columns: number): Place[] {
  return places.slice(most).filter(([x], index) => x - (places[index]?.[0] ?? 0) < columns);
}
