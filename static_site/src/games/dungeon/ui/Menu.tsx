/** Numbered buttons. Every choice in the game is made from one of these. */
import { useEffectEvent, useLayoutEffect, useState } from "react";
import { click } from "../../../kit/synth.ts";

export interface Entry {
  label: string;
  detail?: string;
  choose(): void;
}

const KEYS = 9;

/** The number row works whatever its keys print, as on a French keyboard. */
export function useNumberKeys(pressed: (digit: number) => void): void {
  const onDigit = useEffectEvent(pressed);
  // Before the paint, so that a choice can be pressed as soon as it can be seen.
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!digit || typing || shortcut || event.repeat || document.querySelector("dialog[open]"))
        return;
      event.preventDefault();
      onDigit(Number(digit));
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

export function Menu({ entries, back }: { entries: Entry[]; back?: Entry }) {
  const [skipped, setSkipped] = useState(0);
  const next = skipped + KEYS - 1;
  const more: Entry = { label: "More", choose: () => setSkipped(next < entries.length ? next : 0) };
  const shown = entries.length > KEYS ? [...entries.slice(skipped, next), more] : entries;
  const numbered = new Map(shown.map((entry, index) => [index + 1, entry]));
  if (back) numbered.set(0, back);
  useNumberKeys((digit) => {
    if (numbered.has(digit)) click();
    numbered.get(digit)?.choose();
  });

  return (
    <fieldset aria-label="Choices" className="grid min-w-0 content-start gap-1.5 sm:grid-cols-2">
      {[...numbered].map(([digit, { label, detail, choose }]) => (
        <button
          key={digit}
          type="button"
          aria-keyshortcuts={String(digit)}
          className="button justify-start px-2 py-1 text-left leading-tight"
          onClick={choose}
        >
          <kbd>{digit}</kbd>{" "}
          <span className="min-w-0">
            <b className="block">{label}</b>{" "}
            <span className="block text-sm font-normal text-dim">{detail}</span>
          </span>
        </button>
      ))}
      <span role="status" className="sr-only">
        {[...numbered]
          .map(([digit, { label, detail }]) => `${digit}: ${label}. ${detail ?? ""}`)
          .join(" ")}
      </span>
    </fieldset>
  );
}
