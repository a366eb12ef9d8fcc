/** Everything that can be drawn, in the groups and the order that the palette shows. */
import { MARK_NAMES } from "../rules/marks.ts";

export const [START, FLAG, PIPE, PIPE_RIGHT, PLANT, ROOM_WALL] = ["@", "F", "[", "]", "p", "/"];
/** The numbers of pipes that lead to each other. The first stands for them all in the palette. */
export const LINKS = "123456789";
export const LINK = "1";

export const GROUPS = [
  { name: "Ground", marks: "#X-Ic%~." },
  { name: "Prizes", marks: "oB?Mh*W" },
  { name: "Motion", marks: "S^><=|" },
  { name: "Creatures", marks: "wsfpKQZ!" },
  { name: "Puzzles", marks: "kDjGTAa" },
  { name: "Course", marks: "[1@CF/" },
];

const BOSS_TIP = "Give it flat ground. Its defeat opens the gates.";
const TIPS: Record<string, string> = {
  "#": "Pip jumps 4 tiles up, and 4 across at a walk.",
  X: "Nothing breaks it.",
  "-": "Pip can jump up through it.",
  I: "Pip slides on it.",
  c: "It gives way under Pip.",
  "%": "It looks like ground, but Pip walks through.",
  "~": "It decorates a pit.",
  ".": "With the rectangle, it clears a whole stretch.",
  o: "Coins show players the way.",
  B: "Big Pip and shells break it.",
  "?": "Hit from below, it gives a coin.",
  M: "Its mushroom makes Pip big.",
  h: "Unseen until it is hit from below.",
  "*": "The stage's secret. Hide it well.",
  W: "Pip can flap once in the air, and glide.",
  S: "It throws Pip 8 tiles up.",
  "^": "It carries Pip upwards.",
  ">": "It carries Pip to the right.",
  "<": "It carries Pip to the left.",
  "=": "It travels 2.5 tiles to each side.",
  "|": "It travels 2.5 tiles up and down.",
  w: "It walks, and can be stomped.",
  s: "Stomp it, then kick its shell.",
  f: "It flies to and fro.",
  p: "It goes into the nearest pipe, or brings its own.",
  K: BOSS_TIP,
  Q: BOSS_TIP,
  Z: "Give it flat ground, and 7 open rows above.",
  "!": "It opens when a boss is beaten.",
  k: "It opens every gold door.",
  D: "It opens for the gold key.",
  j: "It opens every silver door.",
  G: "It opens for the silver key.",
  T: "Hit from below, it flips red and blue blocks.",
  A: "Solid until a switch is hit.",
  a: "Open until a switch is hit.",
  "[": "Press where its top goes. A rectangle makes one that hangs.",
  "1": "Press two pipes, and each leads to the other.",
  "@": "Press to move it.",
  C: "Pip comes back here after a fall.",
  F: "Press to move it.",
  "/": "Beyond the flag, it walls off a bonus room.",
};

export const nameOf = (mark: string): string =>
  ({ [PIPE]: "Pipe", [LINK]: "Pipe link" })[mark] ?? MARK_NAMES[mark] ?? mark;

export const tipFor = (mark: string): string => TIPS[mark] ?? "";

/** Gives the palette's entry for a mark that is found in a stage. */
export const brushFor = (mark: string): string =>
  LINKS.includes(mark) ? LINK : mark === PIPE_RIGHT ? PIPE : mark;

export const groupOf = (mark: string): number =>
  GROUPS.findIndex(({ marks }) => marks.includes(mark));
