/** The canvas of a run or a replay: its size, and the camera that suits what lies over it. */
import type { Frame } from "../../../kit/loop.ts";
import { HEIGHT } from "./backdrops.ts";
import { Camera, type Cover } from "./camera.ts";
import type { Scene } from "./scene.ts";
import { crispScale, fitPixels, WIDEST } from "./screen.ts";

/** In CSS pixels, as the `short:` variant has it. */
const SHORT_SCREEN = 480;
const FEWEST_ROWS = 160;

/** A phone on its side has no room to spare, and pixels too fine for uneven ones to show. */
function fillingScale(across: number, down: number): number {
  if (innerHeight >= SHORT_SCREEN || across <= down) return crispScale(across, down);
  return Math.min(Math.max(across / WIDEST, down / HEIGHT), down / FEWEST_ROWS) || 1;
}

/** Measures the elements that `data-covers` marks as lying along an edge of the canvas. */
function coverOf(canvas: HTMLCanvasElement): Cover {
  const shown = canvas.getBoundingClientRect();
  function reach(edge: keyof Cover, depth: (box: DOMRect) => number): number {
    const box = document.querySelector(`[data-covers=${edge}]`)?.getBoundingClientRect();
    if (!box?.width || !shown.width || box.top >= shown.bottom) return 0;
    return (Math.max(0, depth(box)) * canvas.width) / shown.width;
  }
  return {
    top: reach("top", (box) => box.bottom - shown.top),
    left: reach("left", (box) => box.right - shown.left),
    right: reach("right", (box) => shown.right - box.left),
  };
}

/** Measuring lays the page out, which is too slow for every frame. */
const MEASURE_EVERY_FRAMES = 30;

export class Viewport {
  #camera = new Camera();
  #frames = 0;

  draw(canvas: HTMLCanvasElement, scene: Scene, frame: Frame): void {
    const sizeBefore = canvas.style.cssText;
    const pen = fitPixels(canvas, fillingScale);
    const due = this.#frames++ % MEASURE_EVERY_FRAMES === 0;
    if (due || canvas.style.cssText !== sizeBefore) this.#camera.cover = coverOf(canvas);
    scene.draw(pen, frame, this.#camera);
  }
}
