import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { Failure, useAction } from "../ui/Action.tsx";
import { EntryRow } from "./EntryRow.tsx";
import type { Stretch, Way } from "./pages.ts";

interface Props {
  stretch: Stretch;
  label?: string;
  unit?: string;
  ofClub?: boolean;
  extend(way: Way): Promise<void>;
}

/** A board's scrolling list, which opens on the reader's own row and grows at either end. */
export function Entries({ stretch, label, unit, ofClub, extend }: Props) {
  const { entries, previous, next, game, watchable, aroundMe } = stretch;
  const list = useRef<HTMLElement>(null);

  const ownScore = aroundMe && stretch.me?.score;
  useLayoutEffect(() => {
    const own = ownScore && list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!own || !list.current) return;
    list.current.scrollTop = own.offsetTop - (list.current.clientHeight - own.offsetHeight) / 2;
  }, [ownScore]);

  // Browsers differ in whether they hold the rows still as more are put above them.
  const pagesAbove = stretch.added.filter((way) => way === "previous").length;
  const drawn = useRef<{ pagesAbove: number; row: HTMLElement; top: number }>(null);
  useLayoutEffect(() => {
    const [before, row] = [drawn.current, list.current?.querySelector("li")];
    if (list.current && before?.row.isConnected && pagesAbove > before.pagesAbove)
      list.current.scrollTop += before.row.offsetTop - before.top;
    drawn.current = row ? { pagesAbove, row, top: row.offsetTop } : null;
  });

  return (
    <section
      ref={list}
      aria-label="Leaderboard entries"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="relative h-full overflow-y-auto rounded-lg [overflow-anchor:none]"
    >
      {previous && <More label="Show higher" load={() => extend("previous")} />}
      <ol aria-label={label} className="grid grid-cols-1 gap-1">
        {entries.map((entry) => (
          <EntryRow
            key={entry.name}
            entry={entry}
            game={game}
            watchable={watchable}
            unit={unit}
            ofClub={ofClub}
          />
        ))}
      </ol>
      {next && <More key={next} label="Show more" load={() => extend("next")} eager />}
    </section>
  );
}

/** An `eager` one presses itself when it scrolls into view. */
function More({ label, load, eager }: { label: string; load(): Promise<void>; eager?: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  const action = useAction();
  const cameIntoView = useEffectEvent(() => action.error || action.run(load));
  useEffect(() => {
    if (!eager || !button.current) return;
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && cameIntoView());
    watcher.observe(button.current);
    return () => watcher.disconnect();
  }, [eager]);

  return (
    <>
      <button
        ref={button}
        type="button"
        className="min-h-10 short:min-h-8 w-full text-sm text-cyan"
        onClick={() => action.run(load)}
      >
        {action.busy ? "Loading" : label}
      </button>
      <Failure of={action} className="text-sm" />
    </>
  );
}
