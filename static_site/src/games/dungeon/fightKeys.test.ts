import { expect, test } from "vitest";
import type { Choice, Monster, Run } from "./api.ts";
import { type Aim, fightKeys } from "./fightKeys.ts";
import { describeTurn, figuresOf } from "./intents.ts";
import { carryOn, purposeOf } from "./purposes.ts";

const NAMES = ["Rat", "Ogre", "Imp"];

function choiceOf(move: string): Choice {
  const [verb = "", place] = move.split(":");
  const label = place ? `${verb} ${NAMES[Number(place)]}` : verb;
  return { move, label, detail: `1 focus. ${place}0% to hit`, slot: null };
}

/** Three monsters, of which those that cannot be attacked have fallen. */
function fight(moves: string, { closed = "", ogre = {} as Partial<Monster>, version = 7 } = {}) {
  const monsters = NAMES.map((name, place) => ({
    name,
    hp: moves.includes(`attack:${place}`) ? 9 : 0,
    ...(name === "Ogre" && ogre),
  }));
  return {
    id: "run",
    version,
    log: [],
    events: [],
    choices: moves.split(" ").map(choiceOf),
    unavailable: closed ? [{ ...choiceOf(closed), detail: "It takes 2 focus" }] : [],
    scene: { monsters, items: [], hp: 12, max_hp: 30, shield: 4 },
  } as unknown as Run;
}

function keysOf(run: Run, aim: Aim | null = null) {
  return Object.fromEntries(fightKeys(run, aim).map((key) => [key.digit, key.move ?? key.aim]));
}

const FULL = "attack:0 attack:1 attack:2 ability:0 ability:1 ability:2 special defend finish flee";

test("the fullest fight fits on seven keys", () => {
  expect(keysOf(fight(FULL))).toEqual({
    1: "attack:0",
    2: "attack:1",
    3: "attack:2",
    4: "ability",
    5: "special",
    6: "defend",
    7: "finish",
  });
});

test("an aimed ability takes over the monsters' keys", () => {
  expect(keysOf(fight(FULL), "ability")).toMatchObject({ 1: "ability:0", 3: "ability:2" });
  expect(fightKeys(fight(FULL), null)[3]).toMatchObject({
    label: "ability",
    detail: "1 focus. Then pick a target",
  });
});

test("no key moves when a monster falls or the focus runs out", () => {
  const run = fight("attack:1 attack:2 defend flee", { closed: "ability" });
  expect(keysOf(run)).toEqual({ 2: "attack:1", 3: "attack:2", 6: "defend" });
  expect(fightKeys(run, null)[3]).toMatchObject({ digit: 4, detail: "It takes 2 focus" });
});

test("the last monster answers to every target's key, and needs no aiming", () => {
  const run = fight("attack:2 ability:2 defend flee");
  expect(fightKeys(run, null)[0]).toMatchObject({ move: "attack:2", aliases: [1, 2, 3] });
  expect(keysOf(run)[4]).toBe("ability:2");
});

test("the first rules have no Defend or Finish", () => {
  const roles = fightKeys(fight("attack:0 ability flee"), null).map(({ role }) => role);
  expect(roles).toEqual(["target", "ability"]);
});

test.each(["defend", "finish", "door:0", "perk:0", "relic:0", "answer:0", "swap:0"])(
  "%s is a decision of its own each time",
  (move) => {
    const now = purposeOf(fight(FULL), move);
    expect(now.harmless).toBe(false);
    expect(purposeOf(fight(FULL, { version: 8 }), move).meaning).not.toBe(now.meaning);
  },
);

test("a press made ahead picks no new target, and does not walk into a smash", () => {
  const pressed = { move: "attack:0", ...purposeOf(fight(FULL), "attack:0") };
  expect(carryOn(fight(FULL), pressed)).toBe("attack:0");
  expect(carryOn(fight("attack:2 defend"), pressed)).toBe("attack:2");
  expect(carryOn(fight("attack:1 attack:2 defend"), pressed)).toBeUndefined();
  const ogre = { intent: { kind: "smash" as const, text: "Smashes for 8–20" } };
  expect(carryOn(fight(FULL, { ogre }), pressed)).toBeUndefined();
});

test("an intent's figures", () => {
  expect(figuresOf({ kind: "flurry", text: "", low: 3, high: 8, blows: 2 })).toBe("2×3–8");
  expect(figuresOf({ kind: "steal", text: "", low: 16, high: 16 })).toBe("16");
  expect(figuresOf({ kind: "guard", text: "" })).toBe("");
});

test("a screen reader is told every mark of those still standing", () => {
  const intent = { kind: "smash" as const, text: "Smashes for 8–20" };
  const ogre = { intent, elite: true, phase: 1, poison: 3, exposed: true };
  expect(describeTurn(fight("attack:1", { ogre }).scene, ["Poisoned"])).toBe(
    "Ogre, elite, phase 2, 9 HP, 3 poison, exposed: Smashes for 8–20. You have 12 of 30 HP, 4 shield, Poisoned.",
  );
});
