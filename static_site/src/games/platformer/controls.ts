/** Keys, a gamepad and touch buttons, read as one set of held buttons. */
import { keep, recall } from "../../kit/storage.ts";
import { Store } from "../../kit/store.ts";
import { JUMP, LEFT, RIGHT, RUN } from "./rules/tuning.ts";

const BUTTONS = { Left: LEFT, Right: RIGHT, Jump: JUMP, Run: RUN };
export type Button = keyof typeof BUTTONS;
/** Keys are named by their place, so that A, D and W suit any layout. */
export type Bindings = Record<Button, string[]>;

export const USUAL_KEYS: Bindings = {
  Left: ["ArrowLeft", "KeyA"],
  Right: ["ArrowRight", "KeyD"],
  Jump: ["Space", "ArrowUp", "KeyW"],
  Run: ["ShiftLeft", "ShiftRight", "KeyX"],
};
export const NAMES = Object.keys(BUTTONS) as Button[];

const KEPT_AS = "platformer.keys";
/** In the standard layout. */
const PAD: Record<number, number> = {
  0: JUMP,
  1: JUMP,
  2: RUN,
  3: RUN,
  7: RUN,
  14: LEFT,
  15: RIGHT,
};
const PAD_START = 9;
const DEAD_ZONE = 0.35;

function recallBindings(): Bindings {
  const kept = recall(KEPT_AS) as Bindings | null;
  const sound = (keys: unknown) =>
    Array.isArray(keys) && keys.every((key) => typeof key === "string");
  return kept && NAMES.every((name) => sound(kept[name])) ? kept : USUAL_KEYS;
}

export const bindings = new Store(recallBindings());

export function setBindings(chosen: Bindings): void {
  keep(KEPT_AS, chosen);
  bindings.set(chosen);
}

/** A button that loses its only key gets the keys that this one had. */
export function withKey(before: Bindings, button: Button, code: string): Bindings {
  const after = { ...before, [button]: [code] };
  for (const other of NAMES.filter((name) => name !== button)) {
    const left = before[other].filter((key) => key !== code);
    after[other] = left.length ? left : before[button];
  }
  return after;
}

function pads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

export class Controls {
  #held = new Map<string, number>();
  /** So that a tap shorter than a tick still counts. */
  #tapped = 0;
  #startHeld = false;

  press(source: string, buttons: number): void {
    this.#held.set(source, buttons);
    this.#tapped |= buttons;
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped = 0;
  }

  /** Whether the key is one of the game's. */
  pressKey(code: string): boolean {
    const name = NAMES.find((button) => bindings.get()[button].includes(code));
    if (name) this.press(code, BUTTONS[name]);
    return name !== undefined;
  }

  read(): number {
    let buttons = this.#tapped;
    this.#tapped = 0;
    for (const held of this.#held.values()) buttons |= held;
    for (const pad of pads()) {
      const stick = pad.axes[0] ?? 0;
      if (Math.abs(stick) > DEAD_ZONE) buttons |= stick < 0 ? LEFT : RIGHT;
      for (const [index, { pressed }] of pad.buttons.entries())
        if (pressed) buttons |= PAD[index] ?? 0;
    }
    return buttons;
  }

  /** Once for each press of a gamepad's Start. */
  startPressed(): boolean {
    const before = this.#startHeld;
    this.#startHeld = pads().some((pad) => pad.buttons[PAD_START]?.pressed);
    return this.#startHeld && !before;
  }
}
