/** Prints the marks, and then the faults of each stage on standard input. */
import { readFileSync } from "node:fs";
import { faults } from "../../static_site/src/games/platformer/rules/limits.ts";
import { MARK_NAMES, MARKS } from "../../static_site/src/games/platformer/rules/marks.ts";

console.log(JSON.stringify([MARKS, Object.keys(MARK_NAMES)]));
for (const { rows, seconds } of JSON.parse(readFileSync(0, "utf8")))
  console.log(JSON.stringify(faults(rows, seconds)));
