/** The city under its dome, and the eclipse that the fleet comes from. */
import { fade, offscreen, type Pen, polygon } from "../../../../kit/canvas.ts";
import { Dice } from "../../../../kit/dice.ts";
import { drawFloorLines, paintFloor, paintScanlines, paintTowers } from "../../render/city.ts";
import type { Layout } from "../../render/layout.ts";
import { ALARM, CYAN, WHITE } from "../../render/palette.ts";
import { drawLight } from "./ships.ts";

interface Sector {
  sky: string[];
  corona: string;
  clouds: string[];
}

/** The sky changes with each boss that is beaten. */
const SECTORS: [Sector, ...Sector[]] = [
  {
    sky: ["#02030f", "#050b2e", "#10175c", "#46208c"],
    corona: "#3dc8ff",
    clouds: ["#2a4bff", "#b02bff"],
  },
  {
    sky: ["#010a0c", "#03202b", "#064046", "#0f7566"],
    corona: "#7dffc8",
    clouds: ["#00b8a9", "#2a6bff"],
  },
  {
    sky: ["#0c0210", "#24062e", "#4d0b45", "#9c2a4a"],
    corona: "#ffb84d",
    clouds: ["#ff2d9b", "#ff7a2d"],
  },
];
const STREAKS = 36;
const FIRES = 9;

export interface Mood {
  sector: number;
  /** From 0 to 1: a boss is here; the shield's strength; it has just been hit. */
  alarm: number;
  shield: number;
  hurt: number;
  /** Grows with time, and faster with the pace. */
  travel: number;
  /** Seconds, standing still with reduced motion. */
  time: number;
}

export class Sky {
  #key = "";
  #still?: HTMLCanvasElement;
  #dome?: HTMLCanvasElement;

