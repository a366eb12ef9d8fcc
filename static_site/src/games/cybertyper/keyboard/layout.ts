/** A US QWERTY keyboard, measured in keys, and the finger that touch typing gives to each. */

export const FINGERS = [
  "little finger",
  "ring finger",
  "middle finger",
  "index finger",
  "thumb",
] as const;
export type Finger = (typeof FINGERS)[number];
export type Side = "left" | "right";

export interface Cap {
  label: string;
  x: number;
  row: number;
  width: number;
}

export interface Key extends Cap {
  /** What it types alone, then with Shift. */
  types: string;
  side: Side;
  finger: Finger;
}

export const KEYS_ACROSS = 15;

/** `fingers` has an index into FINGERS for each key, and the left hand has the first `left` keys. */
function rowOf(
  row: number,
  x: number,
  left: number,
  plain: string,
  shifted: string,
  fingers: string,
) {
  return [...plain].map(
    (letter, at): Key => ({
      label: letter.toUpperCase(),
      x: x + at,
      row,
      width: 1,
      types: letter + shifted[at],
      side: at < left ? "left" : "right",
      finger: FINGERS[Number(fingers[at])] as Finger,
    }),
  );
}

function wide(label: string, types: string, row: number, x: number, width: number): Key {
  return { label, types, row, x, width, side: x ? "right" : "left", finger: "little finger" };
}

export const CHARACTER_KEYS = [
  ...rowOf(0, 0, 6, "`1234567890-=", "~!@#$%^&*()_+", "0012333321000"),
  ...rowOf(1, 1.5, 5, "qwertyuiop[]\\", "QWERTYUIOP{}|", "0123333210000"),
  ...rowOf(2, 1.75, 5, "asdfghjkl;'", 'ASDFGHJKL:"', "01233332100"),
  ...rowOf(3, 2.25, 5, "zxcvbnm,./", "ZXCVBNM<>?", "0123333210"),
];
export const SPACE: Key = { ...wide("Space", " ", 4, 4.25, 6), finger: "thumb" };
const SHIFT = { left: wide("Shift", "", 3, 0, 2.25), right: wide("Shift", "", 3, 12.25, 2.75) };
export const KEYS = [
  ...CHARACTER_KEYS,
  SPACE,
  SHIFT.left,
  SHIFT.right,
  wide("Back", "\b", 0, 13, 2),
  wide("Enter", "\n", 2, 12.75, 2.25),
];

const BY_CHARACTER = new Map(KEYS.flatMap((key) => [...key.types].map((each) => [each, key])));

export const keyOf = (character: string) => BY_CHARACTER.get(character);

/** Returns the character's key, then any Shift, which the other hand holds. */
export function keysToPress(character: string): Key[] {
  const key = keyOf(character);
  if (!key) return [];
  return key.types[0] === character ? [key] : [key, SHIFT[key.side === "left" ? "right" : "left"]];
}
