import { type KeyboardEvent, useState } from "react";
import { useStore } from "../../../kit/store.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { knownLayout, labelOf } from "../keyLabels.ts";
import {
  BUTTON_NAMES,
  type Button,
  chosenKeys,
  refusalOf,
  setBindings,
  USUAL_KEYS,
  withKey,
} from "../keys.ts";
import { restartKey } from "./useRestart.ts";

export function useLabels(): (button: Button) => string {
  const { bindings } = useStore(chosenKeys);
  const layout = useStore(knownLayout);
  return (button) => labelOf(bindings[button], layout, navigator.language);
}

/** Down is left out, since a pipe names it when it is needed. */
export function KeyList({ restarts = false }: { restarts?: boolean }) {
  const label = useLabels();
  const keys = BUTTON_NAMES.filter((name) => name !== "Down").map((name) => [name, label(name)]);
  if (restarts) keys.push(["Restart", restartKey()]);
  return (
    <p className="mt-1 flex flex-wrap justify-center gap-x-4 pointer-coarse:hidden">
      {keys.map(([name, key]) => (
        <span key={name}>
          <span className="text-dim">{name}</span>{" "}
          <b className="text-gold" translate="no">
            {key}
          </b>
        </span>
      ))}
    </p>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { bindings, notice } = useStore(chosenKeys);
  const label = useLabels();
  const [waiting, setWaiting] = useState<Button | null>(null);
  const [refusal, setRefusal] = useState(notice);

  function take(event: KeyboardEvent) {
    const { code, repeat } = event;
    if (!waiting || code === "Tab") return;
    event.preventDefault();
    if (repeat) return;
    setRefusal(refusalOf(code));
    if (refusalOf(code)) return;
    if (code && code !== "Escape") setBindings(withKey(bindings, waiting, code));
    setWaiting(null);
  }

  function reset() {
    setBindings(USUAL_KEYS);
    setRefusal(undefined);
  }

  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="grid gap-2">
        {BUTTON_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            className="button justify-between"
            onClick={({ currentTarget }) => {
              currentTarget.focus(); // Safari gives a clicked button no focus, and so no keys.
              setWaiting(name);
            }}
            onKeyDown={take}
            onBlur={() => setWaiting(null)}
          >
            {name}{" "}
            <span className="font-sans text-base text-gold">
              {waiting === name ? "Press a key" : <span translate="no">{label(name)}</span>}
            </span>
          </button>
        ))}
        {refusal && (
          <p role="alert" className="text-alarm">
            {refusal}
          </p>
        )}
        <p className="text-sm text-dim">
          Esc pauses. On a gamepad, the stick or pad moves and goes down pipes, A or B jumps, X or Y
          runs, and Start pauses.
        </p>
        <button type="button" className="button" onClick={reset}>
          Reset
        </button>
      </div>
    </Dialog>
  );
}
