/** What the rules' events look like. */

import type { Pen } from "../../../kit/canvas.ts";
import { between, Particles, Shake } from "../../../kit/particles.ts";
import type { Event, Happening, World } from "../rules/state.ts";
import { KEY_OF, tileAt } from "../rules/tiles.ts";
import { PIXEL, TILE_SHIFT } from "../rules/tuning.ts";
import * as art from "./bestiary.ts";
import type { Look } from "./looks.ts";
import { box, OUTLINE, type Sprite, stand } from "./pixels.ts";
import { drawCoin } from "./terrain.ts";

const pixelFont = (size: number) => `${size}px "Press Start 2P", monospace`;

const DEFEATED: Partial<Record<Happening, Sprite>> = {
  "shelled toppled": art.SHELL,
  "flier squashed": art.FLIER[0],
  "king toppled": art.BOSSES.king[0],
  "boiler toppled": art.BOSSES.boiler[0],
  "heron toppled": art.HERON.flying[0],
  "wings lost": art.WINGS,
};
/** Text is slow to draw, so in a shower of coins not every one shows its points. */
const [SMALL_POINTS, SMALL_POINTS_EVERY_S] = [50, 0.09];

/** A short animation, which is given its age in seconds. */
interface Clip {
  age: number;
  life: number;
  draw(pen: Pen, age: number): void;
}

export class Effects {
  shake = new Shake();
  #particles = new Particles();
  #clips: Clip[] = [];
  #floated = 0;
  #sinceFloat = SMALL_POINTS_EVERY_S;
  #look: Look;
  #world: World;

  constructor(look: Look, world: World) {
    this.#world = world;
    this.#look = look;
  }

  show([what, atX, atY, points]: Event): void {
    const [x, y] = [atX / PIXEL, atY / PIXEL];
    const play = (life: number, draw: Clip["draw"]) => this.#clips.push({ age: 0, life, draw });
    const defeated = DEFEATED[what];
    const crowded = points <= SMALL_POINTS && this.#sinceFloat < SMALL_POINTS_EVERY_S;
    if (points && what !== "time bonus" && !crowded) this.#float(`+${points}`, x, y - 12);
    if (defeated)
      play(1.5, (pen, t) => stand(pen, defeated, x + 30 * t, y - 130 * t + 330 * t * t, 1, -1));
    switch (what) {
      case "walker squashed":
        play(0.45, (pen) => stand(pen, art.SQUASHED, x, y));
        break;
      case "block coin":
        play(0.45, (pen, t) => drawCoin(pen, x, y - 230 * t + 420 * t * t, t * 25));
        break;
      case "smash":
      case "crumble":
        for (const color of what === "smash" ? this.#look.brick : ["#c2a070", "#7d5c48"]) {
          this.#particles.spray(3, 130, { x, y: y + 6, life: 1, size: 4, color, gravity: 520 });
        }
        break;
      case "coin":
      case "gem":
      case "key":
      case "wings":
      case "checkpoint":
      case "mushroom eaten":
      case "flag":
        this.#particles.spray(what === "coin" ? 5 : 24, what === "coin" ? 50 : 110, {
          x,
          y,
          life: 0.6,
          size: 2,
          color: "#fff3a0",
        });
        break;
      case "door":
        for (const color of ["#fff3a0", "#a9683a"])
          this.#particles.spray(3, 80, { x, y: y + 8, life: 0.7, size: 3, color, gravity: 300 });
        break;
      case "locked": {
        const key = KEY_OF[tileAt(this.#world, atX >> TILE_SHIFT, atY >> TILE_SHIFT)];
        play(1, (pen) => this.#wishFor(pen, key === "j" ? art.KEYS.j : art.KEYS.k));
        break;
      }
      case "flap":
      case "vanish":
      case "wings lost":
        this.#particles.spray(8, 45, {
          x,
          y: y - 6,
          life: 0.6,
          size: 2,
          color: "#fff",
          gravity: 70,
        });
        break;
      case "switch":
        this.shake.jolt(1);
        break;
      case "quake":
      case "heron toppled":
      case "king toppled":
      case "boiler toppled":
        this.shake.jolt(4);
        this.dust(x, y, 14);
        break;
      case "jump":
      case "land":
      case "stomp":
      case "kick":
      case "ember out":
        this.dust(x, y, 4);
    }
  }

  dust(x: number, y: number, count: number): void {
    for (let puff = 0; puff < count; puff++) {
      const [vx, vy] = [between(-10, 10) * (count + 1), between(-22, -4)];
      this.#particles.add({
        x,
        y: y - 1,
        vx,
        vy,
        life: between(0.2, 0.4),
        size: 3,
        color: "#ffffffcc",
      });
    }
  }

  confetti(x: number, y: number): void {
    for (const color of ["#ffe14a", "#ff9db8", "#3fe0d0"]) {
      this.#particles.spray(12, 90, { x, y, life: 1.2, size: 2, color, gravity: 60 });
    }
  }

  draw(pen: Pen, seconds: number): void {
    this.#sinceFloat += seconds;
    this.#clips = this.#clips.filter((clip) => clip.age < clip.life);
    for (const clip of this.#clips) {
      clip.age += seconds;
      clip.draw(pen, clip.age);
    }
    this.#particles.advance(seconds);
    this.#particles.draw(pen, pixelFont);
  }

  /** Shows in a bubble over Pip the key that he lacks. */
  #wishFor(pen: Pen, key: Sprite): void {
    const { hero } = this.#world;
    const [x, y] = [hero.x / PIXEL, (hero.y - hero.height) / PIXEL - 8];
    box(pen, OUTLINE, x - 10, y - 18, 20, 17);
    box(pen, OUTLINE, x - 9, y - 19, 18, 19);
    box(pen, OUTLINE, x - 2, y, 4, 3);
    box(pen, "#fff0c2", x - 9, y - 18, 18, 17);
    box(pen, "#fff0c2", x - 1, y - 1, 2, 3);
    stand(pen, key, x, y - 4);
  }

  #float(text: string, x: number, lowest: number): void {
    this.#sinceFloat = 0;
    // Those that come in quick succession take turns at two heights, to stay readable.
    const y = lowest - (this.#floated++ % 2) * 11;
    const rising = { text, vx: 0, vy: -30, life: 0.9, size: 8 };
    this.#particles.add({ ...rising, x: x + 1, y: y + 1, color: OUTLINE });
    this.#particles.add({ ...rising, x, y, color: "#fff" });
  }
}
