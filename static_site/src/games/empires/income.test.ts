import { expect, test } from "vitest";
import { broughtForward, lastIncomeAt } from "./income.ts";

const at = (seconds: number) => new Date(seconds * 1000).toISOString();
const goods = (peasants = 0, coins = 0, scrolls = 0) => ({ peasants, coins, scrolls });

/** A gang brings 4 peasants every 30 s, and the capital 0.1 coins a minute until 200 s. */
const REALM = {
  changes_at: null,
  resources: goods(1, 0.2),
  actions: [{ missing: goods(8, 0.1), covered_at: at(60) }],
  buildings: [{ missing: goods(10, 0, 2), covered_at: null }],
  dilemmas: [{ answers: [{ missing: goods(5) }] }],
  labours: [
    { repeats: true, ends_at: at(10), time: 30 },
    { repeats: false, ends_at: at(20), time: 30 },
  ],
  income: {
    gathered: goods(2),
    streams: [
      { yields: goods(4), next_at: at(10), every: 30, until: null },
      { yields: goods(0, 0.1), next_at: at(60), every: 60, until: at(200) },
    ],
  },
};

test("nothing changes before the first income", () => {
  expect(broughtForward(REALM, 9999)).toBe(REALM);
  expect([9999, 10_000, 69_000].map((now) => lastIncomeAt(REALM, now))).toEqual([0, 10e3, 60e3]);
});

test("income is added, what is missing shrinks, and only a repeating labour goes round", () => {
  expect(broughtForward(REALM, 60_000)).toMatchObject({
    resources: goods(9, 0.3),
    actions: [{ missing: goods(), covered_at: null }],
    buildings: [{ missing: goods(2, 0, 2) }],
    dilemmas: [{ answers: [{ missing: goods() }] }],
    labours: [{ ends_at: at(70) }, { ends_at: at(20) }],
    income: { gathered: goods(10, 0.1), per_minute: goods(8, 0.1) },
  });
});

test("buildings stop when the stores are full, and gangs go on", () => {
  const { resources, income } = broughtForward(REALM, 3600_000);
  expect([resources, income.per_minute]).toEqual([goods(481, 0.5), goods(8)]);
});

test("two steps come to the same as one", () => {
  expect(broughtForward(broughtForward(REALM, 75_000), 500_000)).toEqual(
    broughtForward(REALM, 500_000),
  );
});

test("it stops where the server must be asked", () => {
  expect(broughtForward({ ...REALM, changes_at: at(40) }, 3600_000).resources.peasants).toBe(9);
});
