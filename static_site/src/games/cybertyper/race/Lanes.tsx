/** A round as its host's screen shows it: the countdown, and then a lane for each racer. */
import { type CSSProperties, useEffect } from "react";
import { playEffect } from "../../../kit/synth.ts";
import type { Racer } from "./api.ts";
import { Craft, paintOf } from "./Craft.tsx";
import { Name, Score } from "./Racers.tsx";
import { countTones } from "./sound.ts";
import { placeSoFar, stateOf } from "./standings.ts";
import { useTicking } from "./TimeLeft.tsx";
import type { RaceState } from "./useRace.ts";

/** More lanes than this go in two columns. */
const MOST_IN_ONE_COLUMN = 12;
const COUNT_FROM = 3;

interface Props {
  state: RaceState;
  onPick(racer: Racer): void;
}

/** Lanes keep their order, so that everyone can find their own. */
export function Lanes({ state: { race, msToPlay }, onPick }: Props) {
  const racers = race.racers.filter(({ racing }) => racing);
  const lead = Math.max(...racers.map(({ score }) => score));
  const columns = racers.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  // The leader reaches the line as the time runs out, and the rest follow by their share of its score.
  const timeGone = Math.min(1, Math.max(0, 1 - msToPlay() / (race.seconds * 1000)));
  const rows = { "--rows": Math.ceil(racers.length / columns) } as CSSProperties;

  return (
    <ol aria-label="Lanes" className="race-lanes" data-columns={columns} style={rows}>
      {racers.map((racer) => {
        const place = placeSoFar(racer, racers);
        const away = !racer.finished && (racer.left || !racer.online);
        const share = lead ? (timeGone * racer.score) / lead : 0;
        return (
          <li key={racer.name} data-place={place} data-away={away} style={paintOf(racer.name)}>
            <b className="race-place">{place}</b>
            <button type="button" aria-haspopup="dialog" onClick={() => onPick(racer)}>
              <Name of={racer} />
            </button>
            <div className="race-track" data-finished={racer.finished}>
              <div style={{ translate: `${(share - 1) * 100}%` }}>
                <Craft name={racer.name} />
              </div>
            </div>
            {away ? (
              <small className="text-right">{stateOf(racer, race.mode, false)}</small>
            ) : (
              <Score of={racer} mode={race.mode} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Countdown({ state: { race, clock } }: { state: RaceState }) {
  useTicking();
  const count = Math.ceil(clock.msUntil(race.starts_at) / 1000) || 0;
  useEffect(() => {
    if (count >= 0 && count <= COUNT_FROM) playEffect(...countTones(count));
  }, [count]);
  if (count < 0) return null;
  return (
    <p role="status" className="race-countdown">
      <span key={count} className="typer-shout animate-pop">
        {count > COUNT_FROM ? "Ready" : count || "Go!"}
      </span>
    </p>
  );
}
