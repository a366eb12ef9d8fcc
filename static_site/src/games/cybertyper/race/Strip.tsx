import { Bar, Name, Score } from "./Racers.tsx";
import { byNearness, placeSoFar, ranked, stateOf } from "./standings.ts";
import { TimeLeft } from "./TimeLeft.tsx";
import type { RaceState } from "./useRace.ts";

/** One line above the game: the time, the player's place, and as many near rivals as fit. */
export function Strip({ state, onLeave }: { state: RaceState; onLeave(): void }) {
  const { race, msToPlay } = state;
  const racers = ranked(race.racers.filter(({ racing }) => racing));
  const nearest = byNearness(racers);
  const lead = Math.max(1, racers[0]?.score ?? 0);
  return (
    <div className="race-strip">
      <button type="button" className="min-h-7 text-xs text-dim underline" onClick={onLeave}>
        Leave
      </button>
      <TimeLeft ms={() => Math.min(msToPlay(), race.seconds * 1000)} />
      <ol aria-label="Racers">
        {racers.map((racer) => {
          const place = placeSoFar(racer, racers);
          return (
            <li
              key={racer.name}
              aria-current={racer.me}
              data-nearness={nearest.indexOf(racer)}
              className="race-row"
            >
              <Bar share={racer.score / lead} />
              {place && (
                <b className="whitespace-nowrap text-gold">
                  #{place}
                  {racer.me && <small>/{racers.length}</small>}
                </b>
              )}
              <Name of={racer} className="font-semibold" />
              <span data-usual={racer.online} className="race-state">
                {stateOf(racer, race.mode, false)}
              </span>
              <Score of={racer} mode={race.mode} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
