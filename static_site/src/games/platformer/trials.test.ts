import { afterEach, expect, test, vi } from "vitest";
import { visit } from "../../kit/account.ts";
import { Store } from "../../kit/store.ts";
import { fetchAhead, hold, nextRun } from "./restarts.ts";
import { RIGHT, RUN, TILE } from "./rules/tuning.ts";
import { type Options, Session } from "./session.ts";
import { PersonalBest, Splits } from "./splits.ts";
import { gapOf, medalFor, timeOf } from "./times.ts";

const rows = [
  ...Array(13).fill(".".repeat(60)),
  `.@${".".repeat(39)}F`.padEnd(60, "."),
  "#".repeat(60),
];
const stage = { title: "Flat", look: "meadow" as const, hint: "", seconds: 60, rows };
const send: Options<null>["send"] = () => new Store({ state: "sending" } as never);

function session(options: Options<null> = {}, assist = false) {
  return new Session({ stage, seed: 1, rules_version: 1, assist }, { send, ...options });
}

function won<S extends Session>(run: S, wait = 0, buttons = RIGHT): S {
  while (!run.world.outcome) run.tick(run.world.tick < wait ? 0 : buttons);
  return run;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("every tick of a minute is written differently, and a medal's own time earns it", () => {
  expect(new Set(Array.from({ length: 3601 }, (_, tick) => timeOf(tick))).size).toBe(3601);
  expect([timeOf(3599), timeOf(3600), gapOf(-21), gapOf(72)]).toEqual([
    "0:59.98",
    "1:00.00",
    "-0.35",
    "+1.20",
  ]);
  const earned = [60, 61, 180, 181, null].map((ticks) => medalFor(ticks, [60, 120, 180]));
  expect(earned).toEqual(["Gold", "Silver", "Bronze", undefined, undefined]);
  expect(medalFor(1, null)).toBeUndefined();
});

test("splits are against the best before the run, which only a faster unassisted clear replaces", () => {
  const best = new PersonalBest();
  const first = won(session({ best }), 30);
  expect([first.toBeat.ticks, first.splits.ticks.length]).toEqual([undefined, 4]);
  won(session({ best }), 40);
  won(session({ best }, true), 0, RIGHT | RUN);
  const faster = won(session({ best }), 10);
  const gaps = faster.splits.ticks.map((at, mark) => at - (faster.toBeat.splits?.[mark] ?? 0));
  expect(gaps).toEqual([-20, -20, -20, -20]);
  expect(best.ticks).toBe(faster.world.tick);

  const stored = new PersonalBest(best.ticks);
  if (best.recording) stored.offer(best.recording);
  expect(stored.splits).toEqual(faster.splits.ticks);
});

test("a room beyond the flag passes no mark, and a short cut passes several", () => {
  const { world } = session();
  const splits = new Splits(world);
  for (const [column, marks] of [
    [55, 0],
    [25, 2],
    [3, 2],
  ] as const) {
    world.hero.x = column * TILE;
    splits.note();
    expect(splits.ticks).toHaveLength(marks);
  }
});

test("restarts reuse an unused ticket, and then take the one fetched ahead, with the new ghost", async () => {
  const options = { best: new PersonalBest(), raceBest: true, raceBy: "time" as const };
  const again = vi.fn(async () => session(options));
  const first = session(options);
  first.tick(RIGHT);
  fetchAhead(first, again);
  const second = await nextRun(first, again);
  fetchAhead(second, again);
  expect(second.ticket).toBe(first.ticket);
  expect([second.world.tick, second.inputs]).toEqual([0, []]);

  const third = await nextRun(won(second, 30), again);
  expect(third.ticket).not.toBe(first.ticket);
  expect(again).toHaveBeenCalledTimes(1);
  expect(won(third).verdict).toBe("You beat Guest's ghost by 0.50 s.");
});

test.each([
  ["has grown old", () => vi.useFakeTimers().advanceTimersByTime(2 * 3600 * 1000)],
  [
    "is another player's",
    () => vi.spyOn(visit, "get").mockReturnValue({ player: { id: "b" } } as never),
  ],
])("a ticket that %s is not used again", async (_, change) => {
  vi.spyOn(visit, "get").mockReturnValue({ player: { id: "a" } } as never);
  const first = session();
  hold(first.ticket);
  change();
  expect((await nextRun(first, session)).ticket).not.toBe(first.ticket);
});
