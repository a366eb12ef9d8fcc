import { memo, useEffect, useRef } from "react";
import { useSize } from "../../../kit/useSize.ts";
import { type Event, HERO } from "../api.ts";

function inkOf({ kind, who }: Event): string {
  if (kind === "room") return "mt-2 border-t border-edge pt-2 italic";
  if (kind === "death" || (who === HERO && ["hit", "critical", "harm", "loss"].includes(kind)))
    return "text-alarm";
  if (["loot", "level", "escape", "critical"].includes(kind)) return "text-gold";
  return kind === "heal" ? "text-lime" : kind === "miss" || kind === "note" ? "text-dim" : "";
}

const Line = memo(function Line({ event }: { event: Event }) {
  return <p className={`break-words lg:py-0.5 ${inkOf(event)}`}>{event.text}</p>;
});

/** It only ever grows, so that a screen reader says each line once. */
export function Log({ events }: { events: Event[] }) {
  const box = useRef<HTMLDivElement>(null);
  const height = useSize(box)?.height;
  useEffect(() => {
    if (events.length && height) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [events.length, height]);
  return (
    <div
      ref={box}
      role="log"
      aria-live="polite"
      aria-label="Message log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="slab log"
    >
      {events.map((event, line) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines are only added
        <Line key={line} event={event} />
      ))}
    </div>
  );
}
