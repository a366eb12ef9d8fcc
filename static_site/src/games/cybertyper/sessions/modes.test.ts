/** What each mode makes of the field's text, whatever keyboard wrote it. */
import { expect, test } from "vitest";
import type { Ticket } from "../api.ts";
import { layOut } from "../render/layout.ts";
import { sendIn } from "../rules/siege/enemies.ts";
import type { Session } from "../session.ts";
import { Fleet } from "../siege/render/fleet.ts";
import { consistency, countBySecond } from "../summary.ts";
import { Supply } from "../supply.ts";
import { directionOf } from "../typing.ts";
import { FallingSession } from "./falling.ts";
import { SiegeSession } from "./siege.ts";
import { SprintSession } from "./sprint.ts";

const TICKET = { level: 1, mode: "classic", seed: 1, rules_version: 1, seconds: 30 } as Ticket;

/** A run with these words to type, and what it has said of the typing. */
const MODES = {
  async falling(...words: string[]) {
    const supply = new Supply(async (_, count) =>
      Array.from({ length: count }, (_, at) => ({ word: words[at] ?? "0", level: 1, points: 1 })),
    );
    await supply.fetchMore();
    const session = new FallingSession(TICKET, supply);
    while (session.run.falling.length < words.length) session.tick();
    return typing(session);
  },
  sprint: async (...words: string[]) => typing(new SprintSession(TICKET, words)),
  async siege(...words: string[]) {
    const session = new SiegeSession(TICKET, words);
    while (session.phase !== "playing") session.tick();
    for (const [at, text] of words.entries()) {
      sendIn(session.run, "drone");
      Object.assign(session.run.enemies[at] ?? {}, { text });
    }
    return typing(session);
  },
};

function typing<S extends Session>(session: S) {
  const heard: string[] = [];
  session.listen(({ kind }) => {
    if (["hit", "kill", "slip", "wrong"].includes(kind)) heard.push(kind === "kill" ? "hit" : kind);
  });
  function type(keys: string) {
    for (const key of keys) {
      if (key === "\n") session.fire();
      else session.write(key === "\b" ? session.entry.slice(0, -1) : session.entry + key);
    }
  }
  /** An input method shows each of these in turn after what is in the field, and commits the last. */
  function compose(...forms: string[]) {
    const before = session.entry;
    for (const form of forms.slice(0, -1)) session.write(before + form, true);
    session.write(before + forms.at(-1));
  }
  return { session, heard, type, compose };
}

const EVERY_MODE = Object.keys(MODES) as (keyof typeof MODES)[];

test.each(
  EVERY_MODE.flatMap((mode) =>
    [
      ["buenos días", "Buenos Días"],
      ["¿qué tal?", "¿que\u0301 tal?"],
      ["it's 3 o'clock, mr. x", "It’s 3 o’clock, Mr. X"],
      ['say "hi" - now', "say “hi” — now"],
      ["שלום עולם", "שלום עולם"],
      ["السلام عليكم", "السلام عليكم"],
      ["'maybe' later...", "‘maybe’ later…"],
      ["straße", "STRAẞE"],
      ["ab und zu", "ab\u00a0und zu"],
      [
        `${"the quick brown fox ".repeat(3).trim()}!`,
        `${"the quick brown fox ".repeat(3).trim()}!`,
      ],
    ].map(([entry = "", keys]) => ({ mode, entry, keys })),
  ),
)("in $mode, $entry is hit without a slip", async ({ mode, entry, keys }) => {
  const { heard, type, session } = await MODES[mode](entry, "zzz");
  type(`${keys} `);
  expect([heard, session.entry]).toEqual([["hit"], ""]);
});

test.each(EVERY_MODE)("in %s, dead keys and input methods make no slip", async (mode) => {
  const { heard, type, compose } = await MODES[mode]("thé", "日本", "하나", "你好", "cat");
  type("th");
  compose("´", "é");
  type(" ");
  compose("n", "に", "にh", "にほ", "にほん", "日本", "日本");
  type(" ");
  compose("ㅎ", "하", "한", "하나", "하나 ");
  compose("n", "ni", "ni h", "ni hao", "你好");
  type(" ");
  compose("c", "ca", "cat", "cat ");
  expect(heard).toEqual(["hit", "hit", "hit", "hit", "hit"]);
});

test("a space shoots only where no entry on screen goes on with one", async () => {
  const { heard, type, session } = await MODES.falling("el", "el perro", "gato");
  type("el ");
  expect([heard, session.run.typed]).toEqual([[], "el "]);
  type("perro gato el ");
  expect(heard).toEqual(["hit", "hit", "hit"]);
});

test("Enter shoots a word that a phrase begins with", async () => {
  const { type, session } = await MODES.falling("el", "el perro");
  type("el \n");
  expect(session.run.falling.map(({ text }) => text)).toEqual(["el perro"]);
});

test("a Sprint's clock waits for the first key, and a corrected word is still missed", async () => {
  const { type, session } = await MODES.sprint("cat", "dog", "owl");
  for (let tick = 0; tick < 100; tick++) session.tick();
  expect(session.run.tick).toBe(0);
  type("cx\bat dig owl ");
  session.tick();
  expect([session.run.tick, session.entered]).toEqual([1, [true, false, true]]);
  expect([[...session.missed], session.slips]).toEqual([["cat", "dog"], { a: 1, o: 1 }]);
  expect(session.accuracy).toBeCloseTo(11 / 13);
});

test("in a Siege, a slip leaves the field, and the Backspace that follows it costs nothing", async () => {
  const { heard, type, session } = await MODES.siege("cat", "dog");
  type("cax");
  expect(session.entry).toBe("ca");
  type("\bt");
  expect(heard).toEqual(["slip", "hit"]);
});

test("in a Siege, a phone's keyboard may compose several words as one", async () => {
  const { heard, session } = await MODES.siege("cat", "dog");
  for (let end = 1; end <= 6; end++) session.write("catdog".slice(0, end), true);
  expect([heard, session.entry]).toEqual([["hit", "hit"], "catdog"]);
  session.write("catdog ");
  expect([heard, session.entry]).toEqual([["hit", "hit"], ""]);
});

test.each([
  [1280, 620],
  [390, 250],
])("at %i by %i, no word of a full Siege covers another", async (width, height) => {
  const { run } = (await MODES.siege(..."abcdefghij".split("").map((each) => each.repeat(9))))
    .session;
  const fleet = new Fleet((text) => text.length * 0.6);
  const plates = fleet.advance(run, layOut(width, height), 1, 0).map(({ plate }) => plate);
  for (const [index, a] of plates.entries()) {
    expect(Math.min(a.x, a.y, width - a.x - a.width)).toBeGreaterThanOrEqual(0);
    const covered = plates
      .slice(index + 1)
      .filter((b) => Math.abs(a.y - b.y) < a.height && a.x < b.x + b.width && b.x < a.x + a.width);
    expect(covered).toEqual([]);
  }
});

test("consistency is whole for an even typist, and falls with pauses", () => {
  const even = Array.from({ length: 100 }, (_, key) => key * 8);
  expect(consistency(even)).toBe(1);
  expect(consistency(even.map((tick) => tick + 90 * Math.floor(tick / 200)))).toBeLessThan(0.5);
  expect(consistency([0, 8])).toBeNull();
  expect(countBySecond([0, 59, 60, 200], 3)).toEqual([2, 1, 0]);
});

test("text runs as its first letter does", () => {
  expect(["cat", "1. שלום", "سلام", "a שלום"].map(directionOf)).toEqual([
    "ltr",
    "rtl",
    "rtl",
    "ltr",
  ]);
});
