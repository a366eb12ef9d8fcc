import { type CSSProperties, useEffect } from "react";
import { playEffect } from "../../../kit/synth.ts";
import type { RaceMode, Racer } from "./api.ts";
import { Craft, paintOf } from "./Craft.tsx";
import { Name, Score } from "./Racers.tsx";
import { FANFARE, REVEALS_S } from "./sound.ts";
import { podiumOf } from "./standings.ts";

const MOST_ON_A_STEP = 3;
const SPARKS = Array.from({ length: 28 }, (_, index) => ({
  ...paintOf(String.fromCodePoint(65 + index)),
  "--turn": `${index * 137.5}deg`,
  "--reach": `${5 + (index % 7)}em`,
}));

interface Props {
  racers: Racer[];
  mode: RaceMode;
  /** For a racer's own device, where a host's screen makes the noise. */
  silent?: boolean;
}

/** The first three step up in turn. Those who tie share a step. */
export function Podium({ racers, mode, silent }: Props) {
  const steps = podiumOf(racers);
  const won = steps.flat().length > 0;
  useEffect(() => {
    if (won && !silent) playEffect(...FANFARE);
  }, [won, silent]);
  if (!won) return null;

  return (
    <ol aria-label="Podium" className="race-podium">
      {steps.map((tied, index) => {
        const style = { "--reveal": `${REVEALS_S[index]}s` } as CSSProperties;
        return (
          <li key={REVEALS_S[index]} data-place={index + 1} style={style}>
            <div className="race-winners">
              {index === 0 && <Crown />}
              <div className="flex w-full justify-center">
                {tied.slice(0, MOST_ON_A_STEP).map(({ name }) => (
                  <Craft key={name} name={name} className="w-[5em] min-w-0 animate-breathe" />
                ))}
              </div>
              {tied.slice(0, MOST_ON_A_STEP).map((racer) => (
                <Name key={racer.name} of={racer} className="max-w-full text-[1.25em]" />
              ))}
              {tied.length > MOST_ON_A_STEP && <span>and {tied.length - MOST_ON_A_STEP} more</span>}
            </div>
            <div className="race-step">
              <span>{index + 1}</span>
              {tied[0] && <Score of={tied[0]} mode={mode} />}
            </div>
            {index === 0 && SPARKS.map((spark) => <i key={spark["--turn"]} style={spark} />)}
          </li>
        );
      })}
    </ol>
  );
}

function Crown() {
  return (
    <svg viewBox="0 0 40 24" aria-hidden="true" className="w-[2.4em]">
      <path d="M4 22L1 6l11 7 8-12 8 12 11-7-3 16z" fill="#ffd84d" stroke="#fff6c9" />
      <path d="M20 11l3 4-3 4-3-4zM9 16l2 2-2 2-2-2zM31 16l2 2-2 2-2-2z" fill="#ff4fd8" />
    </svg>
  );
}
