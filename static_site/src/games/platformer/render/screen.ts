/** Sizing a canvas of large pixels. */
import { boxOf, type Pen, penOf } from "../../../kit/canvas.ts";
import { HEIGHT } from "./backdrops.ts";

/** Rows that may be cut from the top to win a larger size of pixel. */
const SPARE_ROWS = 24;
const NARROWEST = 256;
/** Creatures wake just beyond this. */
export const WIDEST = 480;
const TALLEST = 300;

/** Makes each pixel a whole number of the display's, given how many of those there are. */
export function crispScale(across: number, down: number): number {
  return Math.max(1, Math.floor(Math.min(across / NARROWEST, down / (HEIGHT - SPARE_ROWS))));
}

/** Fits the canvas into its parent. */
export function fitPixels(canvas: HTMLCanvasElement, scaleFor = crispScale): Pen {
  const [across = 0, down = 0] = boxOf(canvas.parentElement ?? canvas).map(
    (length) => length * devicePixelRatio,
  );
  const scale = scaleFor(across, down);
  const width = Math.max(1, Math.min(WIDEST, Math.ceil(across / scale)));
  const height = Math.max(1, Math.min(TALLEST, Math.ceil(down / scale)));
  const shown = (pixels: number) => `${(pixels * scale) / devicePixelRatio}px`;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: shown(width), height: shown(height) });
  const pen = penOf(canvas);
  pen.imageSmoothingEnabled = false;
  return pen;
}
