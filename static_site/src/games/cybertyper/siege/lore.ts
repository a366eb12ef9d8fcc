/** What the player is told of Siege's enemies and upgrades. */
import {
  ARC_EVERY_KILLS,
  GYRO_SLIPS,
  type Kind,
  OVERCLOCK_PACE_PERCENT,
  OVERCLOCK_SCORE_PERCENT,
  REPAIR_HP,
  type Upgrade,
} from "../rules/siege/tuning.ts";
import { FULL_HP } from "../rules/tuning.ts";
import icons from "./upgrades.icons";

/** Shown as the first of its kind arrives. */
export const BRIEFINGS: Partial<Record<Kind, [name: string, advice: string]>> = {
  drone: ["Drone", "Its first letter locks on. Every letter fires."],
  dart: ["Dart", "It is fast. Take it first."],
  splitter: ["Splitter", "It breaks in two, so hit it early."],
  tank: ["Tank", "Its armour takes three words."],
  warden: ["Warden", "It shields its escort until it is destroyed."],
  gunship: ["Gunship", "Shoot its letters down, even in mid-word."],
  boss: ["Overmind", "Type its phrases, spaces and all."],
};

interface Card {
  name: string;
  icon?: string;
  color: string;
  /** What it does once it has been taken this many times. */
  does(times: number): string;
}

export const CARDS: Record<Upgrade, Card> = {
  repair: {
    name: "Repair",
    icon: icons["auto-repair"],
    color: "#7dff9b",
    does: () => `Restores ${(REPAIR_HP * 100) / FULL_HP}% of the shield.`,
  },
  stasis: {
    name: "Stasis beam",
    icon: icons["frozen-orb"],
    color: "#8fd8ff",
    does: (times) => `Your target falls at ${times > 1 ? "a third of its" : "half"} speed.`,
  },
  arc: {
    name: "Arc",
    icon: icons["lightning-branches"],
    color: "#ffd84d",
    does: (times) => `Every ${ARC_EVERY_KILLS[times]}th kill also destroys the lowest enemy.`,
  },
  flak: {
    name: "Flak",
    icon: icons["anti-aircraft-gun"],
    color: "#ff9d4d",
    does: (times) => `Stops ${times > 1 ? "two in three" : "half"} of the letters launched at you.`,
  },
  pulse: {
    name: "Pulse",
    icon: icons["echo-ripples"],
    color: "#3df5ff",
    does: () => "Once, clears the sky as a ship is about to hit. Bosses survive it.",
  },
  overclock: {
    name: "Overclock",
    icon: icons.processor,
    color: "#ff7088",
    does: () =>
      `${OVERCLOCK_SCORE_PERCENT}% more points, but the pace rises ${OVERCLOCK_PACE_PERCENT - 100}%.`,
  },
  gyro: {
    name: "Gyro",
    icon: icons.gyroscope,
    color: "#b58cff",
    does: (times) => `Your combo survives ${GYRO_SLIPS * times} slips in each wave.`,
  },
  shockwave: {
    name: "Shockwave",
    icon: icons["sonic-boom"],
    color: "#ff4fd8",
    does: (times) => `Each kill pushes every enemy back${times > 1 ? " further" : ""}.`,
  },
};
