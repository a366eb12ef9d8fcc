import { figure, percent } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import type { Race } from "../api.ts";
import { FULL_HP } from "../rules/tuning.ts";

type Racer = Race["racers"][number];

function stateOf({ left, finished, racing, online, hp }: Racer, { status }: Race): string {
  if (finished) return "verified";
  if (left) return "left";
  if (racing && status === "over") return "did not finish";
  if (!online) return "offline";
  return racing ? `HP ${percent((hp ?? FULL_HP) / FULL_HP)}` : "ready";
}

/** Best first. The `compact` form lies over the game. */
export function Racers({ race, compact }: { race: Race; compact?: boolean }) {
  const lead = Math.max(1, ...race.racers.map(({ score }) => score));
  const ranked = [...race.racers.entries()].sort(
    ([, a], [, b]) => (a.place ?? 9) - (b.place ?? 9) || b.score - a.score,
  );
  return (
    <ol
      aria-label="Racers"
      className={`grid gap-1 ${compact ? "grid-cols-2 text-xs sm:grid-cols-4" : "grid-cols-1"}`}
    >
      {ranked.map(([seat, racer]) => (
        <li
          key={seat}
          className={`relative isolate flex items-center gap-2 overflow-hidden rounded bg-white/5 px-2 ${compact ? "h-6" : "h-11"} ${racer.me ? "text-gold" : ""}`}
        >
          <span
            className="absolute inset-y-0 left-0 -z-10 bg-pink/25 transition-[width] duration-1000"
            style={{ width: `${(racer.score / lead) * 100}%` }}
          />
          {racer.place && <b className="font-display">#{racer.place}</b>}
          {!compact && <Banner house={racer.house} className="h-7" />}
          <bdi className="truncate font-semibold">{racer.name}</bdi>
          <span className="mr-auto text-xs whitespace-nowrap text-ink/85">
            {stateOf(racer, race)}
          </span>
          {racer.racing && <b className="tabular-nums">{figure(racer.score)}</b>}
        </li>
      ))}
    </ol>
  );
}
