/** Numbered buttons. Every choice in the game is made from one of these. */

import { useState } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { click } from "../../../kit/synth.ts";
import { latest, type Purpose, useNumberKeys } from "../keys.ts";

/** Its `meaning` is by default its label. */
export interface Entry extends Partial<Purpose> {
  label: string;
  detail?: string;
  /** Without it, the entry is only there to be read. */
  choose?(byKey: boolean): void;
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
  /** It only keeps its place on the screen. */
  hidden?: boolean;
}

export function Menu({ entries, flee, back, lastRow, hidden }: Props) {
  const [skipped, setSkipped] = useState(0);
  const settling = useSettling();
  const next = skipped + KEYS - 1;
  const more: Entry = { label: "More", choose: () => setSkipped(next < entries.length ? next : 0) };
  const shown = entries.length > KEYS ? [...entries.slice(skipped, next), more] : entries;
  const numbered = new Map(shown.map((entry, index) => [index + 1, entry]));
  if (flee) numbered.set(KEYS, flee);
  if (back) numbered.set(0, { ...back, harmless: true });

  useNumberKeys((digit) => {
    const entry = numbered.get(digit);
    if (hidden || !entry?.choose) return;
    const act = () => {
      click();
      entry.choose?.(true);
    };
    return { meaning: entry.meaning ?? entry.label, harmless: entry.harmless, act };
  });

  return (
    <fieldset
      aria-label="Choices"
      className={`grid min-w-0 grid-cols-2 content-start gap-1.5 short:gap-1 ${lastRow ? "auto-rows-fr" : "*:last-of-type:odd:col-span-2"} ${hidden ? "invisible" : ""}`}
    >
      {[...numbered].map(([digit, { label, detail, choose, meaning = label, harmless }]) => (
        <button
          key={digit}
          type="button"
          aria-keyshortcuts={String(digit)}
          data-meaning={meaning}
          data-settling={settling && !harmless && meaning !== latest.meaning}
          className="button move"
          style={{ gridRowStart: digit % KEYS === 0 ? lastRow : undefined }}
          disabled={!choose}
          onClick={() => {
            Object.assign(latest, { key: "", meaning });
            choose?.(false);
          }}
        >
          <kbd>{digit}</kbd>{" "}
          <span className="min-w-0 wrap-anywhere">
            <b className="block">{label}</b> <small className="block">{detail}</small>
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
