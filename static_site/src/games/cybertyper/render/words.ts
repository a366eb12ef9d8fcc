import type { Pen } from "../../../kit/canvas.ts";
import { polygon } from "../../../kit/canvas.ts";
import type { Word } from "../rules/state.ts";
import type { Layout, Plate } from "./layout.ts";
import { ALARM, CYAN, GOLD, WHITE, wordFont } from "./palette.ts";

/** Past this share of the fall, a word turns red. */
const DANGER = 0.75;

export interface Look {
  /** The letters to light up. */
  lit: string;
  /** The turret is on it, or has fired at it. */
  locked: boolean;
}

const MEASURED_AT_PX = 20;

/** The word's width at a font size of 1. */
export function emsOf(pen: Pen, word: Word): number {
  pen.font = wordFont(MEASURED_AT_PX);
  return pen.measureText(word.text).width / MEASURED_AT_PX;
}

function colorOf({ y, height }: Plate, layout: Layout, look: Look): string {
  return look.lit ? GOLD : y + height > layout.shield * DANGER ? ALARM : CYAN;
}

export function drawWord(pen: Pen, word: Word, plate: Plate, layout: Layout, look: Look): void {
  const { x, y, width, height } = plate;
  const color = colorOf(plate, layout, look);
  const cut = height * 0.28;

  polygon(pen, [
    [x + cut, y],
    [x + width, y],
    [x + width, y + height - cut],
    [x + width - cut, y + height],
    [x, y + height],
    [x, y + cut],
  ]);
  // A wide, faint stroke glows for far less than a shadow costs.
  pen.strokeStyle = `${color}30`;
  pen.lineWidth = look.locked ? 12 : 7;
  pen.stroke();
  pen.fillStyle = "#08041cf2";
  pen.fill();
  pen.strokeStyle = color;
  pen.lineWidth = look.locked ? 2.5 : 1.5;
  pen.stroke();

  pen.font = wordFont(plate.fontSize);
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  const left = x + (width - plate.textWidth) / 2;
  const middle = y + height / 2 + 1;
  const litWidth = look.lit ? pen.measureText(look.lit).width : 0;
  pen.fillStyle = WHITE;
  pen.fillText(word.text.slice(look.lit.length), left + litWidth, middle);
  if (look.lit) {
    pen.fillStyle = GOLD;
    pen.fillRect(left - 1, y + height * 0.14, litWidth + 1, height * 0.74);
    pen.fillStyle = "#1a0b00";
    pen.fillText(look.lit, left, middle);
  }
}

export function drawTrail(pen: Pen, plate: Plate, layout: Layout, look: Look): void {
  const { x, y, width, height } = plate;
  const color = colorOf(plate, layout, look);
  const trail = pen.createLinearGradient(0, y - height * 1.2, 0, y);
  trail.addColorStop(0, `${color}00`);
  trail.addColorStop(1, `${color}77`);
  pen.fillStyle = trail;
  for (const share of [0.25, 0.5, 0.75]) {
    const length = height * (share === 0.5 ? 1.2 : 0.7);
    pen.fillRect(x + width * share - 1, y - length, 2, length);
  }
}
