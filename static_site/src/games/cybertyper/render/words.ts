import type { Pen } from "../../../kit/canvas.ts";
import { polygon } from "../../../kit/canvas.ts";
import { directionOf } from "../typing.ts";
import type { Layout, Plate } from "./layout.ts";
import { ALARM, CYAN, GOLD, WHITE, wordFont } from "./palette.ts";

/** Past this share of the fall, a word turns red. */
const DANGER = 0.75;

export interface Look {
  /** The letters to light up. */
  lit: string;
  /** The turret is on it, or has fired at it. */
  locked: boolean;
  /** Of its edge, while it is neither lit nor low. */
  color?: string;
  ink?: string;
}

const MEASURED_AT_PX = 20;
const JOINER = "\u200d";

/** The word's width at a font size of 1. */
export function emsOf(pen: Pen, text: string): number {
  pen.font = wordFont(MEASURED_AT_PX);
  return pen.measureText(text).width / MEASURED_AT_PX;
}

function colorOf({ y, height }: Plate, layout: Layout, look: Look): string {
  return look.lit ? GOLD : y + height > layout.shield * DANGER ? ALARM : (look.color ?? CYAN);
}

export function drawWord(pen: Pen, text: string, plate: Plate, layout: Layout, look: Look): void {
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

  drawLetters(pen, text, plate, look);
}

/** The text is always drawn whole, since Arabic and other scripts join their letters. */
function drawLetters(pen: Pen, text: string, plate: Plate, { lit, ink = WHITE }: Look): void {
  const { x, y, width, height, textWidth } = plate;
  const [left, middle] = [x + (width - textWidth) / 2, y + height / 2 + 1];
  pen.font = wordFont(plate.fontSize);
  pen.direction = directionOf(text);
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  pen.fillStyle = ink;
  pen.fillText(text, left, middle);
  if (!lit) return;
  const joinsOn = lit !== text && /\p{Script=Arabic}\p{M}*$/u.test(lit) && text[lit.length] !== " ";
  const litWidth = pen.measureText(joinsOn ? lit + JOINER : lit).width;
  const litLeft = pen.direction === "rtl" ? left + textWidth - litWidth : left - 1;
  pen.save();
  pen.beginPath();
  pen.rect(litLeft, y + height * 0.12, litWidth + 1, height * 0.78);
  pen.fillStyle = GOLD;
  pen.fill();
  pen.clip();
  pen.fillStyle = "#1a0b00";
  pen.fillText(text, left, middle);
  pen.restore();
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
