/** Draws one enemy: its engines and ship, any shield, and the sight that is on it. */
import { type Pen, polygon } from "../../../../kit/canvas.ts";
import type { Layout } from "../../render/layout.ts";
import { GOLD, WHITE } from "../../render/palette.ts";
import { type Actor, type Point, scaleOf, shipOf } from "./fleet.ts";
import { drawLight, drawShip, SHIPS } from "./ships.ts";

const WARP_SECONDS = 0.3;

/** An escort wears its warden's colour for as long as it is shielded. */
export const colorOf = ({ enemy }: Actor) => SHIPS[enemy.warden ? "warden" : enemy.kind].color;

/** `time` stands still with reduced motion. */
export function drawActor(pen: Pen, actor: Actor, layout: Layout, time: number): void {
  const { kind, armour, id } = actor.enemy;
  const { color, engines, reach } = SHIPS[kind];
  const [[x, y], scale] = [shipOf(actor, layout), scaleOf(kind, layout)];
  const arriving = time ? Math.max(0, 1 - actor.age / WARP_SECONDS) : 0;
  pen.save();
  pen.translate(x, y - (actor.struck * 7 + Math.sin(time * 2.4 + id) * 2) * scale);
  pen.rotate(Math.sin(time * 1.7 + id) * (kind === "boss" ? 0.012 : 0.07));
  pen.scale(1 - 0.8 * arriving, 1 + 1.5 * arriving);
  pen.globalCompositeOperation = "lighter";
  const thrust = (kind === "dart" || kind === "missile" ? 44 : kind === "boss" ? 40 : 20) * scale;
  for (const [engineX, engineY] of engines) {
    const length = thrust * (1 + 0.18 * Math.sin(time * 31 + id + engineX));
    for (const side of engineX ? [-1, 1] : [1]) {
      drawLight(
        pen,
        color,
        side * engineX * scale,
        engineY * scale - length * 0.3,
        thrust * 0.16 + 4 * scale,
        length,
      );
    }
  }
  pen.globalCompositeOperation = "source-over";
  drawShip(pen, kind, armour, scale);
  if (actor.struck > 0) {
    pen.globalCompositeOperation = "lighter";
    pen.globalAlpha = actor.struck;
    drawShip(pen, kind, armour, scale);
    drawLight(pen, color, 0, reach[1] * scale * 0.5, 40 * scale);
  }
  pen.restore();
}

/** Under its word, a pip for each word or phrase that is still to come. */
export function drawArmour(pen: Pen, { enemy, plate }: Actor): void {
  const [wide, gap] = [plate.height * 0.6, 4];
  const left = plate.x + (plate.width - enemy.armour * (wide + gap) + gap) / 2;
  pen.fillStyle = WHITE;
  for (let pip = 0; pip < enemy.armour; pip++) {
    pen.fillRect(left + pip * (wide + gap), plate.y + plate.height - 1, wide, plate.height * 0.14);
  }
}

/** The cage around an escort, and the beam from its warden. */
export function drawWard(
  pen: Pen,
  escort: Actor,
  warden: Point,
  layout: Layout,
  time: number,
): void {
  const [at, radius] = [shipOf(escort, layout), 30 * scaleOf("shard", layout)];
  const { color } = SHIPS.warden;
  pen.strokeStyle = `${color}99`;
  pen.lineWidth = 2;
  pen.setLineDash([3, 7]);
  pen.lineDashOffset = -time * 40;
  pen.beginPath();
  pen.moveTo(...warden);
  pen.lineTo(...at);
  pen.stroke();
  pen.setLineDash([]);
  polygon(pen, around(at, radius * (1 + 0.25 * escort.jarred), 6, time * 0.6));
  pen.fillStyle = `${color}33`;
  pen.fill();
  pen.strokeStyle = escort.jarred > 0 ? WHITE : color;
  pen.stroke();
}

/** Four arcs that close in on the target. `held` is the seconds for which it has been locked. */
export function drawSight(
  pen: Pen,
  actor: Actor,
  layout: Layout,
  held: number,
  time: number,
): void {
  const { kind } = actor.enemy;
  const [x, y] = shipOf(actor, layout);
  const closing = time ? Math.max(0, 1 - held / 0.16) : 0;
  const radius =
    (Math.min(44, Math.max(...SHIPS[kind].reach)) + 8) *
    scaleOf(kind, layout) *
    (1 + 2.2 * closing);
  pen.strokeStyle = GOLD;
  pen.lineWidth = 2;
  for (const quarter of [0, 1, 2, 3]) {
    const start = time * 2.2 + (quarter * Math.PI) / 2;
    pen.beginPath();
    pen.arc(x, y, radius, start, start + 0.8);
    pen.stroke();
  }
}

function around([x, y]: Point, radius: number, corners: number, turn: number): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = turn + (corner * 2 * Math.PI) / corners;
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
  });
}
