import type { Pen } from "../../../kit/canvas.ts";
import { BACKDROPS, HEIGHT, VAULT, WIDTH } from "./backdrops.ts";
import { LOOKS, type LookName } from "./looks.ts";
import { box, paint, type Sprite } from "./pixels.ts";

const BANDS = 12;
/** How fast each layer passes, compared with the ground. */
const DEPTHS = [0.08, 0.22, 0.45];
const ROOM_SKY = ["#171334", "#171334"] as const;

/** A banded sky, and the stage's layers passing in front of it. */
export class Sky {
  #top: string;
  #depths: string;
  #bands: Sprite;
  #layers: Sprite[];

  constructor(look: LookName | "room") {
    const [top, bottom] = look === "room" ? ROOM_SKY : LOOKS[look].sky;
    this.#top = top;
    this.#depths = look === "clouds" ? "#8f86dd22" : "#14102b44";
    this.#layers = (look === "room" ? [VAULT] : BACKDROPS[look]).map((layer) =>
      paint(WIDTH, HEIGHT, layer),
    );
    this.#bands = paint(1, HEIGHT, (pen) => {
      box(pen, top, 0, 0, 1, HEIGHT);
      pen.globalAlpha = 0.16;
      for (let band = 1; band < BANDS; band++) box(pen, bottom, 0, 14 + band * 15, 1, HEIGHT);
    });
  }

  draw(pen: Pen, left: number, width = pen.canvas.width, height = pen.canvas.height): void {
    box(pen, this.#top, 0, 0, width, Math.max(0, height - HEIGHT));
    pen.drawImage(this.#bands, 0, height - HEIGHT, width, HEIGHT);
    for (const [index, layer] of this.#layers.entries()) {
      const shift = (Math.round(left * (DEPTHS[index] ?? 0)) + WIDTH) % WIDTH;
      for (let x = -shift; x < width; x += WIDTH) pen.drawImage(layer, x, height - HEIGHT);
    }
    // Depths darken, so that a pit cannot be taken for ground.
    for (let depth = 4; depth < 32; depth += 4)
      box(pen, this.#depths, 0, height - depth, width, depth);
  }
}

const painted: Partial<Record<LookName | "room", Sky>> = {};

export function skyOf(look: LookName | "room"): Sky {
  painted[look] ??= new Sky(look);
  return painted[look];
}
