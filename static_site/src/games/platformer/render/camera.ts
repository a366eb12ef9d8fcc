/** Keeping Pip in sight on a screen that is shorter than the stage, or has controls over it. */
import { HEIGHT } from "./backdrops.ts";

/** Lengths here are in the stage's pixels. */
export interface View {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How far the HUD and the touch buttons reach in from each edge. */
export interface Cover {
  top: number;
  left: number;
  right: number;
}

export interface Subject {
  x: number;
  feet: number;
  standing: boolean;
}

/** From Pip's middle, and from his feet when he is big and stretched by a jump. */
const ROOM_BESIDE = 20;
const ROOM_ABOVE = 40;
const ROOM_BELOW = 56;
/** How far down the view the ground that he stands on is kept. */
const FOOTING_SHARE = 0.6;
const EASING_PER_SECOND = 5;

export class Camera {
  cover: Cover = { top: 0, left: 0, right: 0 };
  /** It follows where he last stood, so that the view does not bob with each jump. */
  #footing = HEIGHT;
  #eased = HEIGHT;

  /** Moves a view that rests on the bottom of the stage, past the stage's edges if it must. */
  follow(view: View, { x, feet, standing }: Subject, seconds: number): View {
    this.#footing = standing ? feet : Math.max(this.#footing, feet);
    this.#eased += (this.#footing - this.#eased) * Math.min(1, seconds * EASING_PER_SECOND);
    const { cover } = this;
    const { width, height } = view;
    const wanted = Math.max(0, this.#eased - height * FOOTING_SHARE, feet + ROOM_BELOW - height);
    const top = Math.min(view.top, wanted, feet - ROOM_ABOVE - cover.top);
    const leastLeft = x + ROOM_BESIDE + cover.right - width;
    const left = Math.min(Math.max(view.left, leastLeft), x - ROOM_BESIDE - cover.left);
    return { left: Math.floor(left), top: Math.floor(top), width, height };
  }
}
