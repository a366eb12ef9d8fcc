/** One building in the capital's panel: what it does, what comes next, and the orders for it. */
import { Hammer } from "lucide-react";
import { useId, useState } from "react";
import { clockTime } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import { affordable, type Building } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { BuildingPicture } from "../render/buildings/index.tsx";
import { INK } from "../render/masonry.tsx";
import { secondsUntil } from "../timing.ts";
import { Amounts, amountsOf, COUNTED, inWords, Sign } from "./Amounts.tsx";

interface Props {
  /** Whether adventures wait in the queue for the same income. */
  queued: boolean;
  store: RealmStore;
  building: Building;
  now: number;
}

export function canBeRaised(building: Building): boolean {
  return (building.known || building.level > 0) && !building.barred && affordable(building);
}

export function sentence(effects: string[]): string {
  return effects.join(", ").replace(/^./, (first) => first.toUpperCase());
}

export function CapitalBuilding({ store, building, now, queued }: Props) {
  const { id, name, level, levels, skill, cost } = building;
  const [present, next] = [levels[level - 1], levels[level]];
  const [doubted, setDoubted] = useState<number | null>(null);
  const waiting = useStore(store.waiting);
  const heading = useId();
  const settling = useSettling(level);
  const ready = canBeRaised(building);
  const verb = level ? "Raise" : "Build";
  // The question lapses if another tab changes the building meanwhile.
  const asking = doubted === level;
  return (
    <li aria-labelledby={heading} className="building" data-ready={ready} data-built={level > 0}>
      <svg
        viewBox={level > 1 ? "-30 -68 60 75" : "-26 -46 52 53"}
        stroke={INK}
        strokeLinejoin="round"
        strokeLinecap="round"
        aria-hidden="true"
      >
        <ellipse rx="26" ry="6" fill="#c2a46c" opacity="0.45" stroke="none" />
        <BuildingPicture picture={building.picture} level={Math.max(1, level)} />
      </svg>
      <div>
        <div className="flex flex-wrap items-baseline gap-x-2">
          <h3 id={heading} className="font-display text-xl leading-tight">
            {name}
          </h3>
          {skill && (
            <span className="flex items-center gap-0.5 self-center text-sm">
              <Sign of={skill} />
              {COUNTED[skill][0]}
            </span>
          )}
          {level > 0 && (
            <span className="ml-auto text-sm font-bold">
              Level {level} of {levels.length}
            </span>
          )}
        </div>
        <p className="text-sm leading-tight text-dim italic">{building.text}</p>
        <dl className="mt-1 grid grid-cols-[auto_1fr] items-baseline gap-x-2">
          {present && (
            <>
              <dt className="caption">Now</dt>
              <dd>{sentence(present.effects)}</dd>
            </>
          )}
          {next && (
            <>
              <dt className="caption">{level ? "Next" : "Gives"}</dt>
              <dd className="font-bold text-lime">{sentence(next.effects)}</dd>
            </>
          )}
          {cost && (
            <>
              <dt className="caption">Cost</dt>
              <dd>{inWords(cost) ? <Amounts of={amountsOf(cost)} brief /> : "Nothing"}</dd>
            </>
          )}
        </dl>
      </div>
      <div className="col-span-full flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        {asking ? (
          <>
            <p role="alert" className="flex-1 basis-48 font-bold text-alarm">
              Pull it down to free its plot? Nothing is refunded.
            </p>
            <button
              type="button"
              className="button text-alarm"
              data-meaning={`pull down ${id} ${level}`}
              aria-busy={waiting.includes(`pull down ${id}`)}
              onClick={() => store.pullDown(building).then(() => setDoubted(null))}
            >
              Yes, pull it down
            </button>
            {/* biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had focus */}
            <button type="button" className="button" autoFocus onClick={() => setDoubted(null)}>
              Keep it
            </button>
          </>
        ) : (
          <>
            <p className="flex-1 text-sm leading-tight">
              <Obstacle building={building} now={now} queued={queued} />
            </p>
            {level > 0 && (
              <button
                key="doubt"
                type="button"
                className="min-h-11 px-1 text-sm text-dim underline"
                aria-label={`Pull down: ${name}`}
                onClick={() => setDoubted(level)}
              >
                Pull down
              </button>
            )}
            {next && (
              <button
                key="raise"
                type="button"
                className={`button px-3 ${ready ? "button-main" : ""}`}
                disabled={!ready}
                aria-label={`${verb}: ${name}`}
                aria-busy={waiting.includes(`build ${id}`)}
                data-meaning={`build ${id} ${level}`}
                data-settling={settling}
                onClick={() => store.build(building)}
              >
                <Hammer size={16} aria-hidden />
                {verb}
              </button>
            )}
          </>
        )}
      </div>
    </li>
  );
}

function Obstacle({ building, now, queued }: Omit<Props, "store">) {
  const { barred, cost, covered_at, missing } = building;
  if (barred) return <span className={cost ? "font-bold" : "text-dim"}>{barred}</span>;
  if (affordable(building)) return null;
  return (
    <>
      <b className="text-alarm">Short of {inWords(missing)}.</b>{" "}
      {covered_at && `Income covers it in ${wait(secondsUntil(covered_at, now))}.`}
      {covered_at && queued && " The queue may spend it first."}
    </>
  );
}

function wait(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return seconds < 3600 ? clockTime(seconds) : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
