/** Keys, gamepads and touch buttons, read as one set of held buttons. */
import { Gamepads, START } from "./gamepads.ts";
import { type Button, buttonOf } from "./keys.ts";
import { DOWN, JUMP, LEFT, RIGHT, RUN } from "./rules/tuning.ts";

const BUTTONS: Record<Button, number> = {
  Left: LEFT,
  Right: RIGHT,
  Jump: JUMP,
  Run: RUN,
  Down: DOWN,
};

/** What is learned of a device lasts from run to run. */
const gamepads = new Gamepads();

export class Controls {
  /** The touch screen's Run, which stays on so that two thumbs are enough. */
  alwaysRun = false;
  #keys = new Map<string, number>();
  #fingers = new Map<number, number>();
  /** So that a tap shorter than a tick still counts. */
  #tapped = 0;
  #startHeld = false;

  /** Gives whether the key is one of the game's. */
  pressKey(code: string): boolean {
    const button = buttonOf(code);
    if (!button) return false;
    this.#keys.set(code, BUTTONS[button]);
    this.#tapped |= BUTTONS[button];
    return true;
  }

  releaseKey(code: string): void {
    this.#keys.delete(code);
  }

  releaseKeys(): void {
    this.#keys.clear();
  }

  pressFinger(finger: number, buttons: number): void {
    this.#fingers.set(finger, buttons);
    this.#tapped |= buttons;
  }

  releaseFinger(finger: number): void {
    this.#fingers.delete(finger);
  }

  releaseAll(): void {
    this.#keys.clear();
    this.#fingers.clear();
    this.#tapped = 0;
  }

  read(): number {
    let buttons = this.#tapped | (gamepads.read() & ~START);
    this.#tapped = 0;
    for (const held of [...this.#keys.values(), ...this.#fingers.values()]) buttons |= held;
    return this.alwaysRun && buttons & (LEFT | RIGHT) ? buttons | RUN : buttons;
  }

  /** Is true once for each press of a gamepad's Start. */
  startPressed(): boolean {
    const before = this.#startHeld;
    this.#startHeld = (gamepads.read() & START) !== 0;
    return this.#startHeld && !before;
  }
}

/** Feeds the keyboard to the controls, until the returned function is called. */
export function listenToKeys(controls: Controls, playing: () => boolean): () => void {
  const listening = new AbortController();
  function pressed(event: KeyboardEvent) {
    if (playing() && !event.metaKey && controls.pressKey(event.code)) event.preventDefault();
  }
  // The page never hears of a key that is let go under the browser's menu, or under a Mac's ⌘.
  function released({ key, code }: KeyboardEvent) {
    if (key === "Meta") controls.releaseKeys();
    else controls.releaseKey(code);
  }
  addEventListener("keydown", pressed, listening);
  addEventListener("keyup", released, listening);
  addEventListener("contextmenu", () => controls.releaseKeys(), listening);
  // With Shift held, which is Run, Firefox opens its menu without a contextmenu event.
  addEventListener("mousedown", ({ button }) => button === 2 && controls.releaseKeys(), listening);
  return () => listening.abort();
}
