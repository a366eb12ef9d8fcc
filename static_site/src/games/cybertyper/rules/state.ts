import type { Dice } from "../../../kit/dice.ts";
import { newMeter } from "./meter.ts";
import { FULL_HP, type Level } from "./tuning.ts";
import { FIRST } from "./versions.ts";

export type WordSource = (index: number) => [text: string, points: number];

export interface Word {
  text: string;
  points: number;
  x: number;
  droppedAt: number;
  burstsAt: number;
}

export type Event =
  | { kind: "spawn" | "burst" | "land"; word: Word }
  | { kind: "hit" | "slip"; word: Word; amount: number }
  | { kind: "wrong" | "fever" | "wave" };

export type Run = ReturnType<typeof newRun>;

export function newRun(level: Level, overdrive: boolean, dice: Dice, rules = FIRST) {
  return {
    level,
    overdrive,
    dice,
    rules,
    tick: 0,
    over: false,
    scoreHalves: 0,
    combo: 0,
    maxCombo: 0,
    hp: FULL_HP,
    feverLeft: 0,
    wave: 1,
    pacePercent: 100,
    spawnIn: 1,
    nextWord: 0,
    fallen: 0,
    falling: [] as Word[],
    shot: [] as Word[],
    typed: "",
    keys: 0,
    hits: 0,
    wrongEntries: 0,
    meter: newMeter(),
  };
}

/** The lowest word that begins with what is typed. */
export function target(run: Run): Word | undefined {
  return run.typed ? run.falling.find((word) => word.text.startsWith(run.typed)) : undefined;
}
