/** Painting a stage's tiles, each 16 pixels square. */

import type { Pen } from "../../../kit/canvas.ts";
import { BLOCK_MARK, COIN, GEM, KEYS, WINGS } from "./bestiary.ts";
import type { Look, Shades } from "./looks.ts";
import { box, noise, OUTLINE, oval, type Sprite, stand } from "./pixels.ts";

/** Which sides are open to the air, and a variant or frame of animation from 0. */
export interface Setting {
  top: boolean;
  left: boolean;
  right: boolean;
  bottom: boolean;
  frame: number;
}

type Painter = (pen: Pen, look: Look, setting: Setting) => void;

function slab(pen: Pen, [light, middle, dark]: Shades): void {
  box(pen, OUTLINE, 0, 0, 16, 16);
  box(pen, dark, 1, 1, 15, 14);
  box(pen, light, 0, 1, 14, 13);
  box(pen, light, 1, 0, 14, 1);
  box(pen, middle, 2, 2, 12, 12);
}

function rivets(pen: Pen, color: string): void {
  for (const x of [3, 12]) for (const y of [3, 12]) box(pen, color, x, y);
}

const ground: Painter = (pen, { turf, soil, trinket }, { top, left, right, bottom, frame }) => {
  box(pen, soil[1], 0, 0, 16, 16);
  for (let pebble = 0; pebble < 3; pebble++) {
    const [x, y] = [1 + noise(frame, pebble) * 11, 1 + pebble * 5 + noise(pebble, frame) * 2];
    box(pen, soil[2], x, y + 1, 4 - pebble, 1);
    box(pen, soil[0], x, y, 3 - (pebble >> 1), 1);
  }
  if (left) box(pen, soil[0], 1, 0, 1, 16);
  if (right) box(pen, soil[2], 13, 0, 2, 16);
  if (bottom) box(pen, soil[2], 0, 13, 16, 2);
  for (let x = 0; top && x < 16; x++) {
    const depth = trinket ? 5 + ([0, 1, 2, 2, 1, 0, 1, 1][x % 8] ?? 0) : 5;
    box(pen, turf[2], x, 0, 1, depth + 2);
    box(pen, turf[1], x, 0, 1, depth);
    box(pen, turf[0], x, 1, 1, x % 3 ? 2 : 1);
    if (!trinket) for (let y = 1; y < 5; y++) if ((x + y) % 8 < 4) box(pen, turf[2], x, y);
  }
  if (top) box(pen, OUTLINE, 0, 0, 16, 1);
  if (left) box(pen, OUTLINE, 0, 0, 1, 16);
  if (right) box(pen, OUTLINE, 15, 0, 1, 16);
  if (bottom) box(pen, OUTLINE, 0, 15, 16, 1);
  if (top && left) pen.clearRect(0, 0, 1, 1);
  if (top && right) pen.clearRect(15, 0, 1, 1);
};

/** One hairline crack gives it away. */
const falseWall: Painter = (pen, look, setting) => {
  ground(pen, look, setting);
  if (!setting.left) return;
  for (const [y, x] of [3, 4, 4, 5, 6, 5, 5, 6, 7].entries()) box(pen, OUTLINE, x, y + 3);
};

const brick: Painter = (pen, { brick: [light, middle, dark] }) => {
  box(pen, dark, 0, 0, 16, 16);
  for (const [x, y, width] of [
    [0, 0, 7],
    [8, 0, 7],
    [0, 5, 3],
    [4, 5, 7],
    [12, 5, 4],
    [0, 10, 7],
    [8, 10, 7],
  ] as const) {
    box(pen, middle, x, y + 1, width, 4);
    box(pen, light, x, y + 1, width - 1, 1);
  }
  box(pen, OUTLINE, 0, 0, 16, 1);
  box(pen, OUTLINE, 0, 15, 16, 1);
};

const questionBlock: Painter = (pen, _, { frame }) => {
  slab(pen, ["#b8fff0", frame === 0 ? "#4fe3d2" : "#22bfb8", "#137a8c"]);
  pen.drawImage(BLOCK_MARK, 4, frame < 2 ? 4 : 3);
};

function pipe(side: number): Painter {
  return (pen, { pipe: [light, middle, dark] }, { top }) => {
    pen.translate(-16 * side, 0);
    const tube = (x: number, y: number, width: number, height: number) => {
      box(pen, OUTLINE, x, y, width, height);
      box(pen, middle, x + 1, y, width - 2, height);
      box(pen, light, x + 4, y, 4, height);
      box(pen, light, x + 9, y, 1, height);
      box(pen, dark, x + width - 7, y, 6, height);
      box(pen, dark, x + width - 9, y, 1, height);
    };
    tube(1, 0, 30, 16);
    if (!top) return;
    tube(0, 0, 32, 7);
    for (const y of [0, 7]) box(pen, OUTLINE, 0, y, 32, 1);
    box(pen, dark, 2, 8, 28, 2);
    for (let x = 3; x < 30; x += 8) {
      box(pen, OUTLINE, x, 3, 2, 2);
      box(pen, "#fff", x, 3);
    }
  };
}

