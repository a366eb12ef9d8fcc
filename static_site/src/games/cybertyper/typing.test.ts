import { expect, test } from "vitest";
import type { Ticket } from "./api.ts";
import { FallingSession } from "./sessions/falling.ts";
import { Supply } from "./supply.ts";
import { keysBetween, plain } from "./typing.ts";

/** A run with these words falling, and all that it has said of the typing. */
async function falling(...words: string[]) {
  const supply = new Supply(async (_, count) =>
    Array.from({ length: count }, (_, at) => ({ word: words[at] ?? "0", level: 1, points: 1 })),
  );
  await supply.fetchMore();
  const session = new FallingSession(
    { level: 1, mode: "practice", seed: 1, rules_version: 1 } as Ticket,
    supply,
  );
  const heard: string[] = [];
  session.listen(({ kind }) => ["hit", "slip", "wrong"].includes(kind) && heard.push(kind));
  while (session.run.falling.length < words.length) session.tick();
  function type(keys: string) {
    for (const key of keys) {
      if (key === "\n") session.fire();
      else session.write(session.entry + key);
    }
  }
  return { session, heard, type };
}

test.each([
  ["istanbul", "İSTANBUL"],
  ["i\u0307stanbul", "İstanbul"],
  ["i\u0307stanbul", "istanbul"],
  ["diyet", "DİYET"],
  ["ılık", "ILIK"],
  ["ılık", "Ilık"],
  ["straße", "STRAẞE"],
  ["straße", "STRASSE"],
  ["straße", "strasse"],
  ["κόσμος", "ΚΌΣΜΟΣ"],
  ["κόσμος", "ΚΟΣΜΟΣ"],
  ["κόσμος", "κόσμοσ"],
  ["ταΐζω", "ΤΑΪΖΩ"],
  ["café", "CAFE\u0301"],
  ["việt", "vie\u0323\u0302t"],
  ["हिंदी", "हिंदी"],
])("%s typed as %s is a hit and no slip", async (word, keys) => {
  const { heard, type } = await falling("zzz", word);
  type(`${keys}\n`);
  expect(heard).toEqual(["hit"]);
});

test.each([
  ["café", ["caf", "caf´", "café"]],
  ["가나다", ["ㄱ", "가", "간", "가나", "가낟", "가나다"]],
  ["さくら", ["s", "さ", "さk", "さく", "さくr", "さくら"]],
  ["你好", ["ni", "ni hao", "你hao", "你好"]],
])("%s composed in steps is a hit and no slip", async (word, steps) => {
  const { session, heard, type } = await falling(word);
  for (const step of steps) session.write(step, true);
  session.write(word);
  type("\n");
  expect(heard).toEqual(["hit"]);
});

test.each([
  ["café", "cafe"],
  ["café", "CAFE"],
  ["cafe", "café"],
  ["sıra", "sira"],
])("%s typed as %s is still a slip and a miss", async (word, keys) => {
  const { heard, type } = await falling(word);
  type(`${keys}\n`);
  expect(heard).toEqual(["slip", "wrong"]);
});

test("a phone that composes every word still has its slips counted", async () => {
  const { session, heard } = await falling("cat");
  for (const step of ["c", "cx", "c", "ca"]) session.write(step, true);
  expect(heard).toEqual(["slip"]);
});

test("capitals that fit two words shoot the one that is whole", async () => {
  const { session, type } = await falling("kirli", "kır");
  type("KIR\n");
  expect(session.run.shot.map(({ text }) => text)).toEqual(["kır"]);
});

test.each([
  ["cxt dog ", ["slip", "wrong", "hit"]],
  ["ca dog ", ["wrong", "hit"]],
  ["  cat  dog ", ["hit", "hit"]],
])("a space in %j spoils no later word", async (keys, expected) => {
  const { session, heard, type } = await falling("cat", "dog");
  type(keys);
  expect([heard, session.entry]).toEqual([expected, ""]);
});

test("the field's text is read as a word", () => {
  expect([" Cat ", "CAFE\u0301", "a\n\ud800"].map(plain)).toEqual(["cat", "café", "a"]);
});

test("an edit anywhere in the field becomes keys", () => {
  expect(keysBetween("cxt", "cat")).toEqual(["\b", "\b", "a", "t"]);
  expect(keysBetween("a𝒳", "a")).toEqual(["\b"]);
});
