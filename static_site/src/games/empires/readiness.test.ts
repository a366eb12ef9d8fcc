import { expect, test } from "vitest";
import { countReady, priceOfRest } from "./readiness.ts";

const goods = (peasants = 0, coins = 0, scrolls = 0) => ({ peasants, coins, scrolls });

test("the count takes all the points as one, and only buildings that can be raised", () => {
  const raisable = { known: true, barred: null, missing: goods() };
  const others = [{ known: false }, { barred: "No plot is free." }, { missing: goods(1) }];
  const buildings = [raisable, ...others.map((change) => ({ ...raisable, ...change }))];
  const realm = { dilemmas: [{}, {}], news: [{}], skill_points: 7, buildings, won_at: null };
  expect(countReady(realm)).toBe(5);
});

test.each([
  [59.3, 39],
  [59.2, null],
])("with %d coins, the rest of an adventure that costs 20.3 is offered at %s", (coins, price) => {
  const realm = { market: { peasants: 10, scrolls: 19 }, resources: goods(0, coins) };
  expect(priceOfRest(realm, { cost: goods(2, 20.3, 1), missing: goods(2, 0, 1) })).toBe(price);
});
