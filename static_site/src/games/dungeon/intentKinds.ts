import type { Intent } from "./intents.ts";

interface IntentKind {
  icon: string;
  word: string;
  does: string;
  /** What the player can do about it. */
  answer: string;
}

export const INTENT_KINDS: Record<Intent["kind"], IntentKind> = {
  strike: {
    icon: "pointy-sword",
    word: "Strike",
    does: "One blow, which may miss.",
    answer: "Kill it first, or Defend to take a quarter.",
  },
  flurry: {
    icon: "crossed-swords",
    word: "Flurry",
    does: "Two blows, each of which may miss.",
    answer: "Kill it first, or Defend to take a quarter.",
  },
  wind_up: {
    icon: "hourglass",
    word: "Winds up",
    does: "No blow this turn, and a smash on the next.",
    answer: "Attack now, and answer the smash next turn.",
  },
  smash: {
    icon: "flat-hammer",
    word: "Smash",
    does: "Triple damage that cannot miss.",
    answer: "Defend to parry it and expose the monster, or interrupt it with enough damage.",
  },
  guard: {
    icon: "checked-shield",
    word: "Guard",
    does: "It does not attack, and takes half damage unless it is exposed.",
    answer: "Attack another, or use the lull to heal or Defend.",
  },
  heal: {
    icon: "heart-plus",
    word: "Heal",
    does: "It heals the monster that has lost most HP.",
    answer: "Interrupt it with enough damage.",
  },
  steal: {
    icon: "grab",
    word: "Steal",
    does: "It takes some of your gold.",
    answer: "Defend to guard your purse, or kill it first.",
  },
  summon: {
    icon: "hunting-horn",
    word: "Summon",
    does: "It calls another monster, which is worth nothing.",
    answer: "Interrupt it with enough damage.",
  },
  run: {
    icon: "run",
    word: "Run",
    does: "It leaves, with any gold that it stole.",
    answer: "Kill it, or interrupt it with enough damage.",
  },
  idle: {
    icon: "night-sleep",
    word: "Idle",
    does: "It loses this turn.",
    answer: "Attack freely.",
  },
};