  draw(pen: Pen, layout: Layout, mood: Mood): void {
    const { width, height, shield } = layout;
    const sector = SECTORS[mood.sector % SECTORS.length] ?? SECTORS[0];
    const key = `${width} ${height} ${devicePixelRatio} ${sector.corona}`;
    if (key !== this.#key || !this.#still || !this.#dome) {
      [this.#key, this.#still, this.#dome] = [key, paintStill(layout, sector), paintDome(layout)];
    }
    pen.drawImage(this.#still, 0, 0, width, height);
    if (mood.alarm > 0) {
      pen.globalAlpha = mood.alarm * (0.8 + 0.2 * Math.sin(mood.time * 3));
      pen.fillStyle = fade(pen, 0, shield, ["#ff104066", "#7a002a44", "#ff104022"]);
      pen.fillRect(0, 0, width, shield);
    }
    drawStreaks(pen, layout, mood);
    drawSearchlights(pen, layout, mood);
    drawFloorLines(pen, layout, mood.alarm > 0.5 ? ALARM : CYAN, mood.travel * 0.5);
    drawFires(pen, layout, mood);
    this.#drawDome(pen, this.#dome, layout, mood);
    pen.globalAlpha = 1;
  }

  #drawDome(pen: Pen, dome: HTMLCanvasElement, layout: Layout, mood: Mood): void {
    if (mood.shield === 0) return;
    const { width, shield, scale } = layout;
    const failing = mood.shield <= 0.3;
    pen.globalAlpha = Math.min(1, 0.25 + 0.5 * mood.shield + mood.hurt);
    pen.drawImage(dome, 0, shield - domeHeight(layout), width, domeHeight(layout));
    const color = failing || mood.hurt > 0 ? ALARM : CYAN;
    const reach = (22 + 200 * mood.hurt) * scale;
    pen.globalAlpha = failing ? 0.75 + 0.25 * Math.sin(mood.time * 6) : 1;
    pen.fillStyle = fade(pen, shield - reach, shield, [`${color}00`, `${color}66`]);
    pen.fillRect(0, shield - reach, width, reach);
    pen.fillStyle = color;
    pen.fillRect(0, shield, width, 2);
  }
}

const domeHeight = ({ shield }: Layout) => Math.round(shield * 0.2);

function paintStill(layout: Layout, { sky, corona, clouds }: Sector): HTMLCanvasElement {
  const { width, height, shield } = layout;
  const { pen } = offscreen(width, height);
  const dice = new Dice(21);
  pen.fillStyle = fade(pen, 0, shield, sky);
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = "lighter";
  for (let cloud = 0; cloud < 26; cloud++) {
    const along = dice.below(1000) / 1000;
    const y = shield * (0.72 - 0.6 * along + (dice.below(200) - 100) / 700);
    haze(pen, along * width, y, shield * (0.12 + dice.below(22) / 100), `${clouds[cloud % 2]}16`);
  }
  for (let star = 0; star < (width * shield) / 2200; star++) {
    const size = dice.below(12) ? 1 : 2;
    pen.fillStyle = `rgb(215 228 255 / ${(2 + dice.below(7)) / 10})`;
    pen.fillRect(dice.below(width + 1), dice.below(shield + 1), size, size);
  }
  paintEclipse(pen, layout, corona, dice);
  paintTowers(pen, layout, { seed: 3, tallest: 0.26, wall: `${sky[1]}`, glow: 0.35 });
  paintTowers(pen, layout, { seed: 8, tallest: 0.16, wall: "#04020f", glow: 0.9 });
  paintFloor(pen, layout, CYAN);
  paintScanlines(pen, layout);
  return pen.canvas;
}

function paintEclipse(pen: Pen, { width, shield }: Layout, corona: string, dice: Dice): void {
  const radius = Math.min(width * 0.26, shield * 0.25);
  const [x, y] = [width / 2, shield * 0.34];
  haze(pen, x, y, radius * 2.6, `${corona}30`);
  haze(pen, x, y, radius * 1.45, `${corona}bb`);
  for (let ray = 0; ray < 140; ray++) {
    const [angle, length] = [
      dice.below(6283) / 1000,
      radius * (1.1 + (dice.below(100) / 100) ** 3 * 0.9),
    ];
    const at = (turn: number, reach: number): [number, number] => [
      x + Math.cos(angle + turn) * reach,
      y + Math.sin(angle + turn) * reach,
    ];
    polygon(pen, [at(-0.025, radius), at(0, length), at(0.025, radius)]);
    pen.fillStyle = `${corona}14`;
    pen.fill();
  }
  pen.globalCompositeOperation = "source-over";
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fillStyle = "#02020b";
  pen.fill();
  pen.strokeStyle = `${corona}cc`;
  pen.lineWidth = 1.5;
  pen.stroke();
  pen.lineWidth = 1;
  pen.globalCompositeOperation = "lighter";
  const [beadX, beadY] = [x + radius * 0.77, y - radius * 0.64];
  drawLight(pen, corona, beadX, beadY, radius * 0.32);
  drawLight(pen, corona, beadX, beadY, radius * 1.3, radius * 0.035);
  pen.globalCompositeOperation = "source-over";
}

function haze(pen: Pen, x: number, y: number, radius: number, color: string): void {
  const light = pen.createRadialGradient(x, y, radius * 0.3, x, y, radius);
  light.addColorStop(0, color);
  light.addColorStop(1, `${color.slice(0, 7)}00`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** A honeycomb that thins out upwards. */
function paintDome(layout: Layout): HTMLCanvasElement {
  const [tall, side] = [domeHeight(layout), Math.max(9, 17 * layout.scale)];
  const { pen } = offscreen(layout.width, tall);
  pen.strokeStyle = fade(pen, 0, tall, [`${CYAN}00`, `${CYAN}22`, `${CYAN}99`]);
  for (let column = 0; column * side * 1.5 < layout.width + side; column++) {
    for (let y = tall + (column % 2) * side * 0.866; y > 0; y -= side * 1.732) {
      const corners = [0, 1, 2, 3, 4, 5].map((corner): [number, number] => [
        column * side * 1.5 + Math.cos((corner * Math.PI) / 3) * side * 0.92,
        y + Math.sin((corner * Math.PI) / 3) * side * 0.92,
      ]);
      polygon(pen, corners);
      pen.stroke();
    }
  }
  return pen.canvas;
}

/** A number from 0 to 1 that is always the same for this index, and far from its neighbours'. */
const scattered = (index: number) => (index * 0.618034) % 1;

function drawStreaks(pen: Pen, { width, shield, scale }: Layout, { travel }: Mood): void {
  pen.fillStyle = WHITE;
  for (let index = 1; index <= STREAKS; index++) {
    const near = 0.3 + ((index * 7) % 10) / 14;
    const fallen = (scattered(index * index) + travel * near * 0.16) % 1;
    pen.globalAlpha = 0.3 * near * (1 - fallen);
    pen.fillRect(scattered(index) * width, fallen * shield, 1, 26 * near * scale);
  }
}

function drawSearchlights(pen: Pen, { width, shield }: Layout, { time, alarm }: Mood): void {
  const color = alarm > 0.5 ? ALARM : CYAN;
  pen.globalAlpha = 1;
  pen.fillStyle = fade(pen, shield * 0.25, shield, [`${color}00`, `${color}26`]);
  for (const share of [0.12, 0.88]) {
    const lean = Math.sin(time * 0.45 + share * 5) * shield * 0.4;
    const [x, top] = [width * share, shield * 0.25];
    polygon(pen, [
      [x, shield],
      [x + lean - shield * 0.06, top],
      [x + lean + shield * 0.06, top],
    ]);
    pen.fill();
  }
}

/** The city burns in more places as its shield weakens. */
function drawFires(pen: Pen, { width, shield, scale }: Layout, mood: Mood): void {
  pen.globalCompositeOperation = "lighter";
  pen.globalAlpha = 0.75;
  for (let fire = 1; fire <= Math.ceil((1 - mood.shield) * FIRES); fire++) {
    const [x, flicker] = [scattered(fire) * width, Math.sin(mood.time * (7 + fire)) * 0.12 + 1];
    drawLight(pen, "#ff6a2d", x, shield - 16 * scale, 34 * scale, 58 * scale * flicker);
    for (const ember of [0, 1, 2]) {
      const risen = (mood.time * 0.4 + scattered(fire * 3 + ember)) % 1;
      const sway = Math.sin(risen * 9 + ember) * 12 * scale;
      drawLight(
        pen,
        "#ff9d4d",
        x + sway,
        shield - (20 + risen * 120) * scale,
        6 * scale * (1 - risen),
      );
    }
  }
  pen.globalCompositeOperation = "source-over";
}
