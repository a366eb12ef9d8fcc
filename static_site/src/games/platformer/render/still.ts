/** Drawing marks and stages at rest, for palettes, editors and pictures. */
import type { Pen } from "../../../kit/canvas.ts";
import { TALLEST } from "../rules/creatures/plant.ts";
import { newWorld, PIPE_NUMBERS } from "../rules/setup.ts";
import type { World } from "../rules/state.ts";
import { PIXEL } from "../rules/tuning.ts";
import { HEIGHT } from "./backdrops.ts";
import * as art from "./bestiary.ts";
import type { View } from "./camera.ts";
import * as cast from "./cast.ts";
import { LOOKS, type LookName } from "./looks.ts";
import { pip } from "./pip.ts";
import { box, OUTLINE, paint, type Sprite, sprite, stand } from "./pixels.ts";
import { skyOf } from "./sky.ts";
import { ALL_SIDES, Terrain, tileSprite } from "./terrain.ts";
import { PAINTERS } from "./tileset.ts";

// biome-ignore format: a digit to a string
const DIGITS = [
  ".w. ww. .w. .w. www", "ww. ..w .w. w.. www", "ww. ..w .w. ..w ww.", "w.w w.w www ..w ..w",
  "www w.. ww. ..w ww.", ".ww w.. www w.w www", "www ..w .w. .w. .w.", "www w.w www w.w www",
  "www w.w www ..w ww.",
].map((digit) => sprite(digit));

function pole(color: string): Sprite {
  return paint(16, 16, (pen) => cast.drawPole(pen, 2, 20, 16, 1, color, 0));
}

function lift(upright: boolean): Sprite {
  return paint(16, 16, (pen) => {
    for (const [out, half] of [3, 2, 1].entries()) {
      for (const along of [2 - out, 13 + out]) {
        if (upright) box(pen, "#fff", 8 - half, along, half * 2, 1);
        else box(pen, "#fff", along, 4 - half, 1, half * 2);
      }
    }
    for (const [from, x] of [
      [0, 0],
      [40, 8],
    ] as const)
      pen.drawImage(cast.LIFT, from, 0, 8, 8, x, upright ? 4 : 8, 8, 8);
  });
}

const FIGURES: Record<string, Sprite | undefined> = {
  "@": pip("idle", false),
  C: pole(cast.POLE_COLORS.passed),
  F: pole(cast.POLE_COLORS.flag),
  "=": lift(false),
  "|": lift(true),
  w: art.WALKER[0],
  s: art.SNAIL[0],
  f: art.FLIER[0],
  p: art.PLANT[0],
  K: art.BOSSES.king[0],
  Q: art.BOSSES.boiler[0],
  Z: art.HERON.flying[0],
};
/** The marks that look like something else in play. */
const DISGUISED = `hM%${PIPE_NUMBERS}`;

function drawFitted(pen: Pen, figure: Sprite, x: number, y: number, size: number): void {
  const scale = Math.min(1, size / Math.max(figure.width, figure.height));
  const [width, height] = [figure.width * scale, figure.height * scale];
  pen.drawImage(figure, x + (16 - width) / 2, y + (16 - height) / 2, width, height);
}

/** Draws one mark, undisguised, in the cell of 16 pixels whose corner is at x and y. */
export function drawMark(pen: Pen, mark: string, look: LookName, x: number, y: number): void {
  if (mark === "h") {
    pen.save();
    pen.globalAlpha *= 0.45;
    pen.drawImage(tileSprite(LOOKS[look], "?", 0, 1), x, y);
    pen.restore();
  } else if (PAINTERS[mark]) {
    pen.drawImage(tileSprite(LOOKS[look], mark === "M" ? "u" : mark, ALL_SIDES, 0), x, y);
  }
  const figure = FIGURES[mark];
  if (figure) drawFitted(pen, figure, x, y, 16);
  drawBadge(pen, mark, x, y);
}

