/** Numbered buttons. Every choice in the game is made from one of these. */

import { useEffectEvent, useLayoutEffect, useState } from "react";
import { dialogOpen } from "../../../kit/input.ts";
import { click } from "../../../kit/synth.ts";

export interface Entry {
  label: string;
  detail?: string;
  /** Without it, the entry is only there to be read. */
  choose?(): void;
}

const KEYS = 9;

interface Props {
  entries: Entry[];
  /** Always on 9, so that a key that is being repeated never becomes it. */
  flee?: Entry;
  /** Always on 0. */
  back?: Entry;
  /** The row for those two, which then stay put as the entries above them dwindle. */
  lastRow?: number;
}

/** The number row works whatever its keys print, as on a French keyboard. */
export function useNumberKeys(pressed: (digit: number) => void): void {
  const onDigit = useEffectEvent(pressed);
  // Before the paint, so that a choice can be pressed as soon as it can be seen.
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!digit || typing || shortcut || event.repeat || dialogOpen()) return;
      event.preventDefault();
      onDigit(Number(digit));
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

export function Menu({ entries, flee, back, lastRow }: Props) {
  const [skipped, setSkipped] = useState(0);
  const next = skipped + KEYS - 1;
  const more: Entry = { label: "More", choose: () => setSkipped(next < entries.length ? next : 0) };
  const shown = entries.length > KEYS ? [...entries.slice(skipped, next), more] : entries;
  const numbered = new Map(shown.map((entry, index) => [index + 1, entry]));
  if (flee) numbered.set(KEYS, flee);
  if (back) numbered.set(0, back);
  useNumberKeys((digit) => {
    const choose = numbered.get(digit)?.choose;
    if (choose) click();
    choose?.();
  });

  return (
    <fieldset
      aria-label="Choices"
      className={`grid min-w-0 grid-cols-2 content-start gap-1.5 ${lastRow ? "auto-rows-fr" : "*:last-of-type:odd:col-span-2"}`}
    >
      {[...numbered].map(([digit, { label, detail, choose }]) => (
        <button
          key={digit}
          type="button"
          aria-keyshortcuts={String(digit)}
          className="button justify-start px-2 py-1 text-left leading-tight disabled:border-dashed disabled:opacity-75"
          style={{ gridRowStart: digit % KEYS === 0 ? lastRow : undefined }}
          disabled={!choose}
          onClick={choose}
        >
          <kbd>{digit}</kbd>{" "}
          <span className="min-w-0 wrap-anywhere">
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
