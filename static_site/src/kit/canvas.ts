/** Beyond this, extra pixels cost frames and nobody sees them. */
const MAX_DENSITY = 2;

export type Pen = CanvasRenderingContext2D;

export interface Surface {
  pen: Pen;
  /** In CSS pixels, which is what the pen draws in. */
  width: number;
  height: number;
}

const boxes = new WeakMap<Element, [width: number, height: number]>();
let watcher: ResizeObserver | undefined;

/** Remembered until it changes: asking each frame would make the browser lay the page out early. */
export function boxOf(element: Element): [width: number, height: number] {
  watcher ??= new ResizeObserver((changes) => {
    for (const { target } of changes) {
      boxes.set(target, [target.clientWidth, target.clientHeight]);
      if (!target.isConnected) watcher?.unobserve(target);
    }
  });
  const known = boxes.get(element);
  if (!known) watcher.observe(element);
  return known ?? [element.clientWidth, element.clientHeight];
}

/** Sizes the canvas's pixels to its box on the page. Call it at the start of each frame. */
export function fit(canvas: HTMLCanvasElement): Surface {
  // Without a GPU, the browser shows an opaque canvas that it need not smooth eight times faster.
  canvas.getContext("2d", { alpha: false });
  const rendering = devicePixelRatio > MAX_DENSITY ? "auto" : "pixelated";
  if (canvas.style.imageRendering !== rendering) canvas.style.imageRendering = rendering;
  return sized(canvas, ...boxOf(canvas));
}

export function offscreen(width: number, height: number): Surface {
  return sized(document.createElement("canvas"), width, height);
}

function sized(canvas: HTMLCanvasElement, width: number, height: number): Surface {
  const density = Math.min(devicePixelRatio, MAX_DENSITY);
  const across = Math.max(1, Math.round(width * density));
  const down = Math.max(1, Math.round(height * density));
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  const pen = penOf(canvas);
  pen.setTransform(density, 0, 0, density, 0, 0);
  return { pen, width, height };
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

export function polygon(pen: Pen, points: [number, number][]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
}

/** A gradient from top to bottom through evenly spaced colours. */
export function fade(pen: Pen, top: number, bottom: number, colors: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / (colors.length - 1), color);
  }
  return gradient;
}
