import { type KeyboardEvent, useState } from "react";
import { useStore } from "../../../kit/store.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { type Button, bindings, NAMES, setBindings, USUAL_KEYS, withKey } from "../controls.ts";

const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

function keyNames(codes: string[]): string {
  const names = codes.map((code) => ARROWS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, ""));
  return [...new Set(names)].join(" or ");
}

export function KeyList() {
  const keys = useStore(bindings);
  return (
    <p className="mt-1 flex flex-wrap justify-center gap-x-4 pointer-coarse:hidden">
      {NAMES.map((name) => (
        <span key={name}>
          <span className="text-dim">{name}</span>{" "}
          <b className="text-gold">{keyNames(keys[name])}</b>
        </span>
      ))}
    </p>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const keys = useStore(bindings);
  const [waiting, setWaiting] = useState<Button | null>(null);

  function take(event: KeyboardEvent) {
    if (!waiting || event.code === "Tab") return;
    event.preventDefault();
    if (event.code && event.code !== "Escape") setBindings(withKey(keys, waiting, event.code));
    setWaiting(null);
  }

  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="grid gap-2">
        {NAMES.map((name) => (
          <button
            key={name}
            type="button"
            className="button justify-between"
            onClick={() => setWaiting(name)}
            onKeyDown={take}
            onBlur={() => setWaiting(null)}
          >
            {name}{" "}
            <span className="font-sans text-base text-gold">
              {waiting === name ? "Press a key" : keyNames(keys[name])}
            </span>
          </button>
        ))}
        <p className="text-sm text-dim">
          Esc pauses. On a gamepad, the stick or pad moves, A or B jumps, X or Y runs, and Start
          pauses.
        </p>
        <button type="button" className="button" onClick={() => setBindings(USUAL_KEYS)}>
          Reset
        </button>
      </div>
    </Dialog>
  );
}
