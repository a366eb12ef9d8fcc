import { Banner } from "../../../kit/ui/Banner.tsx";
import type { Race, RaceMode, Racer } from "./api.ts";
import { Craft } from "./Craft.tsx";
import { ranked, scoreOf, stateOf } from "./standings.ts";

/** The last round's first few are shown, and the player. */
const LAST_ROUND_SHOWN = 5;

interface Props {
  racers: Racer[];
  mode: RaceMode;
  over: boolean;
}

export function Racers({ racers, mode, over }: Props) {
  const lead = Math.max(1, ...racers.map(({ score }) => score));
  return (
    <ol aria-label="Racers" className="race-racers">
      {ranked(racers).map((racer) => {
        const usual = racer.finished || (racer.online && !racer.left && !(over && racer.racing));
        const scored = racer.racing && (racer.finished || !over);
        return (
          <li key={racer.name} aria-current={racer.me} className="race-row">
            <Bar share={scored ? racer.score / lead : 0} />
            {racer.place && <b className="text-gold">#{racer.place}</b>}
            <Craft name={racer.name} className="race-row-art w-[2.2em] shrink-0" />
            {racer.house && <Banner house={racer.house} className="race-row-art h-[1.5em]" />}
            <Name of={racer} className="font-semibold" />
            <span data-usual={usual} className="race-state">
              {stateOf(racer, mode, over)}
            </span>
            {scored && <Score of={racer} mode={mode} />}
          </li>
        );
      })}
    </ol>
  );
}

export function LastRound({ race: { last_round, last_round_mode } }: { race: Race }) {
  if (last_round.length === 0) return null;
  const shown = ranked(last_round).filter(({ me }, index) => me || index < LAST_ROUND_SHOWN);
  return (
    <div className="rounded bg-night/90 px-2 py-1 text-center text-sm">
      <p className="caption">Last round</p>
      <ol aria-label="Last round" className="flex flex-wrap justify-center gap-x-3">
        {shown.map((racer) => (
          <li key={racer.name} className={`flex gap-1 ${racer.me ? "text-gold" : ""}`}>
            {racer.place && <b>#{racer.place}</b>}
            <Name of={racer} className="max-w-28" />
            {racer.place ? (
              <Score of={racer} mode={last_round_mode} />
            ) : (
              stateOf(racer, last_round_mode, true)
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Fills a row from behind, as far as the racer has come. */
export function Bar({ share }: { share: number }) {
  return (
    <span
      className="absolute inset-y-0 left-0 -z-10 bg-pink/25 transition-[width] duration-1000"
      style={{ width: `${share * 100}%` }}
    />
  );
}

export function Score({ of, mode }: { of: Racer; mode: RaceMode }) {
  return (
    <b className="race-score">
      {scoreOf(of, mode)}
      {mode === "sprint" && <small> WPM</small>}
    </b>
  );
}

/** A long name is cut short before its number, which may be all that tells it from another. */
export function Name({ of, className = "" }: { of: Racer; className?: string }) {
  const [name, number] = of.name.split(/(?= \(\d+\)$)/);
  return (
    <bdi translate="no" className={`flex min-w-0 ${className}`}>
      <span className="truncate">{name}</span>
      <span className="whitespace-pre">{number}</span>
    </bdi>
  );
}
