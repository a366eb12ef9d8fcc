/** Draws a run. It reads state and events, and changes neither. */
import type { Pen } from "../../../kit/canvas.ts";
import { fade, fit, penOf, polygon } from "../../../kit/canvas.ts";
import { figure } from "../../../kit/format.ts";
import type { Frame } from "../../../kit/loop.ts";
import { between, Particles, Shake } from "../../../kit/particles.ts";
import { settings } from "../../../kit/settings.ts";
import { stepsPerTick } from "../rules/falling.ts";
import { type Run, target, type Word } from "../rules/state.ts";
import { BULLET_TICKS } from "../rules/tuning.ts";
import type { Happening } from "../sessions/falling.ts";
import { directionOf } from "../typing.ts";
import { City } from "./city.ts";
import { centre, type Layout, layOut, type Plate, Plates } from "./layout.ts";
import { ALARM, CYAN, GOLD, LOW_HP, PINK, WHITE, wordFont } from "./palette.ts";
import { drawBullet, Turret } from "./turret.ts";
import { drawTrail, drawWord, emsOf } from "./words.ts";

const FEVER_FADE_PER_S = 4;

export class Scene {
  #canvas: HTMLCanvasElement;
  #run: Run;
  #city: City;
  #plates = new Plates((word) => emsOf(penOf(this.#canvas), word.text));
  #turret = new Turret();
  #particles = new Particles();
  #shake = new Shake();
  #gains = new WeakMap<Word, number>();
  #fever = 0;
  #hurt = 0;
  #travel = 0;

  constructor(canvas: HTMLCanvasElement, run: Run, city = new City()) {
    this.#city = city;
    this.#canvas = canvas;
    this.#run = run;
  }

  show(happening: Happening): void {
    if (happening.kind === "wrong") this.#shake.jolt(3);
    if (happening.kind === "fever") this.#shake.jolt(7);
    if (!("word" in happening)) return;
    const { width, height } = fit(this.#canvas);
    const layout = layOut(width, height);
    const { word } = happening;
    const plate = this.#plates.of(word, this.#run, this.#run.fallen, layout);
    if (happening.kind === "hit") {
      this.#gains.set(word, happening.amount / 2);
      this.#turret.fire(layout, centre(plate));
    } else if (happening.kind === "burst") {
      this.#shatter(word, plate, layout, [CYAN, PINK, GOLD]);
      this.#shake.jolt(3.5);
      const [x, y] = centre(plate);
      const text = `+${figure(this.#gains.get(word) ?? 0)}`;
      const size = layout.fontSize;
      this.#particles.add({ x, y: y + size, vx: 0, vy: -22, life: 1, size, color: GOLD, text });
    } else if (happening.kind === "land") {
      this.#shatter(word, plate, layout, [ALARM]);
      this.#shake.jolt(15 * layout.scale);
      this.#hurt = 1;
    }
  }

  /** `moving` is whether the rules are advancing; `hidden` leaves the words out. */
  draw(frame: Frame, { moving, hidden }: { moving: boolean; hidden: boolean }): void {
    const run = this.#run;
    const { pen, width, height } = fit(this.#canvas);
    const layout = layOut(width, height);
    const towards = (run.feverLeft ? 1 : -1) * FEVER_FADE_PER_S * frame.seconds;
    this.#fever = Math.min(1, Math.max(0, this.#fever + towards));
    this.#hurt = Math.max(0, this.#hurt - frame.seconds * 2);
    if (moving && !settings.get().reducedMotion) {
      this.#travel += frame.seconds * (1 + 3 * this.#fever);
    }

    pen.translate(...this.#shake.advance(frame.seconds));
    this.#city.draw(pen, layout, this.#fever, this.#travel);
    this.#drawShield(pen, layout);
    this.#particles.advance(frame.seconds);
    this.#particles.draw(pen, wordFont);
    if (!hidden) this.#drawWords(pen, layout, { ...frame, between: moving ? frame.between : 0 });
    this.#turret.draw(pen, layout);
  }

  #drawWords(pen: Pen, layout: Layout, frame: Frame): void {
    const run = this.#run;
    const fallen = run.fallen + stepsPerTick(run) * frame.between;
    const aimedAt = target(run);
    const plateOf = (word: Word) => this.#plates.of(word, run, fallen, layout);
    const aim = aimedAt && centre(plateOf(aimedAt));
    this.#turret.advance(layout, aim, frame.seconds);
    const muzzle = this.#turret.muzzle(layout);
    if (aim) {
      pen.strokeStyle = `${GOLD}55`;
      pen.lineWidth = 1.5;
      polygon(pen, [muzzle, aim]);
      pen.stroke();
    }
    const shot = run.shot.map((word) => ({ word, lit: word.text, locked: true }));
    // The lowest is drawn last, so that nothing covers the most urgent word.
    const falling = run.falling.toReversed().map((word) => ({
      word,
      lit: word.text.startsWith(run.typed) ? run.typed : "",
      locked: word === aimedAt,
    }));
    const looks = [...shot, ...falling];
    for (const look of looks) drawTrail(pen, plateOf(look.word), layout, look);
    for (const look of looks) drawWord(pen, look.word.text, plateOf(look.word), layout, look);
    for (const word of run.shot) {
      const flown = 1 - (word.burstsAt - run.tick - frame.between) / BULLET_TICKS;
      drawBullet(pen, muzzle, centre(plateOf(word)), flown, layout.scale);
    }
  }

  #drawShield(pen: Pen, { width, shield, scale }: Layout): void {
    const color = this.#hurt > 0 || this.#run.hp <= LOW_HP ? ALARM : CYAN;
    const reach = (26 + 220 * this.#hurt) * scale;
    pen.fillStyle = fade(pen, shield - reach, shield, [`${color}00`, `${color}55`]);
    pen.fillRect(0, shield - reach, width, reach);
    pen.fillStyle = color;
    pen.fillRect(0, shield, width, 2);
  }

  /** Each letter flies off from where it stood. */
  #shatter(word: Word, plate: Plate, { scale }: Layout, colors: string[]): void {
    const [x, y] = centre(plate);
    const letters = [...word.text];
    if (directionOf(word.text) === "rtl") letters.reverse();
    for (const [index, text] of letters.entries()) {
      const offset = (index + 0.5) / letters.length - 0.5;
      this.#particles.add({
        x: x + offset * (plate.width - plate.fontSize),
        y,
        vx: (offset * 420 + between(-40, 40)) * scale,
        vy: between(-230, -60) * scale,
        gravity: 520 * scale,
        spin: between(-7, 7),
        life: 0.9,
        size: plate.fontSize,
        color: colors[index % colors.length] ?? WHITE,
        text,
      });
    }
    for (const color of [...colors, WHITE]) {
      this.#particles.spray(9, 340 * scale, { x, y, color, life: 0.6, size: 3.5 * scale });
    }
  }
}
