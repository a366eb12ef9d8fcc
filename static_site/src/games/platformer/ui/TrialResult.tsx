import type { Session } from "../session.ts";
import { MARKS } from "../splits.ts";
import { gapOf, MEDALS, medalFor, timeOf } from "../times.ts";
import { Medal } from "./Medal.tsx";

export function Gap({ ticks }: { ticks: number }) {
  return <span className={ticks > 0 ? "text-[#ff9db8]" : "text-[#8cf06a]"}>{gapOf(ticks)}</span>;
}

/** A won run's time, beside the player's best before it and the next medal's time. */
export function ClearTime({ session, medals }: { session: Session; medals?: number[] | null }) {
  const { tick } = session.world;
  const before = session.toBeat.ticks;
  const medal = medalFor(tick, medals);
  const held = medalFor(Math.min(tick, before ?? tick), medals);
  const nextPlace = (held ? MEDALS.indexOf(held) : MEDALS.length) - 1;
  const nextTime = medals?.[nextPlace];
  return (
    <div className="flex items-center gap-3 text-left">
      {medal && (
        <span className="medal-won">
          <Medal of={medal} scale={3} />
        </span>
      )}
      <p className="grid gap-1 short:gap-0">
        <span className="font-display text-lg short:text-sm">{timeOf(tick)}</span>
        <span className="text-sm text-dim">
          {tick < (before ?? Infinity) ? (
            <b className="text-[#8cf06a]">
              {session.ticket.offline ? "Best of this sitting" : "New best time"}
            </b>
          ) : (
            `Best ${timeOf(before ?? tick)}`
          )}
          {nextTime && ` · ${MEDALS[nextPlace]} at ${timeOf(nextTime)}`}
        </span>
      </p>
    </div>
  );
}

/** The time at each mark that a run reached, and how it compares with the best before it. */
export function SplitTimes({ session: { splits, toBeat } }: { session: Session }) {
  if (!splits.ticks.length) return null;
  return (
    <dl
      aria-label="Splits"
      className="grid w-full grid-cols-4 gap-1 text-center text-sm tabular-nums"
    >
      {MARKS.map((mark, place) => {
        const [ticks, best] = [splits.ticks[place], toBeat.splits?.[place]];
        return (
          <div key={mark} className="bg-night/70 py-1 leading-tight">
            <dt className="text-xs text-dim">{mark}</dt>
            <dd>{ticks ? timeOf(ticks) : "–"}</dd>
            {ticks && best && (
              <dd className="font-semibold">
                <Gap ticks={ticks - best} />
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}

/** The time that each medal takes. Those that `best` has earned are lit. */
export function MedalTimes({ medals, best = Infinity }: { medals: number[]; best?: number }) {
  return (
    <p className="flex justify-around gap-2 text-sm tabular-nums">
      {MEDALS.map((medal, place) => (
        <span key={medal} className="flex items-center gap-1.5">
          <Medal of={medal} earned={best <= (medals[place] ?? 0)} />
          {timeOf(medals[place] ?? 0)}
        </span>
      ))}
    </p>
  );
}
