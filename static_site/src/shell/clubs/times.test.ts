import { expect, test } from "vitest";
import { fromNow, hourInDays } from "./times.ts";

test.each([
  ["2027-03-22T09:00:30Z", "in under a minute"],
  ["2027-03-22T08:59:30Z", "just now"],
  ["2027-03-22T10:30:00Z", "in 90 minutes"],
  ["2027-03-23T15:00:00Z", "in 30 hours"],
  ["2027-03-29T08:30:00Z", "in 7 days"],
  ["2027-03-22T06:00:00Z", "3 hours ago"],
])("%s is %s", (moment, words) => {
  expect(fromNow(moment, Date.parse("2027-03-22T09:00:00Z"))).toBe(words);
});

test("a week on is the same hour of the wall clock, across a month's end", () => {
  expect(hourInDays(7, new Date(2027, 2, 26, 9, 41))).toBe("2027-04-02T09:00");
});
