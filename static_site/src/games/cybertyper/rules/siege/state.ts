import type { Dice } from "../../../../kit/dice.ts";
import { newMeter } from "../meter.ts";
import { FULL_HP, WPM_AT_A_KEY_A_TICK } from "../tuning.ts";
import type { Rules } from "../versions.ts";
import {
  COMBO_A_MULTIPLIER,
  FIRST_PACE,
  type Kind,
  MOST_MULTIPLIER,
  MOST_PACE,
  type Upgrade,
} from "./tuning.ts";

export interface Enemy {
  id: number;
  kind: Kind;
  text: string;
  x: number;
  depth: number;
  speed: number;
  armour: number;
  warden: number;
  launchIn: number;
}

export type Event =
  | { kind: "spawn" | "lock" | "deflect" | "zap" | "land"; enemy: Enemy }
  | { kind: "shot"; enemy: Enemy; text: string }
  | { kind: "slip"; enemy: Enemy | null; text: string }
  | { kind: "crack" | "kill"; enemy: Enemy; text: string; points: number }
  | { kind: "pulse" | "cleared" | "wave" };

export type Siege = ReturnType<typeof emptySiege>;

export function emptySiege(deck: string[], taunts: string[], dice: Dice, rules: Rules) {
  return {
    deck,
    taunts,
    dice,
    rules,
    tick: 0,
    fought: 0,
    over: false,
    score: 0,
    hp: FULL_HP,
    wave: 0,
    pace: FIRST_PACE,
    lettersLeft: 0,
    debuts: [] as Kind[],
    spawnIn: 0,
    lastId: 0,
    lastX: 0,
    enemies: [] as Enemy[],
    locked: 0,
    typed: "",
    strays: 0,
    keys: 0,
    shots: 0,
    slips: 0,
    kills: 0,
    combo: 0,
    maxCombo: 0,
    offer: [] as Upgrade[],
    offeredAt: 0,
    upgrades: [] as Upgrade[],
    pulses: 0,
    slipsForgiven: 0,
    launches: 0,
    meter: newMeter(),
  };
}

/** Text is counted by code points, as Python does. */
export const lengthOf = (text: string) => [...text].length;
export const firstLetter = ([first = ""]: string) => first;
export const percentOf = (whole: number, percent: number) => Math.floor((whole * percent) / 100);

export function target(run: Siege): Enemy | undefined {
  return run.enemies.find(({ id }) => id === run.locked);
}

/** The first of those that have fallen furthest. */
export function lowest(enemies: Enemy[]): Enemy | undefined {
  const depth = Math.max(...enemies.map((enemy) => enemy.depth));
  return enemies.find((enemy) => enemy.depth === depth);
}

export function timesTaken(run: Siege, upgrade: Upgrade): number {
  return run.upgrades.filter((each) => each === upgrade).length;
}

export function multiplier(run: Siege): number {
  return Math.min(MOST_MULTIPLIER, 1 + Math.floor(run.combo / COMBO_A_MULTIPLIER));
}

export function ticksFor(run: Siege, letters: number): number {
  return Math.floor((letters * WPM_AT_A_KEY_A_TICK * 10) / run.pace);
}

export function quicken(run: Siege, percent: number): void {
  run.pace = Math.min(MOST_PACE, percentOf(run.pace, percent));
}

export function pushBack(run: Siege, depth: number): void {
  for (const enemy of run.enemies) enemy.depth = Math.max(0, enemy.depth - depth);
}

export function letGo(run: Siege): void {
  [run.locked, run.typed, run.strays] = [0, "", 0];
}

export function remove(run: Siege, enemy: Enemy): void {
  run.enemies.splice(run.enemies.indexOf(enemy), 1);
  if (run.locked === enemy.id) letGo(run);
  for (const other of run.enemies) if (other.warden === enemy.id) other.warden = 0;
}
