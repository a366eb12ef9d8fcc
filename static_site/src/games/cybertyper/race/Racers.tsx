import { figure, percent } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { FULL_HP } from "../rules/tuning.ts";
import type { Racer } from "./api.ts";

const NO_PLACE = 99;

function stateOf({ left, finished, racing, online, hp, late }: Racer, over: boolean): string {
  if (finished) return "finished";
  if (left) return "left";
  if (late) return "too late";
  if (racing && over) return "did not finish";
  if (!online) return "offline";
  return racing ? `HP ${percent((hp ?? FULL_HP) / FULL_HP)}` : "ready";
}

/** Each racer with their seat, best first. */
function ranked(racers: Racer[]): [seat: number, racer: Racer][] {
  return [...racers.entries()].sort(
    ([, a], [, b]) => (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) || b.score - a.score,
  );
}

interface Props {
  racers: Racer[];
  over: boolean;
  /** For the strip above the game, which has room for only the player and one rival when short. */
  compact?: boolean;
}

export function Racers({ racers, over, compact }: Props) {
  const lead = Math.max(1, ...racers.map(({ score }) => score));
  const shown = ranked(racers).filter(([, { racing }]) => racing || !compact);
  const [rivalSeat] = shown.find(([, { me }]) => !me) ?? [];
  return (
    <ol
      aria-label="Racers"
      className={`grid gap-1 ${compact ? "min-w-0 flex-1 grid-cols-2 text-xs sm:grid-cols-4" : "grid-cols-1"}`}
    >
      {shown.map(([seat, racer]) => (
        <li
          key={seat}
          aria-current={racer.me}
          data-rival={seat === rivalSeat}
          className={`relative isolate flex items-center overflow-hidden rounded bg-white/5 px-2 ${compact ? "h-6 gap-1" : "h-9 gap-2"} ${racer.me ? "text-gold" : ""}`}
        >
          <span
            className="absolute inset-y-0 left-0 -z-10 bg-pink/25 transition-[width] duration-1000"
            style={{ width: `${(racer.score / lead) * 100}%` }}
          />
          {racer.place && <b className="font-display">#{racer.place}</b>}
          {!compact && <Banner house={racer.house} className="h-7 shrink-0" />}
          <Name of={racer} className="font-semibold" />
          <span
            className={`text-xs whitespace-nowrap text-ink/85 ${compact && racer.online && !racer.finished ? "max-lg:sr-only" : ""}`}
          >
            {stateOf(racer, over)}
          </span>
          {racer.racing && <b className="ml-auto tabular-nums">{figure(racer.score)}</b>}
        </li>
      ))}
    </ol>
  );
}

export function LastRound({ racers }: { racers: Racer[] }) {
  if (racers.length === 0) return null;
  return (
    <div className="rounded bg-night/90 px-2 py-1 text-center text-sm">
      <p className="caption">Last round</p>
      <ol aria-label="Last round" className="flex flex-wrap justify-center gap-x-3">
        {ranked(racers).map(([seat, racer]) => (
          <li key={seat} className={`flex gap-1 ${racer.me ? "text-gold" : ""}`}>
            {racer.place && <b>#{racer.place}</b>}
            <Name of={racer} className="max-w-28" />
            {racer.place ? figure(racer.score) : stateOf(racer, true)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A long name is cut short before its number, which may be all that tells it from another. */
function Name({ of, className }: { of: Racer; className: string }) {
  const [name, number] = of.name.split(/(?= \(\d\)$)/);
  return (
    <bdi translate="no" className={`flex min-w-0 ${className}`}>
      <span className="truncate">{name}</span>
      <span className="whitespace-pre">{number}</span>
    </bdi>
  );
}
