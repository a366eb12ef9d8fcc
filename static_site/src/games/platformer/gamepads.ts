/** Reading gamepads, among which browsers also list pedals, throttles and some keyboards. */
import { DOWN, JUMP, LEFT, RIGHT, RUN } from "./rules/tuning.ts";

/** A gamepad's Start, beside the buttons that the rules know. */
export const START = 32;

/** By index in the standard mapping. */
const BUTTONS: Record<number, number> = {
  0: JUMP,
  1: JUMP,
  2: RUN,
  3: RUN,
  7: RUN,
  9: START,
  13: DOWN,
  14: LEFT,
  15: RIGHT,
};
const DEAD_ZONE = 0.35;
/** Further than the dead zone, so that a thumb that sags while it runs enters no pipe. */
const PULLED_DOWN = 0.7;

export type Reading = Pick<Gamepad, "id" | "index" | "mapping" | "axes"> & {
  buttons: readonly { pressed: boolean }[];
};

function directionOf({ axes: [across = 0, down = 0] }: Reading): number {
  const sideways = Math.abs(across) <= DEAD_ZONE ? 0 : across < 0 ? LEFT : RIGHT;
  return sideways | (down > PULLED_DOWN ? DOWN : 0);
}

function pressedOn({ buttons }: Reading): number[] {
  return buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
}

/** Whatever a device of unknown make holds when it is first seen may be how it rests. */
class Device {
  #restingDirection: number;
  #restingButtons: number[];
  #buttonMoved = false;

  constructor(first: Reading) {
    const unknown = first.mapping === "";
    this.#restingDirection = unknown ? directionOf(first) : 0;
    this.#restingButtons = unknown ? pressedOn(first) : [];
  }

  read(now: Reading): number {
    const [direction, pressed] = [directionOf(now), pressedOn(now)];
    this.#restingButtons = this.#restingButtons.filter((index) => pressed.includes(index));
    const meant = pressed.filter((index) => !this.#restingButtons.includes(index));
    this.#buttonMoved ||= meant.length > 0;
    // A pedal passes through the middle too, but has no button to press.
    if (!direction && this.#buttonMoved) this.#restingDirection = 0;
    const steered = direction & ~this.#restingDirection;
    return meant.reduce((held, index) => held | (BUTTONS[index] ?? 0), steered);
  }
}

export class Gamepads {
  #devices = new Map<string, Device>();

  /** Gives the buttons held on all of them together. */
  read(connected: (Reading | null)[] = navigator.getGamepads?.() ?? []): number {
    let held = 0;
    for (const reading of connected) {
      if (!reading) continue;
      const name = `${reading.index} ${reading.id}`;
      const device = this.#devices.get(name) ?? new Device(reading);
      this.#devices.set(name, device);
      held |= device.read(reading);
    }
    return held;
  }
}