const ledge: Painter = (pen, { turf, soil }, { left, right }) => {
  const [from, to] = [left ? 1 : 0, right ? 15 : 16];
  box(pen, OUTLINE, 0, 1, 16, 6);
  box(pen, OUTLINE, from, 0, to - from, 9);
  box(pen, soil[1], from, 1, to - from, 7);
  box(pen, soil[2], from, 7, to - from, 1);
  for (let x = from; x < to; x++) box(pen, turf[1], x, 1, 1, x % 4 ? 4 : 3);
  box(pen, turf[0], from, 1, to - from, 1);
};

function belt(way: number): Painter {
  return (pen, _, { frame }) => {
    box(pen, OUTLINE, 0, 0, 16, 16);
    box(pen, "#4a4560", 0, 1, 16, 7);
    for (let x = -8; x < 24; x += 8) {
      for (let y = 0; y < 5; y++) {
        box(
          pen,
          way > 0 ? "#7dff9b" : "#ff9430",
          x + way * (2 * frame - Math.abs(y - 2)),
          y + 2,
          2,
        );
      }
    }
    for (const x of [4, 12]) {
      oval(pen, "#aab4cc", x, 12, 3);
      box(pen, OUTLINE, x - 1 + (frame >> 1), 11 + (((frame + 1) >> 1) & 1));
    }
  };
}

function door(metal: Shades, wood: Shades, round: boolean): Painter {
  return (pen, _, { top, bottom }) => {
    box(pen, OUTLINE, 0, 0, 16, 16);
    box(pen, metal[0], 1, 0, 7, 16);
    box(pen, metal[2], 8, 0, 7, 16);
    box(pen, wood[1], 3, 0, 10, 16);
    for (const x of [3, 6, 9, 12]) box(pen, wood[2], x, 0, 1, 16);
    for (const y of [...(top ? [0] : []), ...(bottom ? [13] : [])]) {
      box(pen, OUTLINE, 0, y, 16, 3);
      box(pen, metal[1], 1, y ? y : 1, 14, 2);
    }
    const plate = round ? [2, 3, 4, 4, 4, 4, 3, 2] : [1, 2, 3, 4, 5, 5, 4, 3, 2, 1];
    for (const [down, half] of plate.entries()) {
      const y = 8 - plate.length / 2 + down;
      box(pen, OUTLINE, 7 - half, y, half * 2 + 2);
      box(pen, down < 4 ? metal[0] : metal[1], 8 - half, y, half * 2);
    }
    box(pen, OUTLINE, 7, 6, 2, 5);
    box(pen, OUTLINE, 6, 6, 4, 2);
  };
}

/** Each of the two kinds has a shape as well as a colour: half of its width, from the top down. */
const RED = {
  shades: ["#ffb0a0", "#f2483f", "#9a1f3c"] as Shades,
  shape: [0, 3, 3, 3, 3, 3, 3, 0],
};
const BLUE = {
  shades: ["#b8e4ff", "#3d8ff0", "#234ca8"] as Shades,
  shape: [1, 1, 2, 2, 3, 3, 4, 4],
};

function emblem(pen: Pen, color: string, shape: number[], drop = 0): void {
  for (const [down, half] of shape.entries()) box(pen, color, 8 - half, 4 + down + drop, half * 2);
}

/** Its frame is 1 while the blocks are flipped. */
function flipBlock({ shades, shape }: typeof RED, solidIn: number): Painter {
  return (pen, _, { frame }) => {
    if (frame === solidIn) {
      slab(pen, shades);
      emblem(pen, shades[2], shape, 1);
      emblem(pen, "#fff", shape);
      return;
    }
    box(pen, `${shades[2]}30`, 1, 1, 14, 14);
    for (const along of [1, 6, 12]) {
      for (const edge of [1, 14]) {
        box(pen, shades[1], along, edge, along === 6 ? 4 : 3, 1);
        box(pen, shades[1], edge, along, 1, along === 6 ? 4 : 3);
      }
    }
    emblem(pen, `${shades[1]}99`, shape);
  };
}

function floating(art: Sprite): Painter {
  return (pen) => stand(pen, art, 8, 7 + art.height / 2);
}

export const COIN_FRAMES = 8;

