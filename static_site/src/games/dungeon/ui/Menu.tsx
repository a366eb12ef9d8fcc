/** Numbered buttons. Every choice in the game is made from one of these. */

import { type ReactNode, useState } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { click } from "../../../kit/synth.ts";
import { latest, type Purpose, useNumberKeys } from "../keys.ts";

/** Its `meaning` is by default its label. */
export interface Entry extends Partial<Purpose> {
  label: string;
  detail?: string;
  /** The run's move that it makes, if any. */
  move?: string;
  /** What else it would do. */
  note?: string;
  /** Its drawback. */
  price?: string;
  art?: ReactNode;
  /** What its `art` says and its words do not, for a screen reader. */
  artSays?: string;
  /** Its key, which is by default the next in order. */
  digit?: number;
  /** Other keys that do the same. */
  aliases?: number[];
  /** Names its shape and place in menu.css. */
  look?: string;
  pressed?: boolean;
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
  title?: string;
  /** Told to a screen reader before the entries. */
  preface?: string;
  /** Names its arrangement in menu.css. */
  layout?: "fight";
  /** It only keeps its place on the screen. */
  hidden?: boolean;
}

export function Menu({ entries, flee, back, title, preface, layout, hidden }: Props) {
  const [skipped, setSkipped] = useState(0);
  const settling = useSettling();
  const next = skipped + KEYS - 1;
  const more: Entry = { label: "More", choose: () => setSkipped(next < entries.length ? next : 0) };
  const shown = entries.length > KEYS ? [...entries.slice(skipped, next), more] : entries;
  const numbered = new Map(shown.map((entry, index) => [entry.digit ?? index + 1, entry]));
  if (flee) numbered.set(KEYS, flee);
  if (back) numbered.set(0, { ...back, harmless: true });

  useNumberKeys((digit) => {
    const entry = numbered.get(digit) ?? shown.find(({ aliases }) => aliases?.includes(digit));
    if (hidden || !entry?.choose) return;
    const act = () => {
      click();
      entry.choose?.(true);
    };
    return { meaning: entry.meaning ?? entry.label, harmless: entry.harmless, act };
  });

  const spoken = [preface, title && `${title}.`, ...[...numbered].map(describe)];
  return (
    <fieldset
      aria-label="Choices"
      className={`menu ${hidden ? "invisible" : ""}`}
      data-layout={layout}
    >
      {title && <h2 className="menu-title">{title}</h2>}
      {[...numbered].map(([digit, entry]) => (
        <MenuButton key={digit} digit={digit} entry={entry} settling={settling} />
      ))}
      {/* Filled a moment late, since a live region that arrives with its text may go unread. */}
      <span role="status" className="sr-only">
        {!settling && spoken.filter(Boolean).join(" ")}
      </span>
    </fieldset>
  );
}

function describe([digit, entry]: [number, Entry]): string {
  const { label, artSays, detail, note, price, choose } = entry;
  const name = `${digit}: ${label}${choose ? "" : ", unavailable"}`;
  return `${[name, artSays, detail, note, price && `Price: ${price}`].filter(Boolean).join(". ")}.`;
}

function MenuButton(props: { digit: number; entry: Entry; settling: boolean }) {
  const { digit, entry, settling } = props;
  const { label, detail, note, price, art, choose, meaning = label, harmless } = entry;
  return (
    <button
      type="button"
      aria-keyshortcuts={String(digit)}
      aria-pressed={entry.pressed}
      data-meaning={meaning}
      data-settling={settling && !harmless && meaning !== latest.meaning}
      data-move={entry.move}
      data-look={entry.look}
      className="button move"
      disabled={!choose}
      onClick={() => {
        Object.assign(latest, { key: "", meaning });
        choose?.(false);
      }}
    >
      <kbd>{digit}</kbd> {art}{" "}
      <span className="min-w-0 wrap-anywhere">
        <b className="block">{label}</b> <small className="move-detail">{detail}</small>{" "}
        {note && (
          <small className="move-note" title={note}>
            {note}
          </small>
        )}{" "}
        {price && <small className="move-price">Price: {price}</small>}
      </span>
    </button>
  );
}
