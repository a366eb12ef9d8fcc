/** Replays the runs on standard input, and prints the state at every tick and after every key. */
import { readFileSync } from "node:fs";
import { advance } from "../../static_site/src/games/cybertyper/rules/falling.ts";
import { press } from "../../static_site/src/games/cybertyper/rules/keys.ts";
import { type Event, newRun } from "../../static_site/src/games/cybertyper/rules/state.ts";
import * as tuning from "../../static_site/src/games/cybertyper/rules/tuning.ts";
import { VERSIONS } from "../../static_site/src/games/cybertyper/rules/versions.ts";
import { Dice } from "../../static_site/src/kit/dice.ts";

const values = (_: string, value: unknown) =>
  value && typeof value === "object" ? Object.values(value) : value;

console.log(JSON.stringify({ ...tuning, VERSIONS }));
for (const { level, overdrive, seed, words, log, rules } of JSON.parse(readFileSync(0, "utf8"))) {
  const run = newRun(tuning.LEVELS[level as tuning.LevelNumber], overdrive, new Dice(seed), rules);
  const lines: string[] = [];
  const note = (events: Event[]) => {
    const whole = events.map((event) => ({ kind: "", word: null, amount: 0, ...event }));
    lines.push(JSON.stringify([run, whole], values));
  };
  const wait = (until: number) => {
    while (run.tick < until && !run.over) note(advance(run, (at) => words[at % words.length]));
  };
  for (const [index, key] of [...log.keys].entries()) {
    wait(run.tick + log.gaps[index]);
    note(press(run, key));
  }
  wait(log.ticks);
  console.log(lines.join("\n"));
}
