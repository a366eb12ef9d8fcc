import type { KeyboardEvent } from "react";
import { clockTime } from "../format.ts";

const SECONDS_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};
/** Keeps rounding in a sum of seconds from reading as the second before. */
const SLACK_S = 1e-6;

interface Props {
  /** In ticks or events, as is `length`. */
  position: number;
  length: number;
  perSecond: number;
  onSeek(position: number): void;
}

/** A replay's slider. It has no `step`, which would put the last part of a second out of reach. */
export function Scrubber({ position, length, perSecond, onSeek }: Props) {
  const [now, total] = [position, length].map((at) => clockTime(at / perSecond + SLACK_S));
  function onKeyDown(event: KeyboardEvent) {
    const seconds = SECONDS_BY_KEY[event.key];
    if (!seconds || event.altKey || event.metaKey) return;
    event.preventDefault();
    onSeek(Math.max(0, Math.min(length, position + seconds * perSecond)));
  }
  return (
    <div className="flex min-w-56 flex-1 items-center gap-3">
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${now} of ${total}`}
        className="h-11 min-w-0 flex-1"
        max={length}
        value={Math.floor(position)}
        onKeyDown={onKeyDown}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
      />
      <span
        aria-hidden
        className="w-20 text-center text-sm whitespace-nowrap text-dim tabular-nums"
      >
        {`${now} / ${total}`}
      </span>
    </div>
  );
}