export const PAINTERS: Record<string, Painter> = {
  "#": ground,
  "%": falseWall,
  B: brick,
  "?": questionBlock,
  M: questionBlock,
  "[": pipe(0),
  "]": pipe(1),
  "-": ledge,
  ">": belt(1),
  "<": belt(-1),
  D: door(["#fff3a0", "#ffd23e", "#c8861c"], ["", "#a9683a", "#693a2a"], true),
  G: door(["#ffffff", "#c4cee4", "#7f88ac"], ["", "#3f5c8c", "#27365e"], false),
  "*": floating(GEM),
  W: floating(WINGS),
  k: floating(KEYS.k),
  j: floating(KEYS.j),
  A: flipBlock(RED, 0),
  a: flipBlock(BLUE, 1),
  T(pen, _, { frame }) {
    const { shades, shape } = frame ? BLUE : RED;
    slab(pen, ["#ffffff", "#ffe14a", "#c8861c"]);
    oval(pen, OUTLINE, 8, 8, 7);
    oval(pen, "#fff", 8, 8, 6);
    emblem(pen, shades[1], shape.slice(0, frame ? 7 : 8), frame ? -1 : 0);
  },
  o(pen, _, { frame }) {
    const width = Math.abs(Math.cos((frame * Math.PI) / COIN_FRAMES));
    stand(pen, COIN, 8, 14, Math.max(0.3, width));
  },
  "/"(pen) {
    box(pen, "#120e28", 0, 0, 16, 16);
    for (const [x, y] of [
      [0, 0],
      [-8, 8],
      [8, 8],
    ] as const) {
      box(pen, "#3a3470", x, y, 15, 7);
      box(pen, "#544c96", x, y, 14, 1);
    }
  },
  X(pen, { stone }) {
    slab(pen, stone);
    box(pen, stone[2], 5, 5, 6, 6);
    box(pen, stone[0], 6, 6, 6, 6);
    box(pen, stone[1], 6, 6, 5, 5);
  },
  u(pen) {
    slab(pen, ["#7d8aa8", "#5a6484", "#3a4060"]);
    rivets(pen, OUTLINE);
  },
  I(pen) {
    slab(pen, ["#ffffff", "#8fe0ff", "#4a9be0"]);
    for (let step = 0; step < 6; step++) box(pen, "#e8fbff", 9 - step, 3 + step, 2);
    for (let step = 0; step < 3; step++) box(pen, "#e8fbff", 11 - step, 7 + step);
  },
  c(pen) {
    slab(pen, ["#f0d9a8", "#c2a070", "#7d5c48"]);
    for (const [y, x] of [8, 8, 7, 6, 7, 7, 8, 9, 9, 8, 7, 7, 6, 6].entries())
      box(pen, OUTLINE, x, y + 1);
    box(pen, OUTLINE, 2, 5, 4);
    box(pen, OUTLINE, 10, 9, 4);
  },
  S(pen) {
    for (let y = 5; y < 13; y += 3) {
      box(pen, OUTLINE, 2, y - 1, 12, 4);
      box(pen, "#dfe4f5", 3, y, 10, 1);
      box(pen, "#7f86a8", 5, y + 1, 8, 1);
    }
    for (const y of [0, 12]) {
      box(pen, OUTLINE, 0, y, 16, y ? 4 : 5);
      box(pen, y ? "#5d6488" : "#f2483f", 1, y + 1, 14, y ? 2 : 3);
    }
    box(pen, "#ffb0a0", 2, 1, 8, 1);
  },
  "!"(pen) {
    for (const x of [1, 6, 11]) {
      box(pen, OUTLINE, x, 0, 4, 16);
      box(pen, "#aab4cc", x + 1, 0, 2, 16);
    }
    box(pen, OUTLINE, 0, 6, 16, 4);
    box(pen, "#e0a020", 0, 7, 16, 2);
  },
  "~"(pen, _, { frame }) {
    for (let x = 0; x < 16; x++) {
      const y = 3 + Math.round(1.5 * Math.sin(((x + frame * 4) * Math.PI) / 8));
      box(pen, "#e0381e", x, y, 1, 16);
      box(pen, "#ff9430", x, y, 1, 5);
      box(pen, "#ffe98a", x, y, 1, 2);
    }
  },
  "^"(pen, _, { frame }) {
    box(pen, "#4ab4ff55", 0, 0, 16, 16);
    for (const [x, y] of [
      [3, 2],
      [11, 10],
    ] as const) {
      for (const lap of [0, 16]) {
        const top = ((y - frame * 4 + 16) % 16) - lap;
        box(pen, "#fff", x, top, 1, 6);
        box(pen, "#fff", x - 1, top + 1, 3, 1);
      }
    }
  },
};

/** A flower or a tuft, to stand on open ground. */
export const trinket: Painter = (pen, look, { frame }) => {
  const x = 3 + frame * 3;
  for (const [across, height] of [
    [-2, 2],
    [0, 5],
    [2, 3],
  ] as const) {
    box(pen, look.turf[2], x + across, 16 - height, 1, height);
  }
  if (frame % 2) return;
  box(pen, look.trinket, x - 2, 9, 5, 1);
  box(pen, look.trinket, x - 1, 8, 3, 3);
  box(pen, "#fff", x, 9);
};
