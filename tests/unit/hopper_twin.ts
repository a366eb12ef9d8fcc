/** Replays the runs on standard input, and prints the state at every tick. */
import { readFileSync } from "node:fs";
import { newWorld } from "../../static_site/src/games/platformer/rules/setup.ts";
import { step } from "../../static_site/src/games/platformer/rules/step.ts";
import * as tuning from "../../static_site/src/games/platformer/rules/tuning.ts";
import { VERSIONS } from "../../static_site/src/games/platformer/rules/versions.ts";

const rows = (things: object[]) => things.map(Object.values);

console.log(JSON.stringify(tuning));
console.log(JSON.stringify(VERSIONS));
for (const run of JSON.parse(readFileSync(0, "utf8"))) {
  const world = newWorld(run.rows, run.seconds, run.seed, run.endless, run.rules);
  const lines: string[] = [];
  let before: string[] = [];
  for (const [ticks, buttons] of run.inputs) {
    for (let tick = 0; tick < ticks && !world.outcome; tick++) {
      step(world, buttons);
      const { columns, hero, creatures, lifts, cracks, pipes, ...others } = world;
      const { rules, solid, floor, awake, ...rest } = others;
      const things = [hero, ...creatures, ...lifts, ...cracks, ...pipes, rest];
      const changed = columns.filter((column, index) => column !== before[index]);
      lines.push(JSON.stringify([changed, rows(things)]));
      before = [...columns];
    }
  }
  console.log(lines.join("\n"));
}
