import { MEDALS } from "../../../kit/boards/champions.ts";
import { plural } from "../../../kit/format.ts";
import { Score, Written } from "../../parts.tsx";

interface Place {
  place: number;
  name: string;
  me: boolean;
  score: number;
  tries?: number;
  achieved_at?: string;
}

interface Props {
  label: string;
  places: Place[];
  unit: string | null;
  /** For a page of its own, which may be on a projector. */
  large?: boolean;
  /** For a contest that has no tries to count. */
  untried?: boolean;
}

export function Places({ label, places, unit, large, untried }: Props) {
  return (
    <ol aria-label={label} className={`grid grid-cols-1 gap-1 ${large ? "sm:text-xl" : ""}`}>
      {places.map(({ place, name, me, score, tries, achieved_at }) => (
        <li
          key={`${name} ${achieved_at}`}
          aria-current={me}
          className={`flex animate-rise items-center gap-3 rounded-md px-3 ${large ? "min-h-11" : "min-h-8"} ${me ? "bg-gold/15 text-gold" : "bg-white/5"}`}
        >
          <span
            className={`min-w-[1.2em] text-right font-semibold tabular-nums ${MEDALS[place - 1] ?? "text-dim"}`}
          >
            {place}
          </span>
          <Written className="mr-auto font-semibold">{name}</Written>
          {large && !untried && tries && (
            <span className="shrink-0 text-xs text-dim">{plural(tries, "try", "tries")}</span>
          )}
          <Score of={score} unit={unit} />
        </li>
      ))}
    </ol>
  );
}
