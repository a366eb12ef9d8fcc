import { expect, test } from "vitest";
import type { Racer } from "./api.ts";
import {
  byNearness,
  namesOf,
  ordinal,
  placeSoFar,
  podiumOf,
  ranked,
  scoreOf,
} from "./standings.ts";

const racer = (name: string, score: number, more: Partial<Racer> = {}) =>
  ({ name, score, place: null, me: false, finished: false, wpm: null, ...more }) as Racer;
const names = (racers: Racer[]) => racers.map(({ name }) => name).join("");
const field = (me: string) =>
  [..."ABCDE"].map((name, index) => racer(name, 50 - index, { me: name === me }));

test("the nearest rival is the one ahead, or for the leader the one behind", () => {
  expect([..."ACE"].map((me) => names(byNearness(field(me))))).toEqual(["ABCDE", "CBDAE", "EDCBA"]);
});

test("equal scores share a place so far, and no score has none", () => {
  const racers = [racer("A", 5), racer("B", 9), racer("C", 9), racer("D", 0)];
  expect(racers.map((each) => placeSoFar(each, racers))).toEqual([3, 1, 1, null]);
});

test("a score that was only reported comes after every verified place", () => {
  expect(names(ranked([racer("A", 999), racer("B", 1, { place: 1 })]))).toBe("BA");
});

test("a tie shares a step of the podium, and nobody stands on it without a score", () => {
  const placed = [racer("A", 9, { place: 1 }), racer("B", 9, { place: 1 })];
  expect(podiumOf([...placed, racer("C", 0, { place: 3 })]).map(names)).toEqual(["AB", "", ""]);
});

test("a Sprint shows the speed so far, and then the verified WPM", () => {
  const typing = racer("A", 20.4, { wpm: 40.8 });
  expect([scoreOf(typing, "sprint"), scoreOf({ ...typing, finished: true }, "sprint")]).toEqual([
    "41",
    "20.4",
  ]);
});

test("places and crowds are put into words", () => {
  expect([1, 2, 3, 11, 22, 30].map(ordinal).join()).toBe("1st,2nd,3rd,11th,22nd,30th");
  expect([namesOf(field("").slice(2)), namesOf(field(""))]).toEqual([
    "C, D, and E",
    "A, B, and 3 others",
  ]);
});
