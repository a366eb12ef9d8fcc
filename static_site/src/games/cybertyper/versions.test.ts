// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { Replay, Ticket } from "./api.ts";
import { fallingRecording } from "./recording.ts";
import { VERSIONS } from "./rules/versions.ts";
import { FallingSession } from "./sessions/falling.ts";
import { Supply } from "./supply.ts";

VERSIONS[99] = { landingDamage: 2500 };

test.each([
  [1, 9000],
  [99, 7500],
])("under version %i, a run and its replay have %i HP after a landing", (rules_version, hp) => {
  const about = { level: 1, mode: "classic", seed: 1, rules_version };
  const words = [{ word: "neon", points: 1 }];
  const recording = fallingRecording({
    ...about,
    about,
    words,
    inputs: { keys: "", gaps: [] },
  } as Replay);
  while (!recording.tick().some(({ kind }) => kind === "land"));
  expect(recording.run.hp).toBe(hp);
  expect(new FallingSession(about as Ticket, new Supply(async () => [])).run.rules).toBe(
    recording.run.rules,
  );
});
