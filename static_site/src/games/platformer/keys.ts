/** Which keys work which of the game's buttons, as the player chose and the browser keeps them. */
import { keep, recall } from "../../kit/storage.ts";
import { Store } from "../../kit/store.ts";

export const BUTTON_NAMES = ["Left", "Right", "Jump", "Run", "Down"] as const;
export type Button = (typeof BUTTON_NAMES)[number];
/** Keys are named by their place, so that A, D and W suit any layout. */
export type Bindings = Record<Button, string[]>;

export const USUAL_KEYS: Bindings = {
  Left: ["ArrowLeft", "KeyA"],
  Right: ["ArrowRight", "KeyD"],
  Jump: ["Space", "ArrowUp", "KeyW"],
  Run: ["ShiftLeft", "ShiftRight", "KeyX"],
  Down: ["ArrowDown", "KeyS"],
};
/** For Down, where bindings from before there was one have taken its usual keys. */
const SPARE_KEYS = ["KeyC", "KeyV", "KeyZ", "KeyE", "KeyQ"];

const KEPT_AS = "platformer.keys";

/** Says why this key cannot be bound, if it cannot. */
export function refusalOf(code: string): string | undefined {
  if (/^(Meta|OS)(Left|Right)$/.test(code))
    return "Meta (the ⌘ or Windows key) cannot be used: it blocks other keys while it is held.";
  if (code === "ContextMenu") return "The menu key cannot be used: it opens the browser's menu.";
}

interface Chosen {
  bindings: Bindings;
  /** Why they differ from what the browser had kept. */
  notice?: string;
}

/** Reads what the browser kept. A button whose only key is refused gets its usual keys back. */
export function restore(stored: unknown): Chosen {
  const kept = withDown(stored);
  if (!isBindings(kept)) return { bindings: USUAL_KEYS };
  const taken = BUTTON_NAMES.flatMap((name) => kept[name]);
  const bindings = { ...kept };
  for (const name of BUTTON_NAMES) {
    const allowed = kept[name].filter((code) => !refusalOf(code));
    const free = USUAL_KEYS[name].filter((code) => !taken.includes(code));
    bindings[name] = allowed.length ? allowed : free;
  }
  const refusal = taken.map(refusalOf).find(Boolean);
  return {
    bindings: BUTTON_NAMES.every((name) => bindings[name].length) ? bindings : USUAL_KEYS,
    notice: refusal && `Your keys have changed. ${refusal}`,
  };
}

/** Gives Down keys that nothing else has, if it has none of its own. */
function withDown(stored: unknown): unknown {
  const kept = { Down: [], ...(stored as object) };
  if (!isBindings(kept)) return stored;
  const { Down, ...others } = kept as Bindings;
  const free = (codes: string[]) =>
    codes.filter((code) => !Object.values(others).flat().includes(code));
  const choices = [free(Down), free(USUAL_KEYS.Down), free(SPARE_KEYS).slice(0, 1)];
  return { ...others, Down: choices.find((codes) => codes.length) ?? [] };
}

function isBindings(kept: unknown): kept is Bindings {
  return BUTTON_NAMES.every((name) => {
    const codes = (kept as Partial<Bindings> | null)?.[name];
    return Array.isArray(codes) && codes.every((code) => typeof code === "string");
  });
}

export const chosenKeys = new Store(restore(recall(KEPT_AS)));

export function setBindings(bindings: Bindings): void {
  keep(KEPT_AS, bindings);
  chosenKeys.set({ bindings });
}

export function buttonOf(code: string): Button | undefined {
  return BUTTON_NAMES.find((name) => chosenKeys.get().bindings[name].includes(code));
}

/** A button that loses its only key gets the keys that this one had. */
export function withKey(before: Bindings, button: Button, code: string): Bindings {
  const after = { ...before, [button]: [code] };
  for (const other of BUTTON_NAMES.filter((name) => name !== button)) {
    const left = before[other].filter((key) => key !== code);
    after[other] = left.length ? left : before[button];
  }
  return after;
}
