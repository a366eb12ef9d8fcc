/** Which part of the stage is on screen, and how large. */
import { Store } from "../../../kit/store.ts";
import { ROWS } from "../rules/tuning.ts";
import { type Cell, clamp } from "./grid.ts";

/** A tile's side, in the stage's pixels. */
export const SIDE = 16;
const HEIGHT = ROWS * SIDE;
const [SMALLEST, LARGEST] = [0.5, 5];
/** Tiles that are kept in sight beyond the cursor. */
const MARGIN = 2;
export const ZOOM_STEP = 1.25;

export interface Point {
  x: number;
  y: number;
}

/** In the stage's pixels, each of which takes `scale` of the page's. */
export interface Sight {
  left: number;
  top: number;
  width: number;
  height: number;
  scale: number;
}

export class View {
  readonly sight = new Store<Sight>({ left: 0, top: 0, width: 0, height: 0, scale: 1 });
  #screen = { width: 0, height: 0 };
  #columns: () => number;
  /** Until the maker zooms, the stage's height fills the screen. */
  #zoomed = false;

  constructor(columns: () => number) {
    this.#columns = columns;
  }

  resize(width: number, height: number): void {
    if (!width || !height) return;
    this.#screen = { width, height };
    this.#set(this.#zoomed ? {} : { scale: clamp(height / HEIGHT, SMALLEST, LARGEST) });
  }

  fit(): void {
    this.#zoomed = false;
    this.resize(this.#screen.width, this.#screen.height);
  }

  cellAt({ x, y }: Point): Cell {
    const { left, top, scale } = this.sight.get();
    return {
      column: Math.floor((left + x / scale) / SIDE),
      row: Math.floor((top + y / scale) / SIDE),
    };
  }

  /** Moves by so many of the page's pixels. */
  pan(across: number, down: number): void {
    const { left, top, scale } = this.sight.get();
    this.#set({ left: left + across / scale, top: top + down / scale });
  }

  /** Zooms, keeping a point of the screen over the same place. By default that is low down. */
  zoom(by: number, { x, y } = { x: this.#screen.width / 2, y: this.#screen.height * 0.8 }): void {
    const { left, top, scale: before } = this.sight.get();
    const scale = clamp(before * by, SMALLEST, LARGEST);
    const shift = 1 / before - 1 / scale;
    this.#zoomed = true;
    this.#set({ scale, left: left + x * shift, top: top + y * shift });
  }

  centre(column: number): void {
    this.#set({ left: column * SIDE - this.sight.get().width / 2 });
  }

  /** Moves as little as brings a cell into sight. */
  reveal({ column, row }: Cell): void {
    const { left, top, width, height } = this.sight.get();
    const within = (from: number, length: number, at: number) =>
      clamp(from, (at + 1 + MARGIN) * SIDE - length, (at - MARGIN) * SIDE);
    if (width) this.#set({ left: within(left, width, column), top: within(top, height, row) });
  }

  #set(changes: Partial<Sight>): void {
    const { left, top, scale } = { ...this.sight.get(), ...changes };
    const [width, height] = [this.#screen.width / scale, this.#screen.height / scale];
    this.sight.set({
      left: clamp(left, 0, this.#columns() * SIDE - width),
      top: height > HEIGHT ? (HEIGHT - height) / 2 : clamp(top, 0, HEIGHT - height),
      width,
      height,
      scale,
    });
  }
}
