import { expect, test } from "vitest";
import { codeIn, idInLink } from "./typed.ts";

test.each([
  [" 7k2m-x9qd ", { code: "7K2M-X9QD", likely: true }],
  ["7k2mx9qd", { code: "7K2M-X9QD", likely: true }],
  ["７Ｋ２ＭーＸ９ＱＤ", { code: "7K2M-X9QD", likely: true }],
  ["7K2M–X9QD", { code: "7K2M-X9QD", likely: true }],
  ["Lava Cave", { code: "LAVA-CAVE", likely: false }],
  ["Lava Castle", undefined],
])("%s as a code", (text, read) => expect(codeIn(text)).toEqual(read));

test("a pasted link gives its stage", () => {
  const id = "0123456789abcdef";
  expect(idInLink(`https://arcade.example/platformer/stage/${id}?ghost=1`)).toBe(id);
  expect(idInLink(id)).toBeUndefined();
});