function drawBadge(pen: Pen, mark: string, x: number, y: number): void {
  const digit = DIGITS[PIPE_NUMBERS.indexOf(mark)];
  if (digit) {
    box(pen, OUTLINE, x + 2, y + 2, 11, 13);
    box(pen, "#bd62e0", x + 3, y + 3, 9, 11);
    pen.drawImage(digit, x + 5, y + 5);
  } else if (mark === "M") {
    drawFitted(pen, art.MUSHROOM, x, y, 14);
  } else if (mark === "h" || mark === "%") {
    for (let along = 1; along < 16; along += 4) {
      for (const edge of [0, 15]) {
        box(pen, "#fff", x + along, y + edge, 2, 1);
        box(pen, "#fff", x + edge, y + along, 1, 2);
      }
    }
  }
}

interface Still {
  look: LookName;
  world: World;
  terrain: Terrain;
}

const made = new WeakMap<readonly string[], Still>();

function stillOf(rows: readonly string[], look: LookName): Still {
  const known = made.get(rows);
  if (known?.look === look) return known;
  const world = newWorld(rows, 1, 1, false);
  for (const each of world.creatures) if (each.kind === "plant") each.height = TALLEST;
  const still = { look, world, terrain: new Terrain(LOOKS[look], world) };
  made.set(rows, still);
  return still;
}

interface Options {
  /** Also shows what play conceals: hidden blocks, mushrooms, false walls and pipes' numbers. */
  revealing?: boolean;
  sky?: boolean;
}

/**
 * Draws a view of a stage, finished or not, with its corner at the pen's origin.
 * The work is remembered for as long as `rows` is the same array, so give a new one after an edit.
 */
export function drawStill(
  pen: Pen,
  rows: readonly string[],
  look: LookName,
  view: View,
  { revealing = false, sky = true }: Options = {},
): void {
  const { world, terrain } = stillOf(rows, look);
  const left = Math.max(0, Math.floor(view.left));
  const right = Math.min(world.columns.length * 16, Math.ceil(view.left + view.width));
  const span = { left, top: Math.max(0, view.top), width: right - left };
  pen.save();
  pen.imageSmoothingEnabled = false;
  pen.beginPath();
  pen.rect(0, 0, view.width, view.height);
  pen.clip();
  pen.translate(-view.left, -view.top);
  if (sky) drawSky(pen, look, world, view);
  const drawCreatures = (plants: boolean) => {
    for (const each of world.creatures) {
      if ((each.kind === "plant") === plants && cast.inView(span, each.x / PIXEL, 32))
        cast.ARTISTS[each.kind](pen, each, each.x / PIXEL, each.y / PIXEL, world);
    }
  };
  drawCreatures(true);
  terrain.draw(pen, span, 0);
  cast.drawPipeHints(pen, world, span, 0);
  cast.drawLifts(pen, world, span, true);
  drawCreatures(false);
  pen.globalAlpha = revealing ? 0.55 : 1;
  terrain.drawFalseWalls(pen, span);
  pen.globalAlpha = 1;
  // From the rows, since an unfinished stage may have any number of starts and flags.
  for (const [row, marks] of rows.entries()) {
    for (let column = Math.max(0, (left >> 4) - 2); column <= right >> 4; column++) {
      const [mark, x, y] = [marks[column] ?? ".", column * 16, row * 16];
      if (mark === "@") stand(pen, pip("idle", false), x + 8, y + 16);
      else if (mark === "C") cast.drawPole(pen, x + 8, y + 16, 32, 1, cast.POLE_COLORS.passed, 0);
      else if (mark === "F")
        cast.drawPole(pen, x + 8, y + 16, cast.FLAG_HEIGHT, 1, cast.POLE_COLORS.flag, 0);
      else if (revealing && mark === "%") drawBadge(pen, mark, x, y);
      else if (revealing && DISGUISED.includes(mark)) drawMark(pen, mark, look, x, y);
    }
  }
  pen.restore();
}

function drawSky(pen: Pen, look: LookName, { walls }: World, view: View): void {
  const right = view.left + view.width;
  const rooms = walls.length > 1 ? Math.max(view.left, (walls[0] ?? 0) * 16) : right;
  for (const [name, from] of [
    [look, view.left],
    ["room", rooms],
  ] as const) {
    if (from >= right) continue;
    const top = Math.min(0, view.top);
    pen.save();
    pen.translate(from, top);
    pen.beginPath();
    pen.rect(0, 0, right - from, HEIGHT - top);
    pen.clip();
    skyOf(name).draw(pen, Math.max(0, view.left), right - from, HEIGHT - top);
    pen.restore();
  }
}
