/** Every mark that a stage can be drawn with. */
import { PIPE_NUMBERS } from "./setup.ts";

export const MARKS = ".#XB?Mh[]-o*%S~I><c^!@CF=|wsfpKQWkDjGTAaZ/123456789";

// biome-ignore format: one family to a line
export const MARK_NAMES: Record<string, string> = {
  ".": "Air", "#": "Ground", X: "Stone", "-": "Ledge", "%": "False wall", "~": "Lava", "/": "Room wall",
  B: "Brick", "?": "Coin block", M: "Mushroom block", h: "Hidden block",
  "[": "Pipe, left half", "]": "Pipe, right half",
  o: "Coin", "*": "Gem", W: "Wings",
  S: "Spring", I: "Ice", c: "Crumbling stone", ">": "Belt to the right", "<": "Belt to the left",
  "^": "Updraft", "=": "Sideways lift", "|": "Upright lift",
  k: "Gold key", D: "Gold door", j: "Silver key", G: "Silver door",
  T: "Switch", A: "Red block", a: "Blue block",
  "@": "Start", C: "Checkpoint", F: "Flag",
  w: "Turnip", s: "Snail", f: "Bee", p: "Plant",
  K: "Turnip King", Q: "Old Boiler", Z: "Storm Heron", "!": "Boss gate",
  ...Object.fromEntries([...PIPE_NUMBERS].map((number) => [number, `Entrance ${number}`])),
};
