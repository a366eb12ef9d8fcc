/** Replays Sprints and Sieges from standard input, and prints the state at every tick and key. */
import { readFileSync } from "node:fs";
import { wpmTenths } from "../../static_site/src/games/cybertyper/rules/meter.ts";
import * as siegeKeys from "../../static_site/src/games/cybertyper/rules/siege/keys.ts";
import * as tuning from "../../static_site/src/games/cybertyper/rules/siege/tuning.ts";
import * as waves from "../../static_site/src/games/cybertyper/rules/siege/waves.ts";
import * as sprint from "../../static_site/src/games/cybertyper/rules/sprint.ts";
import { Dice } from "../../static_site/src/kit/dice.ts";

type Log = { ticks: number; keys: string; gaps: number[] };

const values = (_: string, value: unknown) =>
  value && typeof value === "object" ? Object.values(value) : value;

function replay<Run extends { tick: number; over: boolean; deck: string[] }>(
  run: Run,
  rules: { advance(run: Run): object[]; press(run: Run, key: string): object[] },
  { log, blank, wpm }: { log: Log; blank: object; wpm(run: Run): number },
) {
  const lines = [JSON.stringify([run], values)];
  const note = (events: object[]) => {
    const whole = events.map((event) => ({ ...blank, ...event }));
    lines.push(JSON.stringify([Object.values(run).slice(2), whole, wpm(run)], values));
  };
  const wait = (until: number) => {
    while (run.tick < until && !run.over) note(rules.advance(run));
  };
  for (const [index, key] of [...log.keys].entries()) {
    wait(run.tick + (log.gaps[index] ?? 0));
    note(rules.press(run, key));
  }
  wait(log.ticks);
  console.log(lines.join("\n"));
}

console.log(JSON.stringify(tuning));
for (const { deck, lastTick, seed, rules, taunting, log } of JSON.parse(readFileSync(0, "utf8"))) {
  if (lastTick) {
    replay(sprint.newSprint(deck, lastTick), sprint, { log, blank: {}, wpm: sprint.wpmTenths });
    continue;
  }
  replay(
    waves.newSiege(deck, new Dice(seed), rules, { taunting }),
    { ...waves, ...siegeKeys },
    {
      log,
      blank: { kind: "", enemy: null, text: "", points: 0 },
      wpm: (run) => wpmTenths(run.meter, run.tick),
    },
  );
}
